//! What a student's mark is worked out from, apart from the grader and the compiler. If a mark
//! falls while this stays the same, the student is not the cause.

use grader::Grader;
use serde_json::json;

use crate::marking::mark::Mark;
use crate::sheet::figure;
use crate::store::{Assignment, RecordedMark};

/// It must be the same in every release, so it holds no message. `marks` are one student's, and
/// `points` is what the gradebook's column is out of.
pub fn hash(marks: &[Mark], grader: &Grader, assignment: &Assignment, points: f64) -> String {
    let mut parts = vec![json!([assignment.marking(), points])];
    for mark in marks {
        let rubric = grader.rubric_for(mark.exercise);
        parts.push(json!([rubric.points(), rubric.cap_percent()]));
        parts.push(json!(mark.by_hand.as_ref().map(|it| (it.mark, it.adjust, it.due))));
        parts.push(json!(Vec::from_iter(
            mark.details.to_read.iter().map(|it| [&it.name, &it.text])
        )));
        for attempt in &mark.handed_in {
            let hash = attempt.pick.file().map(|file| &file.sha256);
            parts.push(json!([hash, attempt.lateness.is_late(), attempt.penalty]));
        }
    }
    runner::digest(&[json!(parts).to_string().as_bytes()])[..16].to_owned()
}

/// Whether the last run had the same file, penalty and override for this mark.
pub fn is_as_recorded(mark: &Mark, old: &RecordedMark) -> bool {
    let by_hand = mark.by_hand.as_ref();
    let was_penalised = old.penalty.is_some_and(|penalty| penalty > 0.0);
    old.sha256.as_ref() == mark.submission().map(|file| &file.sha256)
        && was_penalised == (mark.taken_off() > 0.0)
        && old.reason.as_ref() == by_hand.map(|by_hand| &by_hand.reason)
        && old.adjust == by_hand.and_then(|by_hand| by_hand.adjust)
        && (!mark.is_set_by_hand() || old.score.map(figure) == mark.score().map(figure))
}
