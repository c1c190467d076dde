//! Refuses downloads that are given together, where only their order would say which file counts.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};

use super::MatchSettings;
use super::by_student::Delivery;
use super::candidate::{self, Candidate, When};
use super::reading::Confidence;
use crate::naming::normalised;

/// What the downloads of one run hold, by student and exercise.
#[derive(Default)]
pub struct GivenTogether(BTreeMap<(String, &'static str), Vec<Work>>);

/// One student's last attempt at one exercise, in one download.
struct Work {
    download: String,
    attempt: String,
    last_upload: Option<u64>,
    /// A template displaces no work, in whichever order they come.
    is_work: bool,
    hashes: BTreeSet<String>,
}

impl GivenTogether {
    pub(crate) fn add(&mut self, delivery: &Delivery, settings: &MatchSettings) -> Result<()> {
        let reader = settings.reader();
        for batch in &delivery.batches {
            let files = candidate::read(&[batch], &batch.name, &reader);
            for exercise in settings.offered {
                let mut files = Vec::from_iter(&files);
                let confidence = |file: &Candidate| file.reading.confidence_for(exercise);
                let is_work =
                    files.iter().any(|file| confidence(file) >= Some(Confidence::Doubtful));
                let least = if is_work { Confidence::Doubtful } else { Confidence::Untouched };
                files.retain(|file| confidence(file) >= Some(least));
                let Some(last) = files.iter().map(|file| file.when).max() else { continue };
                files.retain(|file| file.when == last);
                let When { attempt, last_upload, .. } = last;
                let work = Work {
                    download: delivery.download.name.clone(),
                    attempt: attempt.to_owned(),
                    last_upload,
                    is_work,
                    hashes: files.iter().map(|it| it.file.content.sha256().to_owned()).collect(),
                };
                let others = self.0.entry((normalised(&batch.key), exercise.name)).or_default();
                for other in others.iter() {
                    ensure!(
                        other.hashes == work.hashes || other.has_an_order_with(&work),
                        "{} and {} have different files of {} for {}, and nothing in them says which is newer. Give the older one alone, and then the newer one",
                        other.download,
                        work.download,
                        text::one_line(&batch.key, 100),
                        exercise.name
                    );
                }
                others.push(work);
            }
        }
        Ok(())
    }
}

impl Work {
    fn has_an_order_with(&self, other: &Work) -> bool {
        let have_times = !self.attempt.is_empty() && !other.attempt.is_empty();
        let have_ids = self.last_upload.is_some() && other.last_upload.is_some();
        self.is_work != other.is_work
            || have_times && self.attempt != other.attempt
            || have_ids && self.last_upload != other.last_upload
    }
}
