//! Finds a solution's table among all that it stores, by its runs on the problem's samples.

use std::cmp::Reverse;
use std::collections::HashMap;

use problem::Grid;
use problem::pieces::Run;
use problem::replay::{Checker, Direction, Table, TableEntry};

use crate::layout::{Bounds, IndexLayout, area};
use crate::series::{self, AllSeries, NotedValue, SeriesKind, SeriesName};

/// A value with more numbers than this is searched only by its first ones.
const MAX_VALUES: usize = 5;

/// What a solution did on one input.
pub struct Sample<'a> {
    pub input: &'a Grid,
    pub series: AllSeries<'a>,
    pub answer: Option<&'a [i64]>,
}

impl<'a> Sample<'a> {
    pub fn of(run: &'a Run) -> Sample<'a> {
        let series = series::sort(&run.recording.events);
        Sample { input: &run.input, series, answer: run.result.as_deref().ok() }
    }
}

/// How to read a table out of any run of one solution.
#[derive(Clone)]
pub struct TableReader {
    pub name: SeriesName,
    pub layout: IndexLayout,
    pub direction: Direction,

    /// Which of a value's numbers is meant, as it may be a struct.
    position: usize,
    /// The lines that only fill the table to begin with.
    filling_lines: Vec<u32>,
}

impl TableReader {
    /// For each series that is a table on every sample, the reader that fits it best. The one
    /// to try first comes first.
    pub fn find(checker: &dyn Checker, samples: &[Sample]) -> Vec<TableReader> {
        let Some(first) = samples.first() else { return Vec::new() };
        let mut found = Vec::new();
        for (name, noted_values) in &first.series {
            let mut best: Option<(usize, TableReader)> = None;
            for reader in TableReader::candidates(name, noted_values, &bounds_of(first.input)) {
                let likenesses = samples.iter().map(|sample| reader.likeness(checker, sample));
                if let Some(likeness) = likenesses.sum()
                    && best.as_ref().is_none_or(|(most, _)| likeness > *most)
                {
                    best = Some((likeness, reader));
                }
            }
            found.extend(best);
        }
        found.sort_by_key(|(likeness, reader)| (reader.name.kind, Reverse(*likeness)));
        found.into_iter().map(|(_, reader)| reader).collect()
    }

    fn likeness(&self, checker: &dyn Checker, sample: &Sample) -> Option<usize> {
        let table = self.table(sample.series.get(&self.name)?, sample.input);
        // A result that differs from call to call depends on more than the cell.
        if self.name.kind == SeriesKind::Returned && table.cells.iter().any(|held| held.len() > 1) {
            return None;
        }
        checker.likeness(sample.input, &table, sample.answer)
    }

    fn candidates(
        name: &SeriesName,
        noted_values: &[NotedValue],
        bounds: &Bounds,
    ) -> Vec<TableReader> {
        let numbers = noted_values.iter().map(|noted| noted.values.len()).max().unwrap_or(0);
        let mut readers = Vec::new();
        if numbers == 0 || 2 * noted_values.len() < area(bounds) {
            return readers;
        }
        for position in 0..numbers.min(MAX_VALUES) {
            let filling_lines = filling_lines(noted_values, position, area(bounds));
            let worked_out: Vec<&NotedValue> =
                noted_values.iter().filter(|noted| !filling_lines.contains(&noted.line)).collect();
            for (layout, coverage) in IndexLayout::candidates(&worked_out, bounds) {
                if 2 * coverage < area(bounds) || name.kind.is_of_items() && layout.uses(position) {
                    continue;
                }
                for direction in [Direction::Forwards, Direction::Backwards] {
                    let (name, filling_lines) = (name.clone(), filling_lines.clone());
                    readers.push(TableReader { name, layout, direction, position, filling_lines });
                }
            }
        }
        readers
    }

    /// An entry's `time` is the index of its noted value.
    pub fn table(&self, noted_values: &[NotedValue], input: &Grid) -> Table {
        let bounds = bounds_of(input);
        let mut cells: Vec<Vec<TableEntry>> = vec![Vec::new(); input.area()];
        for (time, noted) in noted_values.iter().enumerate() {
            let (Some(index), Some(&value)) =
                (self.layout.index(&noted.keys, &bounds), noted.values.get(self.position))
            else {
                continue;
            };
            let is_new = cells[index].last().is_none_or(|last| match self.name.kind {
                SeriesKind::Returned => value != last.value,
                // Of all that are queued for one cell, the least is the one that counts.
                SeriesKind::Queued | SeriesKind::Taken => value < last.value,
                SeriesKind::Stored | SeriesKind::Visited => true,
            });
            if is_new {
                let is_placeholder = self.filling_lines.contains(&noted.line);
                cells[index].push(TableEntry { value, time, is_placeholder });
            }
        }
        Table { direction: self.direction, cols: input.cols(), cells }
    }
}

fn bounds_of(input: &Grid) -> Bounds {
    [0..input.rows() as i64, 0..input.cols() as i64]
}

/// The lines that write one and the same value to at least half as many places as there are cells.
fn filling_lines(noted_values: &[NotedValue], position: usize, cells: usize) -> Vec<u32> {
    let mut by_line: HashMap<u32, Vec<i64>> = HashMap::new();
    for noted in noted_values {
        by_line.entry(noted.line).or_default().extend(noted.values.get(position));
    }
    by_line
        .retain(|_, values| 2 * values.len() >= cells && values.iter().all(|&it| it == values[0]));
    by_line.into_keys().collect()
}

#[cfg(test)]
mod tests {
    use problem::replay::{Lesson, Point};
    use problem::{Case, Problem};
    use problems::EXERCISES;
    use rstest::rstest;

    use super::*;

    /// From a cell and the input's rows and columns to the indices that it is kept under.
    type Indices = fn(Point, Point) -> Vec<i64>;

    fn checked_problems() -> impl Iterator<Item = (&'static dyn Problem, &'static dyn Lesson)> {
        let lessons = EXERCISES.iter().filter_map(|it| Some((it.problem, it.problem.lesson()?)));
        lessons.filter(|(_, lesson)| lesson.checker().is_some())
    }

    /// Each value is kept in a struct, after its row.
    fn sample<'a>(case: &'a Case, values: &[(Point, i64)], indices: Indices) -> Sample<'a> {
        let size = (case.input.rows() as i64, case.input.cols() as i64);
        let noted = |&(point, value): &(Point, i64)| {
            let keys = [vec![0], indices(point, size)].concat();
            NotedValue { event: 0, line: 1, keys, values: vec![point.0, value], part: None }
        };
        let name = SeriesName {
            kind: SeriesKind::Stored,
            variable: "table".to_owned(),
            field: String::new(),
        };
        let series = AllSeries::from([(name, values.iter().map(noted).collect())]);
        Sample { input: &case.input, series, answer: Some(&case.expected) }
    }

    fn cases(problem: &dyn Problem, lesson: &dyn Lesson) -> Vec<Case> {
        lesson.samples().into_iter().map(|input| Case::new(problem, input)).collect()
    }

    #[rstest]
    #[case::plain(|(row, col), _| vec![row, col])]
    #[case::transposed(|(row, col), _| vec![col, row])]
    #[case::from_one(|(row, col), _| vec![row + 1, col + 1])]
    #[case::mirrored(|(row, col), (_, cols)| vec![row, cols - 1 - col])]
    #[case::flat(|(row, col), (_, cols)| vec![row * cols + col])]
    #[case::flat_by_columns(|(row, col), (rows, _)| vec![col * rows + row])]
    #[case::flat_with_a_border(|(row, col), (_, cols)| vec![(row + 2) * (cols + 4) + col + 2])]
    fn a_table_is_read_whatever_its_layout(
        #[case] indices: Indices,
        #[values(Direction::Forwards, Direction::Backwards)] direction: Direction,
    ) {
        for (problem, lesson) in checked_problems() {
            let cases = cases(problem, lesson);
            let truth = |case| lesson.scene(case, None, direction).right_values;
            let samples: Vec<_> = cases.iter().map(|it| sample(it, &truth(it), indices)).collect();
            let [reader] = &TableReader::find(lesson.checker().unwrap(), &samples)[..] else {
                panic!("no reading for {}", problem.signature())
            };
            let table = reader.table(&samples[0].series[&reader.name], &cases[0].input);
            assert_eq!(table.direction, direction);
            for ((row, col), value) in truth(&cases[0]) {
                assert_eq!(table.last((row as usize, col as usize)).unwrap().value, value);
            }
        }
    }

    #[rstest]
    #[case::a_copy_of_the_input(|input: &Grid, row, col| input[(row, col)])]
    #[case::steps_from_the_corner(|_: &Grid, row, col| (row + col) as i64)]
    #[case::a_constant(|_: &Grid, _, _| 2)]
    fn other_tables_are_not_taken_for_it(#[case] value: fn(&Grid, usize, usize) -> i64) {
        for (problem, lesson) in checked_problems() {
            let cases = cases(problem, lesson);
            let values = |input: &Grid| -> Vec<_> {
                let cells = (0..input.area()).map(|at| (at / input.cols(), at % input.cols()));
                cells.map(|(row, col)| ((row as i64, col as i64), value(input, row, col))).collect()
            };
            let plain: Indices = |(row, col), _| vec![row, col];
            let samples: Vec<_> =
                cases.iter().map(|it| sample(it, &values(&it.input), plain)).collect();
            assert!(TableReader::find(lesson.checker().unwrap(), &samples).is_empty());
        }
    }
}
