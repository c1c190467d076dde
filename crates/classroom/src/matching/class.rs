//! The second step: takes in the new downloads, and matches the whole class.

use std::path::Path;

use anyhow::{Result, ensure};
use grader::Course;

use super::by_student::FilesByStudent;
use super::new_downloads::{NewDownloads, unknown};
use super::{MatchSettings, Matched, linking, roster};
use crate::load::Inputs;
use crate::naming::normalised;
use crate::{Gradebook, Options, store};

/// Adds the new downloads to `inputs`, with their times and the exercises that they show.
pub fn match_class(inputs: &mut Inputs, course: &Course, options: &Options) -> Result<Matched> {
    let Inputs { saved, assignment, rules, old_rules, gradebook, student, warnings, .. } = inputs;
    let (before, offered) = (saved.assignment.assigned(), course.exercises());
    let are_confirmed = !options.exercises.is_empty() && student.is_none();
    let settings = MatchSettings {
        gradebook: None,
        named: if are_confirmed { &options.exercises } else { &before },
        are_confirmed,
        offered: &offered,
        templates: &rules.templates,
        due: assignment.due,
        late_work: assignment.late_work(),
    };

    // New downloads are checked against the class as it was, by the rules that it was marked by.
    let mut files = saved.files_by_student(gradebook.as_ref())?;
    let templates = &old_rules.as_ref().unwrap_or(rules).templates;
    let column = &saved.assignment.column;
    let new_downloads = NewDownloads {
        options,
        settings: &MatchSettings { gradebook: gradebook.as_ref(), templates, ..settings },
        student: student.as_deref(),
        before: &before,
        is_same_column: column.is_none() || *column == assignment.column,
    };
    warnings.extend(new_downloads.take_in(saved, &mut files)?);

    files.drop_given_away(gradebook.is_some());
    linking::check_systems(&files, gradebook.as_ref())?;
    if let Some(gradebook) = gradebook {
        warnings.extend(restore_zeros(gradebook, &files, &options.out)?);
        gradebook.note_late_students(&files);
    } else if let Some(path) = &assignment.gradebook {
        let path = path.display();
        warnings.push(format!("{path} is gone, so no upload is written. Give --gradebook."));
    }
    let outdated = saved.add_times(&mut files, gradebook.as_ref());

    let mut matched =
        Matched::of(&files, &MatchSettings { gradebook: gradebook.as_ref(), ..settings })?;
    if let Some(key) = &options.student {
        ensure!(
            matched.students.iter().any(|student| normalised(&student.key) == normalised(key)),
            unknown(key)
        );
    }
    let what = "the worksheet has a later attempt than any download";
    matched.warn(what, outdated.iter(), ". Download the submissions again.");
    matched.warnings.append(warnings);
    matched.warnings.extend(assignment.warnings());
    if are_confirmed || before.is_empty() {
        assignment.exercises_are_a_guess = !are_confirmed && matched.likely_exercises.is_some();
    }
    assignment.exercises = matched.exercises.iter().map(|one| one.name.to_owned()).collect();
    Ok(matched)
}

/// Gives a warning if it mended any key.
fn restore_zeros(
    gradebook: &mut Gradebook,
    by_student: &FilesByStudent,
    out: &Path,
) -> Result<Option<String>> {
    let mut known = roster(None, by_student);
    known.extend(store::read_log(out)?.students().into_iter().filter(|key| key.starts_with('0')));
    let mended = gradebook.restore_zeros(&known);
    Ok(if mended > 0 {
        Some(format!(
            "the gradebook has lost the zeros at the start of {}, as happens in Excel. They are back in the upload, but not for students who handed in nothing. It is safer to download it again, and not open it.",
            text::count(mended, "key")
        ))
    } else {
        None
    })
}
