//! Where on the board each event of a run is.
//!
//! This is only for the eye, so it may guess where a clue may not.

use std::cmp::Reverse;
use std::collections::HashMap;

use problems::replay::{Cell, Lesson, Point};
use problems::{Grid, Problem};

use crate::layout::{Field, Layout, area};
use crate::series::{AllSeries, Fact, Kind, Name};
use crate::table::{Reading, Sample};

#[derive(Default)]
pub struct Tracks {
    /// The name of the table that is shown.
    pub table: Option<String>,
    /// By event.
    pub points: HashMap<usize, Point>,
    pub fills: HashMap<usize, Vec<Fill>>,
    /// The events at which the run comes to a point to work on it, in order.
    pub visits: Vec<(usize, Point)>,
    /// Whether those events take the points from a stack or a queue.
    takes_points: bool,
}

pub struct Fill {
    pub point: Point,
    pub value: i64,
    pub is_placeholder: bool,
}

impl Tracks {
    pub fn find(
        problem: &dyn Problem,
        samples: &[Sample],
        readings: &[Reading],
        input: &Grid,
        series: &AllSeries,
    ) -> Tracks {
        let mut tracks = Tracks::default();
        let (Some(lesson), Some(sample)) = (problem.lesson(), samples.first()) else {
            return tracks;
        };
        let field = lesson.field(input);
        // The longest series first.
        let mut placed: Vec<(&Name, &[Fact], Layout)> = Vec::new();
        for (name, facts) in series {
            let layout = match readings.iter().find(|reading| reading.name == *name) {
                Some(reading) => Some(reading.layout),
                None if name.kind == Kind::Stored && !readings.is_empty() => None,
                None => guess(lesson, name, sample),
            };
            placed.extend(layout.map(|layout| (name, &facts[..], layout)));
        }
        placed.sort_by_key(|(_, facts, _)| Reverse(facts.len()));

        for &(_, facts, layout) in &placed {
            let whole_events = facts.iter().filter(|fact| fact.part.is_none());
            tracks.points.extend(whole_events.filter_map(|fact| locate(fact, layout, &field)));
        }
        let of_kind = |kind| placed.iter().find(|(name, ..)| name.kind == kind);
        tracks.takes_points = of_kind(Kind::Taken).is_some();
        if let Some(&(_, facts, layout)) = of_kind(Kind::Taken).or(of_kind(Kind::Visited)) {
            tracks.visits = facts.iter().filter_map(|fact| locate(fact, layout, &field)).collect();
        }

        if let Some(reading) = readings.iter().find(|reading| series.contains_key(&reading.name)) {
            tracks.show_table(reading, &series[&reading.name], input);
        } else if let Some(&(name, facts, layout)) =
            placed.iter().find(|(name, facts, _)| name.kind == Kind::Stored && has_numbers(facts))
        {
            tracks.show_unknown_table(name, facts, layout, &field);
        }
        tracks
    }

    /// The cell that a search is working on at this event.
    pub fn taken_before(&self, event: usize) -> Option<Cell> {
        self.taken().rfind(|&(taken_at, _)| taken_at <= event).map(|(_, cell)| cell)
    }

    /// The first event, from `earliest` on, at which a search starts to work on this cell.
    pub fn next_taken(&self, cell: Cell, earliest: usize) -> Option<usize> {
        self.taken()
            .find(|&(event, taken)| taken == cell && event >= earliest)
            .map(|(event, _)| event)
    }

    fn taken(&self) -> impl DoubleEndedIterator<Item = (usize, Cell)> {
        let visits = if self.takes_points { &self.visits[..] } else { &[] };
        visits.iter().filter_map(|&(event, (row, col))| {
            Some((event, (usize::try_from(row).ok()?, usize::try_from(col).ok()?)))
        })
    }

    fn show_table(&mut self, reading: &Reading, facts: &[Fact], input: &Grid) {
        let table = reading.table(facts, input);
        for (index, held) in table.cells.iter().enumerate() {
            let point = ((index / table.cols) as i64, (index % table.cols) as i64);
            for entry in held {
                let fill = Fill { point, value: entry.value, is_placeholder: entry.is_placeholder };
                self.fills.entry(facts[entry.time].event).or_default().push(fill);
            }
        }
        self.table = Some(reading.name.variable.clone());
    }

    fn show_unknown_table(&mut self, name: &Name, facts: &[Fact], layout: Layout, field: &Field) {
        for fact in facts {
            if let (Some((event, point)), Some(&value)) =
                (locate(fact, layout, field), fact.values.first())
            {
                let fill = Fill { point, value, is_placeholder: fact.part.is_some() };
                self.fills.entry(event).or_default().push(fill);
            }
        }
        self.table = Some(name.variable.clone());
    }
}

fn locate(fact: &Fact, layout: Layout, field: &Field) -> Option<(usize, Point)> {
    Some((fact.event, layout.point(&fact.keys, field)?))
}

fn has_numbers(facts: &[Fact]) -> bool {
    facts.iter().any(|fact| !fact.values.is_empty())
}

/// The plainest layout under which a series covers the most of the sample.
fn guess(lesson: &dyn Lesson, name: &Name, sample: &Sample) -> Option<Layout> {
    let field = &lesson.field(sample.input);
    let facts: Vec<&Fact> = sample.series.get(name)?.iter().collect();
    // A list that is made with one item for each cell is a flat table.
    let made: Vec<_> = facts.iter().filter(|fact| fact.part.is_some()).collect();
    if made.len() == area(field) && made.iter().all(|fact| fact.keys.len() == 2) {
        return Some(Layout::flat(1));
    }
    let first_key = usize::from(name.kind == Kind::Stored);
    let mut plain = Vec::from(Layout::pairs_from(first_key));
    if field.iter().all(|side| side.start > 0) {
        plain.extend(Layout::pairs_from(first_key).map(Layout::counted_from_zero));
    }
    let mut layouts: Vec<_> =
        plain.into_iter().map(|it| (it, it.coverage(&facts, field))).collect();
    // A run that fails shows too little to choose among more.
    let mut least_coverage = 1;
    if sample.answer.is_some() {
        layouts
            .extend(Layout::candidates(&facts, field).into_iter().filter(|(it, _)| !it.is_flat()));
        least_coverage = area(field).div_ceil(2);
    }
    // A list that is made anew in each call, such as a path, is no table with a row for each call.
    layouts.retain(|(layout, _)| name.kind != Kind::Stored || !layout.uses(0));
    // Coverage alone can be fooled by a search that goes past the target. Its first point cannot.
    let first_points = lesson.first_points(sample.input);
    if !first_points.is_empty() {
        let first = facts.iter().find(|fact| fact.part.is_none())?;
        layouts.retain(|(layout, _)| {
            layout.point(&first.keys, field).is_some_and(|point| first_points.contains(&point))
        });
    }
    let (layout, coverage) = layouts.into_iter().min_by_key(|&(_, coverage)| Reverse(coverage))?;
    (coverage >= least_coverage).then_some(layout)
}
