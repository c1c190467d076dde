//! What a student is told of the pieces, and which parts of the task get their tick.

use problem::Mistake;
use problem::pieces::{Finding, Findings, Piece, State};

use super::Explanation;
use crate::diagnose::UNEXPLAINED;
use crate::evidence::Evidence;
use crate::{Clue, ShownMistake, ShownPart, Verdict};

/// Each faulty piece, in the order of the task's parts. One that only answers blame comes last, as
/// it fails on unusual inputs or because of another.
fn faults<'f>(evidence: &Evidence, findings: &'f Findings) -> Vec<&'f Finding> {
    let mut faults: Vec<&Finding> = Vec::new();
    for piece in evidence.exercise.parts.iter().flat_map(|part| part.pieces) {
        if findings.is_faulty(piece) && faults.iter().all(|it| it.piece.name != piece.name) {
            faults.push(findings.of(piece));
        }
    }
    faults.sort_by_key(|it| it.fault.as_ref().is_some_and(|fault| fault.does.is_empty()));
    faults
}

/// A piece says more than a guess from the answers does.
pub fn with_words_of_a_piece(
    evidence: &Evidence,
    findings: &Findings,
    mistake: Mistake,
    listed: &[ShownMistake],
) -> Option<(&'static str, String)> {
    let mut faults = faults(evidence, findings);
    faults.retain(|it| listed.iter().all(|earlier| earlier.message != it.shown().message));
    let named = |it: &Finding| it.fault.as_ref()?.mistake;
    if let Some(same) = faults.iter().find(|it| named(it).is_some_and(|it| it.id == mistake.id)) {
        return Some((mistake.id, same.shown().message));
    }
    if mistake != UNEXPLAINED && !mistake.is_a_guess {
        return None;
    }
    if let Some(own) =
        faults.iter().find(|it| it.piece.is_shown_by(&mistake) && named(it).is_none())
    {
        return Some((mistake.id, own.shown().message));
    }
    let is_named_elsewhere = |it: &Finding| {
        evidence
            .failures
            .iter()
            .any(|failure| !failure.mistake.is_a_guess && it.piece.is_shown_by(&failure.mistake))
    };
    let says_more =
        |it: &Finding| mistake == UNEXPLAINED || it.state == State::Wrong || it.line().is_some();
    let first = faults.iter().find(|it| !is_named_elsewhere(it) && says_more(it))?;
    Some((named(first).map_or(first.piece.name, |it| it.id), first.shown().message))
}

pub fn add_pieces(
    explanation: &mut Explanation,
    evidence: &Evidence,
    findings: &Findings,
    departure: Option<Mistake>,
) {
    let rated = evidence.measures.rated();
    let answered = problem::only(&rated, |it| {
        it.trial.answer().is_some() || faults(evidence, findings).is_empty()
    });
    let mut shown = findings.clone();
    let mut is_explained = !evidence.measures.fails_ordinary_cases()
        || evidence.is_slip_first && !faults(evidence, findings).is_empty();
    for (index, part) in evidence.exercise.parts.iter().enumerate() {
        let is_spoilt = (part.is_spoilt)(&rated, findings);
        is_explained |= part.pieces.iter().any(|piece| findings.of(piece).state != State::Right);
        // One of these is wrong, and the runs did not show which. A crash may come from any piece.
        if !is_explained && (part.is_spoilt)(&answered, findings) {
            part.pieces.iter().for_each(|piece| shown.of_mut(piece).set(State::Unseen));
            is_explained = true;
        }
        // With right answers, a piece that a later part improves is good enough for this one.
        let is_enough = |piece: &&Piece| {
            let mut later = evidence.exercise.parts[index + 1..].iter().flat_map(|it| it.pieces);
            shown.of(piece).state == State::Right
                || !evidence.measures.fails_ordinary_cases()
                    && later.any(|it| it.name == piece.name)
        };
        let has_its_pieces = part.pieces.iter().all(is_enough);
        let has_wrong_method = departure.is_some_and(|it| part.mistakes.contains(&it));
        explanation.parts.push(ShownPart {
            name: part.name.to_owned(),
            is_done: explanation.verdict == Verdict::Accepted
                || has_its_pieces && !is_spoilt && !has_wrong_method,
            pieces: part.pieces.iter().map(|piece| piece.name.to_owned()).collect(),
        });
    }
    explanation.to_fix =
        faults(evidence, &shown).iter().map(|it| it.piece.name.to_owned()).collect();
    explanation.pieces = shown.all.iter().map(Finding::shown).collect();
    if explanation.clue.is_none() {
        let first = faults(evidence, findings).first().map(|it| it.shown());
        explanation.clue = first.map(|it| Clue { line: it.line, message: it.message });
    }
}
