//! One run on a marks folder: its options, joined to what the folder has saved.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use grader::{Course, Grader, Status};

use crate::arrival::{Arrival, unknown};
use crate::intake::inbox::Inbox;
use crate::intake::{self, MatchSettings, Student, linking};
use crate::lms::Hold;
use crate::mark::MarkStatus;
use crate::naming::normalised;
use crate::output::Sending;
use crate::paths::{RUBRIC, is_for_upload};
use crate::saved::{self, Assignment, MarkingRules, Record, Saved};
use crate::sheet::figure;
use crate::timing::LateWork;
use crate::{Folder, Gradebook, Intake, Marks, Options, seed_warning};

pub struct Plan<'a> {
    course: &'a Course,
    options: &'a Options,
    /// The [`saved::version`] of the folder that this was worked out from.
    version: String,
    /// As it will be once this has run.
    saved: Saved,
    rules: MarkingRules,
    gradebook: Option<Gradebook>,
    gradebook_path: Option<PathBuf>,
    intake: Intake,
    /// Whether this run's flags change how the whole class is marked.
    has_new_settings: bool,
}

impl<'a> Plan<'a> {
    /// Reads everything, and writes nothing.
    pub fn new(course: &'a Course, options: &'a Options) -> Result<Plan<'a>> {
        let out = &options.out;
        let version = saved::version(out)?;
        let mut saved = Saved::read(out)?;
        let received_before = saved.received.len();
        ensure!(
            received_before > 0 || !options.downloads.is_empty(),
            "{} has no class yet; give a download",
            out.display()
        );
        let student = if received_before > 0 { options.student.as_deref() } else { None };
        let mut assignment = options.over(&saved.assignment)?;
        let (gradebook_path, passed_over) = options.find_gradebook(&assignment);
        let mut gradebook = options.read_gradebook(gradebook_path.as_deref(), &mut assignment)?;
        if student.is_some() {
            options.check_for_one_student(&saved.assignment, &assignment)?;
        }

        // New downloads are checked against the class as it was, by the rules that it was marked by.
        let (before, offered) = (saved.assignment.assigned(), course.exercises());
        let are_confirmed = !options.exercises.is_empty() && student.is_none();
        let named = if are_confirmed { &options.exercises } else { &before };
        let (courses_rules, folders_rules) =
            (MarkingRules::of_course(course)?, MarkingRules::of_folder(out)?);
        let settings = MatchSettings {
            gradebook: gradebook.as_ref(),
            named,
            are_confirmed,
            offered: &offered,
            templates: &folders_rules.as_ref().unwrap_or(&courses_rules).templates,
            due: assignment.due,
            late_work: assignment.late_work(),
        };
        let mut inbox = saved.inbox(settings.gradebook)?;
        let column = &saved.assignment.column;
        let is_same_column = column.is_none() || *column == assignment.column;
        let arrival =
            Arrival { options, settings: &settings, student, before: &before, is_same_column };
        let mut warnings = std::mem::take(&mut saved.warnings);
        warnings.extend(passed_over);
        warnings.extend(arrival.take_in(&mut saved, &mut inbox)?);

        // The course's rubric may by now be that of the next assignment.
        let rules = match folders_rules {
            Some(rules) if !options.update_rubric => {
                warnings
                    .extend(rules.difference(&courses_rules).map(|part| rules_warning(&part, out)));
                assignment.course.get_or_insert_with(|| course.root().to_owned());
                rules
            }
            _ => {
                ensure!(
                    options.update_rubric || saved.may_lack_rubric,
                    "{} is gone. Put it back, or add --update-rubric to mark by the course's",
                    out.join(RUBRIC).display()
                );
                assignment.course = Some(course.root().to_owned());
                courses_rules
            }
        };

        // Now the whole class is matched, with the new files and the rules that were chosen.
        inbox.drop_given_away(gradebook.is_some());
        linking::check_systems(&inbox, gradebook.as_ref())?;
        if let Some(gradebook) = &mut gradebook {
            warnings.extend(restore_zeros(gradebook, &inbox, out)?);
            gradebook.note_late_students(&inbox);
        } else if let Some(path) = &assignment.gradebook {
            let path = path.display();
            warnings.push(format!("{path} is gone, so no upload is written. Give --gradebook."));
        }
        let outdated = saved.add_times(&mut inbox, gradebook.as_ref());
        let settings = MatchSettings {
            gradebook: gradebook.as_ref(),
            named,
            are_confirmed,
            offered: &offered,
            templates: &rules.templates,
            due: assignment.due,
            late_work: assignment.late_work(),
        };
        let mut intake = Intake::of(&inbox, &settings)?;
        if let Some(key) = &options.student {
            ensure!(
                intake.students.iter().any(|student| normalised(&student.key) == normalised(key)),
                unknown(key)
            );
        }
        let what = "the worksheet has a later attempt than any download";
        intake.warn(what, outdated.iter(), ". Download the submissions again.");
        intake.warnings.extend(warnings);
        intake.warnings.extend(assignment.warnings());
        if are_confirmed || before.is_empty() {
            assignment.exercises_are_a_guess = !are_confirmed && intake.likely_exercises.is_some();
        }
        assignment.exercises = intake.exercises.iter().map(|one| one.name.to_owned()).collect();
        let has_new_settings =
            options.update_rubric || assignment.marking() != saved.assignment.marking();
        saved.assignment = assignment;
        Ok(Plan {
            course,
            options,
            version,
            saved,
            rules,
            gradebook,
            gradebook_path,
            intake,
            has_new_settings,
        })
    }

    /// Whose each file is.
    pub fn intake(&self) -> &Intake {
        &self.intake
    }

    fn seed(&self) -> u64 {
        self.saved.assignment.seed.expect("a folder with no seed has drawn one")
    }

    /// The downloads, the settings in force and the warnings.
    pub fn summary(&self) -> String {
        let Assignment { due, late, as_zero, .. } = &self.saved.assignment;
        let mut summary = format!("{}\nSettings: seed {}", self.intake.summary(), self.seed());
        if let Some(due) = due {
            summary += &format!("; due {due}");
        }
        if let Some(rule) = late {
            summary += &format!("; late work loses {}% a day", rule.percent_per_day);
        }
        if !as_zero.is_empty() {
            summary += &format!("; {} as zero", as_zero.join(" and "));
        }
        if let (Some(gradebook), Some(path)) = (&self.gradebook, &self.gradebook_path) {
            summary += &format!("; column {}, in {}", gradebook.target(), path.display());
        }
        summary += ".";
        summary.extend(self.intake.warnings.iter().map(|warning| format!("\nwarning: {warning}")));
        summary
    }

    /// Whose each file is, and which of the gradebook's rows will be left alone.
    pub fn listing(&self) -> Result<String> {
        let is_shown = |key: &str| {
            self.options.student.as_ref().is_none_or(|one| normalised(one) == normalised(key))
        };
        let mut listing = self.intake.listing(is_shown);
        if let Some(question) = self.question_on_exercises() {
            listing += &format!("\n{question}");
        }
        if let Some(gradebook) = &self.gradebook {
            listing += &format!("\nThe marks will go into {}.\n", gradebook.target());
            let log = &mut saved::read_log(&self.options.out)?;
            let upload = gradebook.upload(&BTreeMap::new(), log, self.options.replacing())?;
            for held in upload.held.iter().filter(|held| is_shown(&held.row.key)) {
                let student = self.intake.students.iter().find(|one| one.key == held.row.key);
                if held.hold != Hold::Extended || !student.is_some_and(Student::has_handed_in) {
                    listing += &format!("  left out: {}: {}\n", held.row.key, held.why());
                }
            }
        }
        Ok(text::inert(&listing))
    }

    /// Marks the class, and writes the folder. Gives a summary, and whether the grader failed.
    /// `new_grader` makes one with a seed.
    pub fn run(
        &self,
        new_grader: impl Fn(u64) -> Result<Grader>,
        jobs: usize,
        progress: impl Fn(usize, usize) + Sync,
    ) -> Result<(String, bool)> {
        let grader = new_grader(self.seed())?;
        let folder = Folder::open(&self.options.out)?;
        if saved::version(&self.options.out)? == self.version {
            return self.run_in(&folder, grader, jobs, progress);
        }
        // Another run came between. None can now, as the folder is locked.
        let plan = Plan::new(self.course, self.options)?;
        plan.run_in(&folder, new_grader(plan.seed())?, jobs, progress)
    }

    fn run_in(
        &self,
        folder: &Folder,
        grader: Grader,
        jobs: usize,
        progress: impl Fn(usize, usize) + Sync,
    ) -> Result<(String, bool)> {
        let MarkingRules { rubric, templates } = &self.rules;
        let grader = grader.keeping_seed_secret().marking_by(rubric, templates.clone())?;
        let grader = grader.cached_in(folder.results());
        let overrides = folder.overrides(&self.intake, |one| grader.rubric_for(one).total())?;
        let student = self.options.student.as_deref();

        // A run that is cut short must lose no file, and one that is refused must save none.
        let mut rescued = if student.is_none() { self.save()? } else { Vec::new() };
        let mut marks = Marks::grade(&self.intake, &grader, &overrides, jobs, progress)?;
        if let Some(key) = student {
            self.check_others(&marks, key)?;
            rescued = self.save()?;
            marks.grade_again(key);
        }
        marks.measure_references(self.course);
        let question = self.question_on_exercises();
        let sending =
            self.gradebook.as_ref().filter(|_| question.is_none()).map(|gradebook| Sending {
                gradebook,
                assignment: &self.saved.assignment,
                replace: self.options.replacing(),
                has_new_settings: self.has_new_settings,
            });
        Ok((folder.write(&marks, sending, student, rescued, question)?, marks.has_grader_error()))
    }

    /// Last week's exercise must not be averaged into this week's marks.
    fn question_on_exercises(&self) -> Option<String> {
        if !self.saved.assignment.exercises_are_a_guess {
            return None;
        }
        let likely = self.intake.likely_exercises.as_ref().unwrap_or(&self.intake.exercises);
        Some(format!(
            "There is no upload yet, because the download does not show for sure what is assigned. Say so with --exercise, as in:\n  cargo xtask grade-class --out {} --exercise {}\n",
            text::shell_word(&self.options.out.to_string_lossy()),
            Vec::from_iter(likely.iter().map(|exercise| exercise.name)).join(",")
        ))
    }

    /// Gives the path of each edited file that it put aside.
    fn save(&self) -> Result<Vec<String>> {
        let out = &self.options.out;
        let mut history = saved::read_history(out)?;
        let mut rescued = self.rules.save(out, &mut history)?;
        match (&self.saved.assignment.gradebook, &self.gradebook) {
            (Some(path), Some(gradebook)) => {
                let name = saved::gradebook_copy(path);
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
        self.saved.save(out)?;
        Ok(rescued)
    }

    /// Refuses a run for one student that would move another's mark. One whose own file the
    /// instructor has taken back does not count.
    fn check_others(&self, marks: &Marks, key: &str) -> Result<()> {
        let Some(record) = Record::read(&self.options.out)? else { return Ok(()) };
        let before: BTreeMap<_, _> =
            record.marks.iter().map(|old| ((&*old.student, &*old.exercise), old)).collect();
        let mut moved = Vec::new();
        for mark in marks.all.iter().filter(|mark| normalised(&mark.student.key) != normalised(key))
        {
            let Some(old) = before.get(&(&mark.student.key, mark.exercise.name)) else { continue };
            let is_other_file = old.sha256.as_ref() != mark.submission().map(|file| &file.sha256);
            if old.score.map(figure) != mark.score().map(figure)
                && !(is_other_file && self.saved.has_taken_back())
            {
                moved.push(format!("{} {}", mark.student.key, mark.exercise.name));
            }
        }
        if !moved.is_empty() {
            bail!(
                "this run would also move other students' marks ({}). The grader, the compiler or the folder's own files have changed since the last run. First run `grade-class --out {}`, with no --student and no download. Then run this again",
                text::one_line(&moved.join(", "), 200),
                self.options.out.display()
            );
        }
        Ok(())
    }
}

fn rules_warning(part: &str, out: &Path) -> String {
    format!(
        "the course's {part} differs from the one in {}, which these marks stay on. To take up the course's, add --update-rubric.",
        out.display()
    )
}

/// Gives a warning if it mended any key.
fn restore_zeros(gradebook: &mut Gradebook, inbox: &Inbox, out: &Path) -> Result<Option<String>> {
    let mut known = intake::roster(None, inbox);
    known.extend(saved::read_log(out)?.students().into_iter().filter(|key| key.starts_with('0')));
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

impl Assignment {
    fn late_work(&self) -> LateWork {
        match (self.late, self.due) {
            (Some(rule), _) => LateWork::Penalised(rule),
            (None, Some(_)) => LateWork::Undecided,
            (None, None) => LateWork::NoDeadline,
        }
    }

    fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::from_iter(self.seed.and_then(seed_warning));
        if self.as_zero.contains(&MarkStatus::Graded(Status::GraderError).name()) {
            warnings.push("a grader-error is never uploaded, whatever --as-zero says. Mend its cause, or give the mark in overrides.csv.".to_owned());
        }
        warnings
    }
}
