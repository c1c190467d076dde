//! The first step: reads the marks folder and the gradebook, and lays the options over them.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use grader::Course;

use crate::overrides::OverridesFormat;
use crate::paths::{GRADES, OVERRIDES, RUBRIC, UPLOADS, read_if_there};
use crate::store::{self, Assignment, History, MarkingRules, Record, Saved};
use crate::upload::Log;
use crate::{Gradebook, Options};

/// All that the marks are worked out from. Matching adds the new downloads.
pub struct Inputs {
    pub saved: Saved,
    /// The settings in force. Those in `saved` are the last run's.
    pub assignment: Assignment,
    pub rules: MarkingRules,
    /// The rules that the folder had, if they are being replaced.
    pub old_rules: Option<MarkingRules>,
    pub gradebook: Option<Gradebook>,
    pub gradebook_path: Option<PathBuf>,
    /// The one student whose files are taken. On a folder's first run, everyone's are.
    pub student: Option<String>,
    pub warnings: Vec<String>,
}

/// What the last run wrote. No mark depends on it.
pub struct LastRun {
    pub history: History,
    pub grades: Option<Vec<u8>>,
    /// These two are read only if there is an upload to make.
    pub record: Record,
    pub log: Log,
    /// The uploads that are in the folder.
    pub uploads: Vec<&'static str>,
    pub overrides_format: OverridesFormat,
}

pub fn inputs(course: &Course, options: &Options) -> Result<Inputs> {
    let out = &options.out;
    let mut saved = Saved::read(out)?;
    let is_rerun = !saved.received.is_empty();
    ensure!(
        is_rerun || !options.downloads.is_empty(),
        "{} has no class yet; give a download",
        out.display()
    );
    let mut warnings = std::mem::take(&mut saved.warnings);

    let mut assignment = options.over(&saved.assignment)?;
    let (gradebook_path, passed_over) = options.find_gradebook(&assignment);
    warnings.extend(passed_over);
    let gradebook = options.read_gradebook(gradebook_path.as_deref(), &mut assignment)?;
    let student = options.student.clone().filter(|_| is_rerun);
    if student.is_some() {
        options.check_for_one_student(&saved.assignment, &assignment)?;
    }

    // The course's rubric may by now be that of the next assignment.
    let courses_rules = MarkingRules::of_course(course)?;
    let (rules, old_rules) = match MarkingRules::of_folder(out)? {
        Some(rules) if !options.update_rubric => {
            warnings.extend(rules.difference(&courses_rules).map(|part| rules_warning(&part, out)));
            assignment.course.get_or_insert_with(|| course.root().to_owned());
            (rules, None)
        }
        old_rules => {
            ensure!(
                options.update_rubric || saved.may_lack_rubric,
                "{} is gone. Put it back, or add --update-rubric to mark by the course's",
                out.join(RUBRIC).display()
            );
            assignment.course = Some(course.root().to_owned());
            (courses_rules, old_rules)
        }
    };
    Ok(Inputs { saved, assignment, rules, old_rules, gradebook, gradebook_path, student, warnings })
}

pub fn last_run(folder: &Path, has_upload: bool) -> Result<LastRun> {
    let (mut record, mut log) = (None, Log::default());
    if has_upload {
        (record, log) = (Record::read(folder)?, store::read_log(folder)?);
    }
    Ok(LastRun {
        history: store::read_history(folder)?,
        grades: read_if_there(&folder.join(GRADES))?,
        record: record.unwrap_or_default(),
        log,
        uploads: UPLOADS.into_iter().filter(|name| folder.join(name).exists()).collect(),
        overrides_format: OverridesFormat::read(&folder.join(OVERRIDES))?,
    })
}

fn rules_warning(part: &str, out: &Path) -> String {
    format!(
        "the course's {part} differs from the one in {}, which these marks stay on. To take up the course's, add --update-rubric.",
        out.display()
    )
}
