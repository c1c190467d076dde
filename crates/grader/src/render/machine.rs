//! Reports for programs.

use serde::Serialize;
use serde_json::json;

use super::plain_details;
use crate::{Check, Report, Status};

pub fn json(reports: &[Report], seed: u64) -> String {
    #[derive(Serialize)]
    struct Document<'a> {
        format: u32,
        seed: u64,
        exercises: &'a [Report],
    }
    serde_json::to_string_pretty(&Document { format: 1, seed, exercises: reports })
        .unwrap_or_default()
        + "\n"
}

/// A `results.json`, with `notes` above the tests. All output is marked as text, never HTML.
pub fn gradescope(reports: &[Report], notes: &str) -> String {
    let tests = reports.iter().flat_map(|report| {
        let explained = report.checks.iter().position(|check| !check.passed);
        report.checks.iter().enumerate().map(move |(index, check)| {
            json!({
                "name": format!("{}: {}", report.name, check.name),
                "score": check.score,
                "max_score": check.max,
                "status": if check.passed { "passed" } else { "failed" },
                "output": if explained == Some(index) { plain_details(report) } else { check.message.clone() },
                "output_format": "text",
                "visibility": "visible",
            })
        })
    });
    let marks = reports.iter().map(|report| {
        format!("{}: {}/{}, {}\n", report.name, report.score, report.max, report.verdict.words())
    });
    let results = json!({
        "score": reports.iter().map(|report| report.score).sum::<u32>(),
        "output": format!("{notes}{}", marks.collect::<String>()),
        "output_format": "text",
        "visibility": "visible",
        "tests": tests.collect::<Vec<_>>(),
    });
    format!("{results:#}\n")
}

/// A suite for each exercise, and a test for each check.
pub fn junit(reports: &[Report]) -> String {
    let suite = |report: &Report| {
        let element = if report.status == Status::GraderError { "error" } else { "failure" };
        let lost = |check: &&Check| check.score < check.max;
        let case = |check: &Check| {
            let result = if lost(&check) {
                format!(
                    "<{element} message=\"{}\">{}</{element}>",
                    xml(&check.message),
                    xml(&plain_details(report))
                )
            } else {
                String::new()
            };
            format!(
                "    <testcase classname=\"{}\" name=\"{}\">{result}</testcase>\n",
                report.name, check.name
            )
        };
        let (tests, lost) = (report.checks.len(), report.checks.iter().filter(lost).count());
        let (errors, failures) = if element == "error" { (lost, 0) } else { (0, lost) };
        let cases: String = report.checks.iter().map(case).collect();
        format!(
            "  <testsuite name=\"{}\" tests=\"{tests}\" failures=\"{failures}\" errors=\"{errors}\">\n{cases}  </testsuite>\n",
            report.name
        )
    };
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n{}</testsuites>\n",
        reports.iter().map(suite).collect::<String>()
    )
}

fn xml(text: &str) -> String {
    let escaped = text::inert(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;");
    escaped.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}") // XML has no way to write these.
}
