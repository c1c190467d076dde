//! The square that each turn of a search is on, however the solution counts its squares.

use problem::pieces::{Action, Event, Run, Search, Turn};
use problem::replay::Point;

use crate::Trip;

/// An endless search shows all that it has to show before this many turns.
const MOST_TURNS: usize = 2_000;

/// From two of a solution's numbers to a square. A search that goes backwards is turned round.
type Counting = fn(Point, Trip) -> Point;

const COUNTINGS: [Counting; 6] = [
    |square, _| square,
    |(x, y), _| (x.saturating_add(1), y.saturating_add(1)),
    // The steps that are made, and those that are left.
    |(x, y), trip| (x.saturating_add(trip.x), y.saturating_add(trip.y)),
    |(x, y), trip| (trip.a.saturating_sub(x), trip.b.saturating_sub(y)),
    |(x, y), trip| ((trip.a + trip.x).saturating_sub(x), (trip.b + trip.y).saturating_sub(y)),
    |(y, x), _| (x, y),
];

pub struct Walk<'a> {
    pub run: &'a Run<'a>,
    pub search: Search<'a>,
    /// Whether all of its turns are read.
    pub is_whole: bool,
    pub start: Point,
    pub target: Point,
    /// Where a square's two numbers are among an item's. In a whole path, they are the last two.
    place: Option<usize>,
    counting: Counting,
}

impl<'a> Walk<'a> {
    /// There are none unless the squares of the search can be found.
    pub fn of_all(runs: &'a [Run<'a>]) -> Vec<Walk<'a>> {
        let mut walks = Vec::new();
        for run in runs {
            if let Some(mut search) = Search::of(run) {
                let is_whole = search.turns.len() <= MOST_TURNS;
                search.turns.truncate(MOST_TURNS);
                let trip = Trip::of(&run.input);
                walks.push(Walk {
                    run,
                    search,
                    is_whole,
                    start: (trip.x, trip.y),
                    target: (trip.a, trip.b),
                    place: None,
                    counting: COUNTINGS[0],
                });
            }
        }
        let mut best = None;
        for place in [Some(0), Some(1), Some(2), Some(3), None] {
            for (number, counting) in COUNTINGS.into_iter().enumerate() {
                walks.iter_mut().for_each(|walk| (walk.place, walk.counting) = (place, counting));
                let fit = (
                    walks.iter().map(Walk::steps).sum::<usize>(),
                    walks
                        .iter()
                        .filter(|it| it.starts_rightly() && (number < 5 || it.has_swapped_target()))
                        .count(),
                );
                let has_squares = walks.iter().all(|walk| {
                    walk.search
                        .turns
                        .iter()
                        .all(|turn| turn.numbers.len() >= place.unwrap_or(0) + 2)
                });
                if has_squares && fit != (0, 0) && best.is_none_or(|(most, _, _)| fit > most) {
                    best = Some((fit, place, counting));
                }
            }
        }
        let Some((_, place, counting)) = best else { return Vec::new() };
        walks.iter_mut().for_each(|walk| (walk.place, walk.counting) = (place, counting));
        // The target is an argument too, and never moves.
        let stands_still = |walk: &Walk| {
            walk.search.turns.len() > 2
                && walk.steps() == 0
                && walk.search.turns.iter().all(|it| it.numbers == walk.search.turns[0].numbers)
        };
        walks.retain(|walk| !walk.search.turns.is_empty() && !stands_still(walk));
        walks
    }

    fn has_swapped_target(&self) -> bool {
        let numbers = &self.search.turns[0].numbers;
        !numbers.windows(2).any(|pair| pair == [self.target.0, self.target.1])
            || self.target.0 == self.target.1
    }

    /// How many moves are one step right or up.
    fn steps(&self) -> usize {
        let moves = self.search.turns.iter().flat_map(|turn| {
            self.next(turn).into_iter().map(move |(_, to)| (self.square(turn), to))
        });
        moves.filter(|&(from, to)| is_a_step(from, to)).count()
    }

    pub fn starts_rightly(&self) -> bool {
        self.search.turns.first().is_some_and(|turn| self.square(turn) == self.start)
    }

    fn pair_in(&self, numbers: &[i64]) -> [i64; 2] {
        let place = self.place.unwrap_or(numbers.len().saturating_sub(2));
        [place, place + 1].map(|at| numbers.get(at).copied().unwrap_or(0))
    }

    fn square_of(&self, numbers: &[i64]) -> Point {
        (self.counting)(self.pair_in(numbers).into(), Trip::of(&self.run.input))
    }

    /// A turn's square, as the solution counts it.
    pub fn own_numbers(&self, turn: &Turn) -> [i64; 2] {
        self.pair_in(&turn.numbers)
    }

    pub fn square(&self, turn: &Turn) -> Point {
        self.square_of(&turn.numbers)
    }

    /// The squares that a turn goes on to, each after its event.
    pub fn next(&self, turn: &Turn) -> Vec<(usize, Point)> {
        turn.next
            .iter()
            .map(|&event| (event, self.square_of(self.search.numbers_of(self.run, event))))
            .collect()
    }

    pub fn events(&self, turn: &Turn) -> impl DoubleEndedIterator<Item = (usize, &Event<'a>)> {
        turn.events.iter().map(|&index| (index, &self.run.events()[index]))
    }

    /// What a call returns.
    pub fn result(&self, turn: &Turn) -> Option<i64> {
        let (_, end) = self
            .events(turn)
            .next_back()
            .filter(|_| self.search.is_recursive && turn.is_finished)?;
        end.number()
    }

    /// The line that decides a test. That is in a helper, if the test only calls one.
    pub fn line_of_test(&self, test: usize) -> u32 {
        let before = &self.run.events()[test.saturating_sub(1)];
        let is_helper = before.action() == Action::Return
            && before.site.name != self.search.name
            && before.value.as_deref().is_some_and(|it| it == "true" || it == "false");
        if is_helper { before.line() } else { self.run.line_of(test) }
    }
}

pub fn is_a_step(from: Point, to: Point) -> bool {
    [(1, 0), (0, 1)].contains(&(to.0.saturating_sub(from.0), to.1.saturating_sub(from.1)))
}
