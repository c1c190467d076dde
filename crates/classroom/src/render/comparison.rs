//! Each student's recursive file against their own non-recursive one: a page to project, which has
//! no names, marks or seed, and a table that has the keys.

use anyhow::Result;
use grader::Probe;
use serde_json::json;

use super::Files;
use crate::marking::ClassMarks;
use crate::marking::pair;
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

struct Chart {
    title: &'static str,
    is_bytes: bool,
    of: fn(&Probe) -> u64,
}

const CHARTS: [Chart; 3] = [
    Chart { title: "Steps", is_bytes: false, of: |probe| probe.steps },
    Chart { title: "Stack", is_bytes: true, of: |probe| probe.stack_bytes },
    Chart { title: "Heap", is_bytes: true, of: |probe| probe.heap_bytes },
];

/// There are none unless both exercises of a [`pair`] are assigned.
pub fn files(marks: &ClassMarks) -> Result<Files> {
    let Some(pair) = pair::find(&marks.matched.exercises) else { return Ok(Files::new()) };
    let exercises = pair.map(|at| marks.matched.exercises[at]);
    let suite = exercises[0].suite(marks.grader.seed());
    let grid = &suite.probes.cases.last().expect("a problem has probes").input;

    let (mut rows, mut counted, mut with_both) = (Vec::new(), Vec::new(), 0);
    for own in marks.by_student() {
        let both = pair.map(|at| &own[at]);
        let probes = pair::measures(both.map(|mark| mark.attempt().report.as_deref()));
        counted.extend(probes);
        with_both += usize::from(both.iter().all(|mark| mark.submission().is_some()));
        let is_counted = if probes.is_some() { "yes" } else { "no" };
        let mut row = vec![
            own[0].student.key.clone(),
            is_counted.to_owned(),
            grid.rows().to_string(),
            grid.cols().to_string(),
        ];
        for mark in both {
            let probe = mark.attempt().report.as_ref().and_then(|report| report.probe);
            row.push(mark.own_status().name());
            row.extend(CHARTS.map(|chart| {
                probe.map_or_else(String::new, |probe| (chart.of)(&probe).to_string())
            }));
        }
        rows.push(row.try_into().expect("a cell for each heading"));
    }

    let charts = CHARTS.map(|Chart { title, is_bytes, of }| {
        let mut students: Vec<[u64; 2]> = counted.iter().map(|both| both.each_ref().map(of)).collect();
        students.sort_unstable(); // The roster's order would tell who is who.
        json!({
            "title": title,
            "isBytes": is_bytes,
            "medians": ([0, 1].map(|side| median(students.iter().map(|both| both[side] as f64).collect()))),
            "students": students,
            "references": marks.references.map(|both| both.each_ref().map(of)),
        })
    });
    let page = pages::class::COMPARISON.showing(&json!({
        "finding": main_result(&counted),
        "exercises": exercises.map(|exercise| exercise.name),
        "grid": [grid.rows(), grid.cols()],
        "counted": counted.len(),
        "withBoth": with_both,
        "charts": charts,
    }))?;
    Ok(Files::from([(PAGE.to_owned(), page.into()), (TABLE.to_owned(), plain_csv(HEADER, &rows)?)]))
}

/// The main result, in one sentence. It gives the medians of the students' own ratios.
fn main_result(counted: &[[Probe; 2]]) -> String {
    let ratio = |of: fn(&Probe) -> u64| {
        let ratios = counted.iter().map(|[rec, iter]| of(rec) as f64 / of(iter).max(1) as f64);
        let ratio = median(ratios.collect())?;
        Some(if ratio < 10.0 { format!("{ratio:.1}") } else { text::number(ratio.round() as u64) })
    };
    match (ratio(|probe| probe.steps), ratio(|probe| probe.stack_bytes)) {
        (Some(steps), Some(stack)) => format!(
            "For a typical student, the recursive file takes {steps} times as many steps as the non-recursive one, and {stack} times as much stack."
        ),
        _ => "No student has two files that can be compared yet.".to_owned(),
    }
}

fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    let last = values.len().checked_sub(1)?;
    Some(values[last / 2].midpoint(values[values.len() / 2]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_of_an_even_count_is_between_the_middle_two() {
        assert_eq!(median(vec![40.0, 10.0, 30.0, 20.0]), Some(25.0));
        assert_eq!([median(vec![7.0]), median(vec![])], [Some(7.0), None]);
    }

    #[test]
    fn one_odd_student_does_not_move_the_main_result() {
        let probe = |steps, stack_bytes| Probe { steps, stack_bytes, heap_bytes: 0 };
        let class = [120, 150, 90_000].map(|steps| [probe(steps, 32_000), probe(100, 400)]);
        let words = main_result(&class);
        assert!(words.contains("1.5 times as many steps") && words.contains("80 times"), "{words}");
    }
}
