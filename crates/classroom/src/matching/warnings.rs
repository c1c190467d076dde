//! What an instructor is told about the downloads, before anything is marked.

use std::collections::BTreeMap;

use super::by_student::FilesByStudent;
use super::candidate::{Candidate, Decision};
use super::{MatchSettings, Matched, Pick, Sender, Student, count_handed_in};
use crate::lms::{Lms, canvas, moodle};
use crate::timing::{Deadline, LateWork};

/// More absent students than one in so many suggests that the download is not whole.
const USUAL_ABSENCE: usize = 4;

impl Matched {
    /// Which system each download came from, and what it holds.
    pub fn summary(&self) -> String {
        let mut systems: Vec<String> = Vec::new();
        for download in &self.downloads {
            let system = format!("{} ({:?})", download.name, download.lms);
            if !systems.contains(&system) {
                systems.push(system);
            }
        }
        let names: Vec<&str> = self.exercises.iter().map(|exercise| exercise.name).collect();
        let students = text::count(self.students.len(), "student");
        format!("{}: {students}, assigned {}.", systems.join(", "), names.join(", "))
    }

    /// For each student, every entry's decision and whatever cannot be marked.
    /// `is_shown` is given each key, and an empty one for the entries that are nobody's.
    pub(crate) fn listing(&self, is_shown: impl Fn(&str) -> bool) -> String {
        let mut entries: BTreeMap<&str, String> = BTreeMap::new();
        for row in self.ledger.iter().filter(|row| is_shown(&row.student)) {
            let [entry, decision] = [&row.entry, &row.fate].map(|text| text::one_line(text, 300));
            *entries.entry(&row.student).or_default() += &format!("  {entry}\n    -> {decision}\n");
        }
        let mut listing =
            entries.get("").map(|nobodys| format!("No student\n{nobodys}")).unwrap_or_default();
        for Student { key, name, picks, .. } in
            self.students.iter().filter(|one| is_shown(&one.key))
        {
            listing += &format!("{} ({})\n", text::one_line(key, 100), text::one_line(name, 100));
            listing += entries.get(key.as_str()).map_or("", String::as_str);
            for (exercise, pick) in self.exercises.iter().zip(picks) {
                match pick {
                    Pick::File(_) => {}
                    Pick::Review(reason) => {
                        listing += &format!("  {}: needs-review: {reason}\n", exercise.name)
                    }
                    Pick::Missing => listing += &format!("  {}: missing\n", exercise.name),
                }
            }
        }
        listing
    }

    pub(super) fn warn_of(
        &mut self,
        by_student: &FilesByStudent,
        senders: &BTreeMap<String, Sender>,
        settings: &MatchSettings,
    ) {
        let nameless = by_student.unclaimed.iter().filter(|entry| !entry.is_clutter);
        self.warn("in a download, but no student's", nameless.map(|entry| &entry.entry), "");
        if let Some(gradebook) = settings.gradebook {
            self.warn_of_roster(senders, gradebook.lms);
        }
        if !settings.are_confirmed {
            self.warn_of_strays(senders, settings);
        }
        self.warn_of_times(senders, settings);
    }

    /// For a student whose files have been chosen among.
    pub(super) fn warn_of_ambiguous(&mut self, key: &str, files: &[Candidate]) {
        for file in files.iter().filter(|file| file.batch.is_mailed() && file.is_ambiguous()) {
            if file.decision == Decision::NeedsReview {
                self.warnings.push(format!(
                    "{} does not show which exercise it is for. Give it again, with --student {key} and --exercise NAME.",
                    file.own_name()
                ));
            }
        }
    }

    fn warn_of_times(&mut self, senders: &BTreeMap<String, Sender>, settings: &MatchSettings) {
        let mut files = senders.values().flat_map(|sender| &sender.files);
        let has_times = files.any(|file| file.timing().handed_in.is_some());
        let is_from = |lms| self.downloads.iter().any(|download| download.lms == lms);
        let has_no_deadline = senders.values().any(|sender| {
            !sender.files.is_empty() && sender.row.is_none_or(|row| row.deadline == Deadline::None)
        });
        let has_penalty =
            matches!(settings.late_work, LateWork::Penalised(rule) if rule.percent_per_day > 0.0);
        let mut warnings = Vec::new();
        if has_penalty && is_from(Lms::Canvas) {
            warnings.push(canvas::LATE_RULE);
        } else if has_penalty && settings.due.is_none() && has_no_deadline {
            warnings.push("the late penalty has no deadline for the class. Give one with --due.");
        } else if settings.due.is_some() && !has_times {
            warnings.push("neither the download nor the gradebook says when work came in, so --due finds nobody late. Only the LMS's own flags do.");
        }
        if has_penalty && is_from(Lms::Moodle) {
            warnings.push(moodle::LATE_RULE);
        }
        self.warnings.extend(warnings.into_iter().map(String::from));
    }

    fn warn_of_roster(&mut self, senders: &BTreeMap<String, Sender>, lms: Lms) {
        let (listed, strangers): (Vec<&Sender>, Vec<&Sender>) =
            senders.values().partition(|sender| sender.row.is_some());
        self.warn(
            "not in the gradebook, so marked but not uploaded",
            strangers.iter().map(|sender| &sender.key),
            ". To give a file to a student, run this on that file alone, with --student KEY.",
        );
        let absent = listed.iter().filter(|sender| sender.files.is_empty()).count();
        if absent * USUAL_ABSENCE > listed.len() {
            let warning = format!(
                "{absent} of the {} students in the gradebook have nothing in the download. Is it whole? {}",
                listed.len(),
                lms.advice().partial
            );
            self.warnings.push(warning.trim_end().to_owned());
        }
    }

    fn warn_of_strays(&mut self, senders: &BTreeMap<String, Sender>, settings: &MatchSettings) {
        for &exercise in settings.offered {
            let (sent, all) = count_handed_in(senders, exercise);
            let advice =
                if settings.named.is_empty() && !self.exercises.contains(&exercise) && sent > 0 {
                    ", so it is not assigned. If it was, name all that were"
                } else if self.exercises.contains(&exercise) && sent * 2 < all {
                    ". If it was not assigned, name those that were"
                } else {
                    continue;
                };
            self.warnings.push(format!(
                "only {sent} of {all} students handed in {}{advice} with --exercise.",
                exercise.name
            ));
        }
    }

    pub(crate) fn warn<'a>(
        &mut self,
        what: &str,
        names: impl Iterator<Item = &'a String>,
        advice: &str,
    ) {
        let names: Vec<&str> = names.map(String::as_str).collect();
        if !names.is_empty() {
            let listed = text::one_line(&names.join(", "), 300);
            self.warnings.push(format!("{what} ({}): {listed}{advice}", names.len()));
        }
    }
}
