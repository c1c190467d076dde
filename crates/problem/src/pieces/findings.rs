//! What some runs show of each piece.

use serde::{Deserialize, Serialize};

use super::{Piece, Run};
use crate::Mistake;
use crate::table::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    Right,
    Wrong,
    Missing,
    /// It costs nothing, and claims nothing.
    Unseen,
}

/// A piece, as a report gives it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShownPiece {
    pub name: String,
    pub title: String,
    pub state: State,
    pub line: Option<u32>,
    /// What the run did, if that is wrong, and what the piece should do.
    pub message: String,
}

#[derive(Clone)]
pub struct Findings {
    /// One for each piece, in order.
    pub all: Vec<Finding>,
    /// Whether the method is at work, even if no piece of it is seen to be right.
    pub is_begun: bool,
    /// The steps in which a run puts its answer together, such as a walk back through its table.
    pub trail: Vec<Spot>,
}

#[derive(Clone)]
pub struct Finding {
    pub piece: &'static Piece,
    pub state: State,
    /// The first, if the piece is wrong or missing.
    pub fault: Option<Fault>,
    /// Where it goes wrong, in each run that shows it.
    pub spots: Vec<Spot>,
}

#[derive(Clone, Default)]
pub struct Fault {
    /// What the run did. It follows "Line 14" or "Your code".
    pub does: String,
    /// There is none unless it is nearly sure, as a false line is worse than none.
    pub line: Option<u32>,
    pub mistake: Option<Mistake>,
    /// Whether there is no code for the piece at all.
    pub is_absent: bool,
    /// Whether the run ended here, or never got past it.
    pub is_stop: bool,
    /// Whether the cure is to take code out, so that no small change is the right one.
    pub is_needless_code: bool,
    pub spot: Option<Spot>,
}

/// A step of one run.
#[derive(Clone, Default)]
pub struct Spot {
    pub run: usize,
    pub event: usize,
    pub point: Option<Point>,
    /// Whether something should happen here, and does not.
    pub is_missing: bool,
    /// The points that this step reached or used, and those that it should have.
    pub did: Vec<Point>,
    pub should: Vec<Point>,
}

impl State {
    pub fn is_faulty(self) -> bool {
        matches!(self, State::Wrong | State::Missing)
    }
}

impl Findings {
    pub fn unseen(pieces: &[&'static Piece]) -> Findings {
        let unseen =
            |&piece| Finding { piece, state: State::Unseen, fault: None, spots: Vec::new() };
        Findings { all: pieces.iter().map(unseen).collect(), is_begun: false, trail: Vec::new() }
    }

    pub fn of(&self, piece: &Piece) -> &Finding {
        self.all.iter().find(|it| it.piece.name == piece.name).expect("the piece is in the list")
    }

    pub fn of_mut(&mut self, piece: &Piece) -> &mut Finding {
        self.all
            .iter_mut()
            .find(|it| it.piece.name == piece.name)
            .expect("the piece is in the list")
    }

    pub fn is_faulty(&self, piece: &Piece) -> bool {
        self.of(piece).state.is_faulty()
    }

    /// A fault in any run outweighs this.
    pub fn right(&mut self, piece: &Piece) {
        if !self.is_faulty(piece) {
            self.of_mut(piece).state = State::Right;
        }
    }

    pub fn wrong(&mut self, piece: &Piece, fault: Fault) {
        self.add(piece, State::Wrong, fault);
    }

    pub fn missing(&mut self, piece: &Piece, fault: Fault) {
        self.add(piece, State::Missing, fault);
    }

    pub fn count(&self, state: State) -> usize {
        self.all.iter().filter(|finding| finding.state == state).count()
    }

    fn add(&mut self, piece: &Piece, state: State, fault: Fault) {
        let finding = self.of_mut(piece);
        if let Some(spot) = &fault.spot
            && finding.spots.iter().all(|earlier| earlier.run != spot.run)
        {
            finding.spots.push(spot.clone());
        }
        if finding.fault.is_none() {
            (finding.state, finding.fault) = (state, Some(fault));
        }
    }
}

impl Finding {
    /// Whatever the runs seemed to show.
    pub fn set(&mut self, state: State) {
        (self.state, self.fault) = (state, None);
    }

    pub fn line(&self) -> Option<u32> {
        self.fault.as_ref()?.line
    }

    pub fn is_stop(&self) -> bool {
        self.fault.as_ref().is_some_and(|fault| fault.is_stop)
    }

    pub fn shown(&self) -> ShownPiece {
        let Piece { name, title, rule, .. } = self.piece;
        let message = match &self.fault {
            None => (*rule).to_owned(),
            Some(Fault { does, mistake: Some(mistake), .. }) if does.is_empty() => {
                mistake.message.to_owned()
            }
            Some(fault) => format!("{} {rule}", fault.sentence()),
        };
        ShownPiece {
            name: (*name).to_owned(),
            title: (*title).to_owned(),
            state: self.state,
            line: self.line(),
            message,
        }
    }
}

impl Fault {
    pub fn new(does: impl Into<String>) -> Fault {
        Fault { does: does.into(), ..Fault::default() }
    }

    pub fn sentence(&self) -> String {
        let subject = self.line.map_or("Your code".to_owned(), |line| format!("Line {line}"));
        format!("{subject} {}.", self.does)
    }

    pub fn on_line(self, line: impl Into<Option<u32>>) -> Fault {
        Fault { line: line.into(), ..self }
    }

    pub fn named(self, mistake: Mistake) -> Fault {
        Fault { mistake: Some(mistake), ..self }
    }

    /// This event is wrong.
    pub fn at(self, run: &Run, event: usize, point: impl Into<Option<Point>>) -> Fault {
        let spot = Spot { run: run.number, event, point: point.into(), ..Spot::default() };
        Fault { spot: Some(spot), ..self }
    }

    /// A step is missing after this event.
    pub fn after(self, run: &Run, event: usize, point: impl Into<Option<Point>>) -> Fault {
        let mut fault = self.at(run, event, point);
        fault.spot = fault.spot.map(|spot| Spot { is_missing: true, ..spot });
        fault
    }

    pub fn showing(self, did: Vec<Point>, should: Vec<Point>) -> Fault {
        Fault { spot: self.spot.map(|spot| Spot { did, should, ..spot }), ..self }
    }
}
