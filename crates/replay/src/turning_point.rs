//! Where a replay first goes wrong.

use problem::replay::WrongVisit;
use problem::{Case, Problem};
use rewrite::recorder::Event;
use runner::Failure;
use serde::Serialize;

use crate::board::BoardView;
use crate::clue::{LocatedClue, WhatIsWrong};
use crate::positions::Positions;
use crate::recorded::Run;
use crate::recursion::Recursion;

/// A run that ends with so many visits off the board has left it for good.
const LEAST_VISITS_OFF_THE_BOARD: usize = 100;

#[derive(Serialize)]
pub struct TurningPoint {
    pub event: usize,
    cell: Option<usize>,
    fault: WhatIsWrong,
    message: String,
}

impl TurningPoint {
    pub fn of_clue(
        LocatedClue { clue, event, cell, fault }: LocatedClue,
        board: &BoardView,
    ) -> TurningPoint {
        let cell = cell.and_then(|(row, col)| board.cell((row as i64, col as i64)));
        TurningPoint { event, cell, fault, message: clue.message }
    }

    pub fn of_visits(
        problem: &dyn Problem,
        case: &Case,
        answer: &[i64],
        positions: &Positions,
        board: &BoardView,
    ) -> Option<TurningPoint> {
        let points: Vec<_> = positions.visits.iter().map(|&(_, point)| point).collect();
        let WrongVisit { visit, point, message } =
            problem.lesson()?.check_visits(case, &points, answer)?;
        let (event, visited) = positions.visits[visit];
        let fault = if visited == point { WhatIsWrong::Wrong } else { WhatIsWrong::Missing };
        Some(TurningPoint { event, cell: board.cell(point), fault, message })
    }

    pub fn of_failure(
        failure: &Failure,
        run: &Run,
        positions: &Positions,
        recursion: &Recursion,
        board: &BoardView,
    ) -> Option<TurningPoint> {
        let events = &run.recording.events;
        let at = |event: usize, remark: &str| {
            let cell = positions.points.get(&event).and_then(|&point| board.cell(point));
            let message = format!("{}{remark}", sentence(&events[event]));
            Some(TurningPoint { event, cell, fault: WhatIsWrong::Wrong, message })
        };
        match failure {
            Failure::Panic { .. } if run.recording.is_cut => None,
            // The panic has a frame of its own, after the last event.
            Failure::Panic { .. } => {
                let message = format!("the panic happens after {}", sentence(events.last()?));
                Some(TurningPoint {
                    event: events.len(),
                    cell: None,
                    fault: WhatIsWrong::Wrong,
                    message,
                })
            }
            _ => match recursion.cycle {
                Some(event) => at(
                    event,
                    ", but the same call has not returned yet. The calls go round in a circle",
                ),
                None => {
                    // A search may look over the edge, but not stay there.
                    let is_off = |&&(_, point): &&_| board.cell(point).is_none();
                    let off_the_board = positions.visits.iter().rev().take_while(is_off);
                    let &(event, _) = off_the_board.skip(LEAST_VISITS_OFF_THE_BOARD).last()?;
                    at(event, ". That is outside the board, and the search never comes back")
                }
            },
        }
    }
}

fn sentence(event: &Event) -> String {
    format!("line {} {}", event.site.line, event.describe())
}
