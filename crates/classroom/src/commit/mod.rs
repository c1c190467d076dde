//! The last step, and the only one that writes.

mod history;
mod received;
mod results;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use grader::write_file;
use problems::EXERCISES;

use crate::load::Inputs;
use crate::overrides;
use crate::paths::{
    self, ENTRIES, FEEDBACK, GRADES, HISTORY, IGNORE, OVERRIDES, RECORD, REPORT, RESULTS, RUBRIC,
    SIMILARITY, UPLOAD_LOG, UPLOADS, is_for_upload, read_if_there,
};
use crate::render::Results;
use crate::sheet::plain_csv;
use crate::store::{self, History, MarkingRules, template_path};
use history::put_aside;

pub struct Folder {
    path: PathBuf,
    /// Held until the run ends, however it ends.
    _lock: File,
}

impl Folder {
    /// Makes the folder, or takes up one from an earlier run.
    pub fn open(path: &Path) -> Result<Folder> {
        let written = [GRADES, ENTRIES, RECORD, REPORT, FEEDBACK, SIMILARITY, IGNORE];
        let mut written = written.into_iter().chain(UPLOADS).chain([RUBRIC, UPLOAD_LOG, HISTORY]);
        if let Some(name) = written.find(|name| path.join(name).exists())
            && !paths::is_marks_folder(path)
        {
            bail!(
                "{} has a `{name}` that would be overwritten; give --out a new folder",
                path.display()
            );
        }
        let lock = fs::create_dir_all(path.join(RESULTS))
            .and_then(|()| File::create(path.join(RESULTS).join("lock")))
            .with_context(|| {
                format!("cannot write in {}; give --out another folder", path.display())
            })?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!(
                "another run is writing to {}; wait for it to end, and run this again",
                path.display()
            );
        }
        for (name, contents) in
            [(IGNORE, b"*\n".to_vec()), (OVERRIDES, plain_csv(overrides::HEADER, &[])?)]
        {
            if !path.join(name).exists() {
                write_file(&path.join(name), contents)?;
            }
        }
        save_history(path)?;
        Ok(Folder { path: path.to_owned(), _lock: lock })
    }

    /// Gives the path of each edited file that it put aside.
    pub fn save_inputs(&self, inputs: &Inputs) -> Result<Vec<String>> {
        let out = &self.path;
        let mut history = store::read_history(out)?;
        let mut rescued = save_rules(&inputs.rules, out, &mut history)?;
        match (&inputs.assignment.gradebook, &inputs.gradebook) {
            (Some(path), Some(gradebook)) => {
                let name = store::gradebook_copy(path);
                rescued.extend(history.copy_in(out, &name, Some(&gradebook.bytes), path)?);
                // The last one may have had another ending.
                let is_old = |old: &&String| old.starts_with("gradebook.") && **old != name;
                for old in Vec::from_iter(history.copied.keys().filter(is_old).cloned()) {
                    rescued.extend(history.copy_in(out, &old, None, path)?);
                }
            }
            // With the gradebook gone, the last upload cannot be made again, so it stays.
            (Some(_), None) => history.written.retain(|name, _| !is_for_upload(name)),
            (None, _) => {}
        }
        history.save(out)?;
        received::save(out, &inputs.assignment, &inputs.saved.received)?;
        Ok(rescued)
    }

    /// Gives the same.
    pub fn save_results(&self, results: &mut Results) -> Result<Vec<String>> {
        // The log comes first, so that nothing can be sent that is not in it.
        if let Some(log) = &results.log {
            write_file(&self.path.join(UPLOAD_LOG), log.csv()?)?;
        }
        results::write(&self.path, &results.files, &mut results.history)
    }
}

/// Keeps what these replace in `replaced/`, and gives the path of each such copy.
fn save_rules(rules: &MarkingRules, folder: &Path, history: &mut History) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for exercise in EXERCISES {
        let template = rules.templates.of(exercise);
        let own = if template == exercise.template { None } else { Some(template) };
        files.push((template_path(exercise), own));
    }
    files.push((RUBRIC.to_owned(), Some(&rules.rubric)));

    let mut copies = Vec::new();
    for (name, text) in files {
        let path = folder.join(&name);
        let found = read_if_there(&path)?.map(|bytes| text::Encoding::decode(&bytes).0);
        let mut earlier = vec![history.rules.remove(&name), found.clone()];
        earlier.dedup();
        for old in earlier.iter().flatten().filter(|&old| Some(old.as_str()) != text) {
            copies.push(put_aside(folder, &name, old.as_bytes())?);
        }
        match text {
            _ if found.as_deref() == text => {}
            Some(text) => write_file(&path, text)?,
            None => fs::remove_file(&path)
                .with_context(|| format!("cannot remove {}", path.display()))?,
        }
        history.rules.extend(text.map(|text| (name, text.to_owned())));
    }
    Ok(copies)
}

/// Makes visible what an earlier release hid, before a run changes what it is worked out from.
fn save_history(folder: &Path) -> Result<()> {
    if folder.join(HISTORY).exists() {
        return Ok(());
    }
    let log = store::read_log(folder)?;
    if !log.students().is_empty() {
        write_file(&folder.join(UPLOAD_LOG), log.csv()?)?;
    }
    store::read_history(folder)?.save(folder)
}
