//! A comparison in each output format.

use anyhow::Result;
use serde_json::{Map, Value, json};

use crate::Comparison;
use crate::measure::{Measure, RunStatus};
use crate::solution::Solution;

const HEADINGS: [&str; 8] =
    ["rows x cols", "agree", "solution", "steps", "stack", "heap", "time", "status"];

impl Comparison {
    pub fn text(&self) -> String {
        let table = self.table();
        let width = |column: usize| table.iter().map(|row| row[column].len()).max().unwrap_or(0);
        let line = |row: &[String; 8]| {
            let cells = row.iter().enumerate().map(|(column, cell)| match column {
                3..=6 => format!("{cell:>0$}", width(column)),
                _ => format!("{cell:0$}", width(column)),
            });
            cells.collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n"
        };
        let parts =
            [self.marks_text(), table.iter().map(line).collect(), paragraphs(self.conclusions())];
        parts.join("\n").trim_start().to_owned()
    }

    /// Each file's mark and its cause, as [`Comparison::text`] begins.
    pub fn marks_text(&self) -> String {
        paragraphs(self.headlines().into_iter().map(|headline| headline.text).collect())
    }

    pub fn json(&self) -> String {
        let by_solution = |value: fn(&Solution) -> Value| -> Map<_, _> {
            self.solutions()
                .map(|solution| (solution.role.key().to_owned(), value(solution)))
                .collect()
        };
        let document = json!({
            "format": 1,
            "runs": self.runs(),
            "files": by_solution(|solution| json!(solution.source.label)),
            "marks": by_solution(mark),
            "swapped": self.looks_swapped(),
            "growth": by_solution(|solution| json!(solution.growth)),
            "overflow_cols": self.overflow_cols,
            "conclusions": self.conclusions(),
        });
        format!("{document:#}\n")
    }

    /// It holds nothing of the users', so nothing needs quoting.
    pub fn csv(&self) -> String {
        let mut csv =
            "rows,cols,agree,solution,status,steps,stack_bytes,heap_bytes,nanos\n".to_owned();
        for (index, (rows, cols)) in self.sizes.iter().enumerate() {
            for solution in self.solutions() {
                let Measure { status, steps, stack_bytes, heap_bytes, nanos, .. } =
                    &solution.measures[index];
                let (agree, key) = (self.agrees_at(index), solution.role.key());
                csv += &format!(
                    "{rows},{cols},{agree},{key},{status},{steps},{stack_bytes},{heap_bytes},{nanos}\n"
                );
            }
        }
        csv
    }

    pub fn html(&self) -> Result<String> {
        let solutions = self.solutions().map(|solution| {
            let text = if solution.shows_source { Some(text::inert(&solution.source.text)) } else { None };
            json!({"key": solution.role.key(), "title": solution.title(), "file": solution.source.label, "text": text})
        });
        let replays = self.solutions().filter_map(|solution| {
            let shown = solution.replay.as_ref()?;
            Some(json!({"heading": solution.heading(shown.input), "replay": shown.replay, "title": solution.title_with_method(), "usual": shown.usual}))
        });
        Ok(pages::COMPARE.showing(&json!({
            "finding": self.main_result(),
            "leads": self.headlines(),
            "across": self.contest.across,
            "charted": self.contest.widening.len(),
            "conclusions": self.conclusions(),
            "runs": self.runs(),
            "solutions": solutions.collect::<Vec<_>>(),
            "table": self.table(),
            "replays": replays.collect::<Vec<_>>(),
        }))?)
    }

    fn runs(&self) -> Vec<Value> {
        let run = |(index, (rows, cols)): (usize, &(usize, usize))| {
            let mut run = json!({"rows": rows, "cols": cols, "agree": self.agrees_at(index)});
            for solution in self.solutions() {
                run[solution.role.key()] = json!(solution.measures[index]);
            }
            run
        };
        self.sizes.iter().enumerate().map(run).collect()
    }

    /// The headings, then a row for each solution that ran at each size.
    fn table(&self) -> Vec<[String; 8]> {
        let mut table = vec![HEADINGS.map(String::from)];
        for index in 0..self.sizes.len() {
            let agree = if self.agrees_at(index) { "yes" } else { "NO" };
            let mut first_cells = [self.size_text(index), agree.to_owned()];
            for solution in self
                .solutions()
                .filter(|solution| solution.measures[index].status != RunStatus::NotRun)
            {
                let (measure, [size, agree]) =
                    (&solution.measures[index], std::mem::take(&mut first_cells));
                table.push([
                    size,
                    agree,
                    solution.role.key().replace('_', " "),
                    text::number(measure.steps),
                    text::bytes(measure.stack_bytes),
                    text::bytes(measure.heap_bytes),
                    duration(measure.nanos),
                    measure.status.to_string(),
                ]);
            }
        }
        table
    }
}

fn mark(solution: &Solution) -> Value {
    json!(solution.report.as_ref().map(|report| {
        json!({"score": report.score, "max": report.max, "verdict": report.verdict, "cause": solution.cause()})
    }))
}

fn paragraphs(sentences: Vec<String>) -> String {
    sentences.iter().map(|sentence| text::wrap(sentence, 78).join("\n  ") + "\n").collect()
}

fn duration(nanos: u64) -> String {
    match nanos {
        0 => "-".to_owned(),
        1..1_000_000 => format!("{:.1} us", nanos as f64 / 1e3),
        _ => format!("{:.1} ms", nanos as f64 / 1e6),
    }
}
