//! A comparison in each output format.

use anyhow::Result;
use serde_json::{Map, Value, json};

use crate::measure::{Measure, NOT_RUN};
use crate::{Comparison, Line};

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
        let sentences = self
            .conclusions()
            .into_iter()
            .map(|sentence| text::wrap(&sentence, 78).join("\n  ") + "\n");
        table.iter().map(line).chain(["\n".to_owned()]).chain(sentences).collect()
    }

    pub fn json(&self) -> String {
        let by_line = |value: fn(&Line) -> Value| -> Map<_, _> {
            self.lines.iter().map(|line| (line.role.key().to_owned(), value(line))).collect()
        };
        let document = json!({
            "format": 1,
            "runs": self.runs(),
            "files": by_line(|line| json!(line.source.label)),
            "growth": by_line(|line| json!(line.growth)),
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
            for line in &self.lines {
                let Measure { status, steps, stack_bytes, heap_bytes, nanos, .. } =
                    &line.measures[index];
                let (agree, key) = (self.agrees_at(index), line.role.key());
                csv += &format!(
                    "{rows},{cols},{agree},{key},{status},{steps},{stack_bytes},{heap_bytes},{nanos}\n"
                );
            }
        }
        csv
    }

    pub fn html(&self) -> Result<String> {
        let solutions = self.lines.iter().map(|Line { role, source, .. }| {
            json!({"key": role.key(), "title": role.title(), "file": source.label, "text": source.text})
        });
        Ok(pages::COMPARE.showing(&json!({
            "conclusions": self.conclusions(),
            "runs": self.runs(),
            "solutions": solutions.collect::<Vec<_>>(),
            "table": self.table(),
            "replays": self.replays,
        }))?)
    }

    fn runs(&self) -> Vec<Value> {
        let run = |(index, (rows, cols)): (usize, &(usize, usize))| {
            let mut run = json!({"rows": rows, "cols": cols, "agree": self.agrees_at(index)});
            for line in &self.lines {
                run[line.role.key()] = json!(line.measures[index]);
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
            let mut lead = [self.size_text(index), agree.to_owned()];
            for line in self.lines.iter().filter(|line| line.measures[index].status != NOT_RUN) {
                let (measure, [size, agree]) = (&line.measures[index], std::mem::take(&mut lead));
                table.push([
                    size,
                    agree,
                    line.role.key().replace('_', " "),
                    text::number(measure.steps),
                    text::bytes(measure.stack_bytes),
                    text::bytes(measure.heap_bytes),
                    duration(measure.nanos),
                    measure.status.clone(),
                ]);
            }
        }
        table
    }
}

fn duration(nanos: u64) -> String {
    match nanos {
        0 => "-".to_owned(),
        1..1_000_000 => format!("{:.1} us", nanos as f64 / 1e3),
        _ => format!("{:.1} ms", nanos as f64 / 1e6),
    }
}
