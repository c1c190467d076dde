//! Where on the board each event of a run is.
//!
//! This only decides what a page draws, so it may guess.

use std::cmp::Reverse;
use std::collections::HashMap;

use problem::replay::{Lesson, Point};
use problem::{Grid, Problem};

use crate::layout::{Bounds, IndexLayout, area};
use crate::series::{AllSeries, NotedValue, SeriesKind, SeriesName};
use crate::table::{Sample, TableReader};

#[derive(Default)]
pub struct Positions {
    /// The name of the table that is shown.
    pub table: Option<String>,
    /// By event.
    pub points: HashMap<usize, Point>,
    pub fills: HashMap<usize, Vec<Fill>>,
    /// The events at which the run comes to a point to work on it, in order.
    pub visits: Vec<(usize, Point)>,
}

pub struct Fill {
    pub point: Point,
    pub value: i64,
    pub is_placeholder: bool,
}

impl Positions {
    pub fn find(
        problem: &dyn Problem,
        samples: &[Sample],
        readers: &[TableReader],
        input: &Grid,
        series: &AllSeries,
    ) -> Positions {
        let mut positions = Positions::default();
        let (Some(lesson), Some(sample)) = (problem.lesson(), samples.first()) else {
            return positions;
        };
        let bounds = lesson.bounds(input);
        // The longest series first.
        let mut placed: Vec<(&SeriesName, &[NotedValue], IndexLayout)> = Vec::new();
        for (name, noted_values) in series {
            let layout = match readers.iter().find(|reader| reader.name == *name) {
                Some(reader) => Some(reader.layout),
                None if name.kind == SeriesKind::Stored && !readers.is_empty() => None,
                None => guess(lesson, name, sample),
            };
            placed.extend(layout.map(|layout| (name, &noted_values[..], layout)));
        }
        placed.sort_by_key(|(_, noted_values, _)| Reverse(noted_values.len()));

        for &(_, noted_values, layout) in &placed {
            let whole_events = noted_values.iter().filter(|noted| noted.part.is_none());
            positions
                .points
                .extend(whole_events.filter_map(|noted| locate(noted, layout, &bounds)));
        }
        let of_kind = |kind| placed.iter().find(|(name, ..)| name.kind == kind);

        if let Some(&(_, noted_values, layout)) =
            of_kind(SeriesKind::Taken).or(of_kind(SeriesKind::Visited))
        {
            positions.visits =
                noted_values.iter().filter_map(|noted| locate(noted, layout, &bounds)).collect();
        }

        if let Some(reader) = readers.iter().find(|reader| series.contains_key(&reader.name)) {
            positions.show_table(reader, &series[&reader.name], input);
        } else if let Some(&(name, noted_values, layout)) =
            placed.iter().find(|(name, noted_values, _)| {
                name.kind == SeriesKind::Stored && has_numbers(noted_values)
            })
        {
            positions.show_unknown_table(name, noted_values, layout, &bounds);
        }
        positions
    }

    fn show_table(&mut self, reader: &TableReader, noted_values: &[NotedValue], input: &Grid) {
        let table = reader.table(noted_values, input);
        for (index, held) in table.cells.iter().enumerate() {
            let point = ((index / table.cols) as i64, (index % table.cols) as i64);
            for entry in held {
                let fill = Fill { point, value: entry.value, is_placeholder: entry.is_placeholder };
                self.fills.entry(noted_values[entry.time].event).or_default().push(fill);
            }
        }
        self.table = Some(reader.name.variable.clone());
    }

    fn show_unknown_table(
        &mut self,
        name: &SeriesName,
        noted_values: &[NotedValue],
        layout: IndexLayout,
        bounds: &Bounds,
    ) {
        for noted in noted_values {
            if let (Some((event, point)), Some(&value)) =
                (locate(noted, layout, bounds), noted.values.first())
            {
                let fill = Fill { point, value, is_placeholder: noted.part.is_some() };
                self.fills.entry(event).or_default().push(fill);
            }
        }
        self.table = Some(name.variable.clone());
    }
}

fn locate(noted: &NotedValue, layout: IndexLayout, bounds: &Bounds) -> Option<(usize, Point)> {
    Some((noted.event, layout.point(&noted.keys, bounds)?))
}

fn has_numbers(noted_values: &[NotedValue]) -> bool {
    noted_values.iter().any(|noted| !noted.values.is_empty())
}

/// The plainest layout under which a series covers the most of the sample.
fn guess(lesson: &dyn Lesson, name: &SeriesName, sample: &Sample) -> Option<IndexLayout> {
    let bounds = &lesson.bounds(sample.input);
    let noted_values: Vec<&NotedValue> = sample.series.get(name)?.iter().collect();
    // A list that is made with one item for each cell is a flat table.
    let made: Vec<_> = noted_values.iter().filter(|noted| noted.part.is_some()).collect();
    if made.len() == area(bounds) && made.iter().all(|noted| noted.keys.len() == 2) {
        return Some(IndexLayout::flat(1));
    }
    let first_key = usize::from(name.kind == SeriesKind::Stored);
    let mut plain = Vec::from(IndexLayout::pairs_from(first_key));
    if bounds.iter().all(|side| side.start > 0) {
        plain.extend(IndexLayout::pairs_from(first_key).map(IndexLayout::counted_from_zero));
    }
    let mut layouts: Vec<_> =
        plain.into_iter().map(|it| (it, it.coverage(&noted_values, bounds))).collect();
    // A run that fails shows too little to choose among more.
    let mut least_coverage = 1;
    if sample.answer.is_some() {
        layouts.extend(
            IndexLayout::candidates(&noted_values, bounds)
                .into_iter()
                .filter(|(it, _)| !it.is_flat()),
        );
        least_coverage = area(bounds).div_ceil(2);
    }
    // A list that is made anew in each call, such as a path, is no table with a row for each call.
    layouts.retain(|(layout, _)| name.kind != SeriesKind::Stored || !layout.uses(0));
    // Coverage alone can be fooled by a search that goes past the target. Its first point cannot.
    let first_points = lesson.first_points(sample.input);
    if !first_points.is_empty() {
        let first = noted_values.iter().find(|noted| noted.part.is_none())?;
        layouts.retain(|(layout, _)| {
            layout.point(&first.keys, bounds).is_some_and(|point| first_points.contains(&point))
        });
    }
    let (layout, coverage) = layouts.into_iter().min_by_key(|&(_, coverage)| Reverse(coverage))?;
    if coverage >= least_coverage { Some(layout) } else { None }
}
