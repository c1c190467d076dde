//! Puts a report together from what the other phases found.

use std::time::Instant;

use problem::Exercise;
use problem::pieces::Findings;
use runner::{Rejection, Source};

use crate::best_mark::best_score;
use crate::evidence::Evidence;
use crate::explain::{Commands, Explanation, explain, person_needed};
use crate::measure::Measures;
use crate::pieces::settle;
use crate::report::{Diagnosis, Report, Verdict};
use crate::rubric::Rubric;
use crate::score::{self, Score};

/// A file that is being marked.
pub struct Marking<'a> {
    pub exercise: &'a Exercise,
    pub source: &'a Source,
    pub rubric: Rubric,
    started: Instant,
}

impl<'a> Marking<'a> {
    pub fn new(exercise: &'a Exercise, source: &'a Source, rubric: Rubric) -> Marking<'a> {
        Marking { exercise, source, rubric, started: Instant::now() }
    }
}

impl Report {
    /// It runs nothing.
    pub(crate) fn of_evidence(
        marking: &Marking,
        evidence: &Evidence,
        commands: &Commands,
    ) -> Report {
        let findings = match marking.exercise.method.pieces() {
            Some(pieces) => settle(pieces, evidence),
            None => Findings::unseen(&[]),
        };
        let score = best_score(evidence, &findings, marking.rubric);
        let explanation = explain(evidence, &findings, &score, marking.rubric, commands);
        Report::new(marking, Some(&evidence.measures), score, explanation)
    }

    /// For a file that was never run, as the message says.
    pub(crate) fn unmarked(marking: &Marking, verdict: Verdict, message: String) -> Report {
        Report::new(
            marking,
            None,
            score::nothing(marking.rubric),
            Explanation::no_mark(verdict, message),
        )
    }

    pub(crate) fn pasted(marking: &Marking) -> Report {
        Report::new(marking, None, score::nothing(marking.rubric), Explanation::pasted())
    }

    pub(crate) fn rejected(marking: &Marking, rejection: Rejection) -> Report {
        let Rejection::NeedsSandbox(_) = rejection else {
            return Report::unmarked(marking, Verdict::CompileError, rejection.message());
        };
        let reason = rejection.message();
        let report = Report::unmarked(marking, Verdict::GraderError, person_needed(&reason));
        Report { review: Some(reason), ..report }
    }

    fn new(
        marking: &Marking,
        measures: Option<&Measures>,
        score: Score,
        explanation: Explanation,
    ) -> Report {
        let Explanation {
            verdict,
            message,
            mistakes,
            counterexample,
            clue,
            pieces,
            parts,
            to_fix,
            replay,
            remarks,
        } = explanation;
        let trials = measures.iter().flat_map(|measures| &measures.trials);
        let departure = score.method.and_then(|method| method.departure);
        Report {
            name: marking.exercise.name.to_owned(),
            status: verdict.status(),
            score: score.total,
            max: score.max,
            checks: score.checks,
            steps: trials.map(|trial| trial.outcome.usage.steps).sum(),
            counterexample,
            mistake: mistakes
                .first()
                .map(|first| Diagnosis { id: first.id.clone(), message: first.message.clone() }),
            verdict,
            file: marking.source.label.clone(),
            message,
            budget_percent: measures.map_or(0, |measures| measures.percent_of_limit),
            probe: measures.and_then(|measures| measures.probe),
            wrong_technique: departure.map(|mistake| mistake.id.to_owned()),
            mistakes,
            pieces,
            parts,
            to_fix,
            clue,
            replay,
            notes: remarks.notes,
            cap: score.cap,
            review: remarks.review,
            doubt: remarks.doubt,
            suspicions: remarks.suspicions,
            mend: remarks.mend,
            took: marking.started.elapsed(),
            is_repeatable: verdict != Verdict::GraderError,
        }
    }
}
