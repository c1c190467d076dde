//! Each student's recursive file against their own non-recursive one: a page to project, which has
//! no names, marks or seed, and a table that has the keys.

use anyhow::Result;
use grader::{Probe, Status};
use serde_json::json;

use super::Files;
use crate::marks::{Mark, Marks, Outcome};
use crate::pair;
use crate::sheet::plain_csv;

const PAGE: &str = "comparison.html";
const TABLE: &str = "comparison.csv";
const HEADER: [&str; 12] = [
    "student",
    "counted",
    "rows",
    "cols",
    "rec_status",
    "rec_steps",
    "rec_stack_bytes",
    "rec_heap_bytes",
    "iter_status",
    "iter_steps",
    "iter_stack_bytes",
    "iter_heap_bytes",
];

struct Measure {
    title: &'static str,
    is_bytes: bool,
    of: fn(&Probe) -> u64,
}

const MEASURES: [Measure; 3] = [
    Measure { title: "Steps", is_bytes: false, of: |probe| probe.steps },
    Measure { title: "Stack", is_bytes: true, of: |probe| probe.stack_bytes },
    Measure { title: "Heap", is_bytes: true, of: |probe| probe.heap_bytes },
];

/// There are none unless both exercises of a [`pair`] are assigned.
pub fn files(marks: &Marks) -> Result<Files> {
    let Some(pair) = pair::find(&marks.intake.exercises) else { return Ok(Files::new()) };
    let exercises = pair.map(|at| marks.intake.exercises[at]);
    let suite = exercises[0].suite(marks.grader.seed());
    let grid = &suite.probes.cases.last().expect("a problem has probes").input;

    let (mut rows, mut counted, mut with_both) = (Vec::new(), Vec::new(), 0);
    for own in marks.by_student() {
        let both = pair.map(|at| &own[at]);
        let probes = passing_probe(both[0]).zip(passing_probe(both[1]));
        counted.extend(probes.map(<[Probe; 2]>::from));
        with_both += usize::from(both.iter().all(|mark| mark.submission().is_some()));
        let is_counted = if probes.is_some() { "yes" } else { "no" };
        let mut row = vec![
            own[0].student.key.clone(),
            is_counted.to_owned(),
            grid.rows().to_string(),
            grid.cols().to_string(),
        ];
        for mark in both {
            let probe = mark.report.as_ref().and_then(|report| report.probe);
            row.push(mark.own_outcome().name());
            row.extend(MEASURES.map(|measure| {
                probe.map_or_else(String::new, |probe| (measure.of)(&probe).to_string())
            }));
        }
        rows.push(row.try_into().expect("a cell for each heading"));
    }

    let charts = MEASURES.map(|Measure { title, is_bytes, of }| {
        let mut students: Vec<[u64; 2]> = counted.iter().map(|both| both.each_ref().map(of)).collect();
        students.sort_unstable(); // The roster's order would tell who is who.
        json!({
            "title": title,
            "isBytes": is_bytes,
            "spreads": ([0, 1].map(|side| spread(students.iter().map(|both| both[side]).collect()))),
            "students": students,
            "references": marks.references.map(|both| both.each_ref().map(of)),
        })
    });
    let page = pages::class::COMPARISON.showing(&json!({
        "exercises": exercises.map(|exercise| exercise.name),
        "grid": [grid.rows(), grid.cols()],
        "counted": counted.len(),
        "withBoth": with_both,
        "charts": charts,
    }))?;
    Ok(Files::from([(PAGE.to_owned(), page.into()), (TABLE.to_owned(), plain_csv(HEADER, &rows)?)]))
}

/// An override does not make a file's figures those of a right solution.
fn passing_probe(mark: &Mark) -> Option<Probe> {
    mark.report.as_ref().filter(|_| mark.own_outcome() == Outcome::Graded(Status::Passed))?.probe
}

/// The least, the three quartiles and the greatest. One that falls between two values is
/// interpolated, so the median of an even count is the mean of the middle two.
fn spread(mut values: Vec<u64>) -> Option<[f64; 5]> {
    values.sort_unstable();
    let last = values.len().checked_sub(1)?;
    Some([0.0, 0.25, 0.5, 0.75, 1.0].map(|share| {
        let place = share * last as f64;
        let [below, above] = [place.floor(), place.ceil()].map(|at| values[at as usize] as f64);
        below + (above - below) * place.fract()
    }))
}

#[cfg(test)]
mod tests {
    use super::spread;

    #[test]
    fn the_median_of_an_even_count_is_between_the_middle_two() {
        assert_eq!(spread(vec![40, 10, 30, 20]), Some([10.0, 17.5, 25.0, 32.5, 40.0]));
        assert_eq!([spread(vec![7]), spread(vec![])], [Some([7.0; 5]), None]);
    }
}
