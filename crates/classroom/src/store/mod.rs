//! What a marks folder saves from run to run. All of it is in visible files, and each run works the
//! marks out from those alone. This reads them, and `commit/` writes them.

mod assignment;
mod history;
pub mod received;
mod record;
mod rules;
mod tree;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

pub use assignment::{Assignment, ReceivedInfo};
pub use history::{History, SeenOverride};
pub use received::{Origin, Received};
pub use record::{Record, RecordedMark};
pub use rules::{MarkingRules, template_path};
pub use tree::Tree;

use crate::gradebook::{self, Gradebook};
use crate::legacy;
use crate::matching::by_student::FilesByStudent;
use crate::matching::{self, worksheet};
use crate::paths::{ASSIGNMENT, RECEIVED, UPLOAD_LOG, read_if_there};
use crate::sheet::Sheet;
use crate::upload::Log;

pub struct Saved {
    pub assignment: Assignment,
    /// The earliest first.
    pub received: Vec<Received>,
    pub warnings: Vec<String>,
    /// A new folder has no rubric yet, and nor has one of the first two releases.
    pub may_lack_rubric: bool,
}

impl Saved {
    /// A folder of an earlier release is read as it will be once it is saved.
    pub fn read(folder: &Path) -> Result<Saved> {
        let (found, path) = (Assignment::read(folder)?, folder.join(ASSIGNMENT));
        // Somebody may write a few settings by hand, but only before the first run.
        let knows_its_files =
            found.as_ref().is_some_and(|it| it.format.is_some() || !it.received.is_empty());
        ensure!(
            knows_its_files || !received::has_downloads(folder)?,
            "{} is gone or cut short, and it says whose each file in {RECEIVED}/ is. Put back a good copy, or give --out a new folder",
            path.display()
        );
        let has_received = found.as_ref().is_some_and(|it| it.format != Some(1));
        let mut assignment = found.map_or_else(|| legacy::assignment(folder), Ok)?;
        let (received, mut warnings) = if has_received {
            received::read(folder, &mut assignment)?
        } else {
            let is_roster_lost =
                assignment.gradebook.is_some() && find_gradebook(folder, &assignment).is_none();
            (legacy::received(folder, is_roster_lost)?, Vec::new())
        };

        let is_used = !received.is_empty() || !assignment.received.is_empty();
        let is_earlier = is_used && !assignment.is_up_to_date();
        if is_earlier {
            legacy::settings(folder, &mut assignment)?;
            warnings.push(format!(
                "{} is from an earlier release. Marking brings it up to date, and lists the marks that move. That release cannot open it afterwards.",
                folder.display()
            ));
        }
        ensure!(
            !is_used || assignment.seed.is_some(),
            "{} has no `seed`. Put that line back; record.json has the seed of the last run",
            path.display()
        );
        Ok(Saved { assignment, received, warnings, may_lack_rubric: is_earlier || !is_used })
    }

    /// All the files, sorted by student.
    pub fn files_by_student(&self, gradebook: Option<&Gradebook>) -> Result<FilesByStudent> {
        let mut by_student = FilesByStudent::default();
        for received in &self.received {
            let roster = matching::roster(gradebook, &by_student);
            received.add_to(&mut by_student, &roster)?;
        }
        Ok(by_student)
    }

    /// Gives each batch the time that was saved for it, or else the gradebook's, which is then
    /// saved. Gives the keys of the students who handed in again after their last download.
    pub fn add_times(
        &mut self,
        by_student: &mut FilesByStudent,
        gradebook: Option<&Gradebook>,
    ) -> Vec<String> {
        let mut infos: BTreeMap<u32, &mut ReceivedInfo> =
            self.received.iter_mut().map(|one| (one.number, &mut one.info)).collect();
        for batch in by_student.batches.values_mut().flatten() {
            batch.timing = infos[&batch.number].timing_of(&batch.key);
        }
        let Some(gradebook) = gradebook else { return Vec::new() };
        let outdated = worksheet::add_times(by_student, gradebook);
        for batch in by_student.batches.values().flatten() {
            let info = infos.get_mut(&batch.number).expect("each batch was received");
            info.set_timing(&batch.key, batch.timing);
        }
        outdated
    }

    pub fn has_taken_back(&self) -> bool {
        !self.assignment.received.is_empty()
    }

    /// One that no file has had, so that nothing said of a deleted file is taken for a new one's.
    pub fn next_number(&self) -> u32 {
        let deleted = self.assignment.received.iter();
        let deleted = deleted.filter_map(|info| Some(received::split_name(&info.file)?.0));
        deleted.chain(self.received.iter().map(|one| one.number)).max().unwrap_or(0) + 1
    }
}

/// Changes whenever another run saves something.
pub fn version(folder: &Path) -> Result<String> {
    let settings = read_if_there(&folder.join(ASSIGNMENT))?.unwrap_or_default();
    Ok(runner::digest(&[&settings, received::names(folder)?.join("/").as_bytes()]))
}

/// Where the folder has its copy of this gradebook.
pub fn gradebook_copy(gradebook: &Path) -> String {
    format!("gradebook.{}", gradebook::extension(gradebook))
}

/// The gradebook that was last given, or the folder's copy if that is gone. An earlier release made
/// no copy.
pub fn find_gradebook(folder: &Path, assignment: &Assignment) -> Option<PathBuf> {
    let given = assignment.gradebook.clone()?;
    let copy = folder.join(gradebook_copy(&given));
    [given, copy].into_iter().find(|path| path.exists())
}

pub fn read_log(folder: &Path) -> Result<Log> {
    let path = folder.join(UPLOAD_LOG);
    if !path.exists() {
        return legacy::log(folder);
    }
    Sheet::read(&path).and_then(|sheet| Log::parse(&sheet)).with_context(|| {
        format!("cannot use {}; put back a good copy, or delete it", path.display())
    })
}

pub fn read_history(folder: &Path) -> Result<History> {
    History::read(folder)?.map_or_else(|| legacy::history(folder), Ok)
}
