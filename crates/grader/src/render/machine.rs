//! Reports for programs.

use std::time::Duration;

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{plain_details, sections};
use crate::{Points, Report, Status};

/// Gradescope's word for results that students see at once.
pub const VISIBLE: &str = "visible";

pub fn json(reports: &[Report], seed: u64) -> String {
    #[derive(Serialize)]
    struct Document<'a> {
        format: u32,
        seed: u64,
        exercises: &'a [Report],
    }
    serde_json::to_string_pretty(&Document { format: 1, seed, exercises: reports })
        .expect("a report is plain data")
        + "\n"
}

/// A `results.json`, with `notes` above the tests. All output is marked as text, never HTML.
/// `visibility` is Gradescope's word for when students see the marks.
pub fn gradescope(reports: &[Report], notes: &str, visibility: &str) -> String {
    let is_held_back = visibility != VISIBLE;
    let (mut output, mut statuses) = (notes.to_owned(), Map::new());
    for report in reports {
        statuses.insert(report.name.clone(), report.status.name().into());
        // Students always see this text, so it must not give the mark away.
        if is_held_back {
            output += &receipt(report);
            continue;
        }
        output += &match report.status {
            Status::GraderError => format!("{}: not marked\n", report.name),
            _ => format!(
                "{}: {}/{}, {}\n",
                report.name,
                report.score,
                report.max,
                report.verdict.words()
            ),
        };
        output += &doubt(report);
    }
    let mut rows = Vec::from_iter(reports.iter().flat_map(gradescope_rows));
    for row in &mut rows {
        row["visibility"] = visibility.into();
    }
    let marked = reports.iter().filter(|report| report.status != Status::GraderError);
    let results = json!({
        "score": marked.map(|report| report.score).sum::<Points>(),
        "output": output,
        "output_format": "text",
        "visibility": VISIBLE,
        "tests": rows,
        "extra_data": {"statuses": statuses},
    });
    format!("{results:#}\n")
}

fn doubt(report: &Report) -> String {
    let Some(doubt) = &report.doubt else { return String::new() };
    format!("Ask a teacher to look at this mark: {doubt}.\n")
}

/// What a student must know at once, as it would cost them every point. It tells nothing of the tests.
fn receipt(report: &Report) -> String {
    let state = match report.status {
        Status::Passed | Status::Failed => {
            "your file compiles. Your instructor chooses when you see its mark.".to_owned()
        }
        Status::NotStarted => "there is no solution, so it will get 0.".to_owned(),
        Status::CompileError => {
            format!("your file does not compile, so it will get 0.\n{}", sections::errors(report))
        }
        Status::GraderError => {
            "not marked. Submit again, and tell your instructor if it happens twice.".to_owned()
        }
    };
    format!("{}: {state}\n", report.name)
}

/// Their scores add up to the mark.
fn gradescope_rows(report: &Report) -> Vec<Value> {
    let row = |name: &str, score: Points, max: u32, passed: bool, output: &str| {
        json!({
            "name": format!("{}: {name}", report.name),
            "score": score,
            "max_score": max,
            "status": if passed { "passed" } else { "failed" },
            "output": output,
            "output_format": "text",
        })
    };
    let message = report.review.as_ref().or(report.message.as_ref()).map_or("", String::as_str);
    match report.status {
        Status::NotStarted => {
            return vec![row("no solution", Points::ZERO, report.max, false, message)];
        }
        Status::GraderError => {
            let output = format!(
                "This file could not be marked, so this 0 is not your mark. Submit again, and tell your instructor if it happens twice.\n\n{message}"
            );
            return vec![row("not marked", Points::ZERO, report.max, false, &output)];
        }
        Status::Passed | Status::Failed | Status::CompileError => {}
    }
    let explained = report.checks.iter().position(|check| !check.passed);
    let mut rows = Vec::new();
    for (index, check) in report.checks.iter().enumerate() {
        let output = if explained == Some(index) {
            doubt(report) + &plain_details(report)
        } else {
            check.message.clone()
        };
        rows.push(row(&check.name, check.score, check.max, check.passed, &output));
    }
    if let Some(cap) = &report.cap {
        rows.push(row(
            &format!("cap ({})", cap.name),
            Points::ZERO - cap.lost,
            0,
            false,
            &cap.message,
        ));
    }
    rows
}

/// A suite for each exercise, and a test for each check.
pub fn junit(reports: &[Report]) -> String {
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites time=\"{}\">\n{}</testsuites>\n",
        seconds(reports.iter().map(|report| report.took).sum()),
        reports.iter().map(junit_suite).collect::<String>()
    )
}

fn junit_suite(report: &Report) -> String {
    let (name, tests) = (&report.name, report.checks.len());
    // The checks are not timed apart, but some readers only add up the tests' times.
    let time = seconds(report.took.div_f64(tests.max(1) as f64));
    let (mut cases, mut failures, mut errors, mut skipped) = (String::new(), 0, 0, 0);
    for check in &report.checks {
        let explained = |element| {
            let [message, details] = [&check.message, &plain_details(report)].map(|text| xml(text));
            format!("<{element} message=\"{message}\">{details}</{element}>")
        };
        let result = match report.status {
            Status::NotStarted => {
                skipped += 1;
                "<skipped message=\"not started\"/>".to_owned()
            }
            _ if check.score == Points::whole(check.max) => String::new(),
            Status::GraderError => {
                errors += 1;
                explained("error")
            }
            _ => {
                failures += 1;
                explained("failure")
            }
        };
        cases += &format!(
            "    <testcase classname=\"{name}\" name=\"{}\" time=\"{time}\">{result}</testcase>\n",
            check.name
        );
    }
    format!(
        "  <testsuite name=\"{name}\" tests=\"{tests}\" failures=\"{failures}\" errors=\"{errors}\" skipped=\"{skipped}\" time=\"{}\">\n{cases}  </testsuite>\n",
        seconds(report.took)
    )
}

fn seconds(time: Duration) -> String {
    format!("{:.3}", time.as_secs_f64())
}

fn xml(text: &str) -> String {
    let escaped = text::inert(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;");
    escaped.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}") // XML has no way to write these.
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(name: &str, status: &str, score: u32, cap: Value) -> Report {
        let check = |name, score| json!({"name": name, "passed": score == 50, "score": score, "max": 50, "message": ""});
        let report = json!({
            "name": name, "status": status, "score": score, "max": 100, "cap": cap,
            "checks": [check("correctness", 50), check("technique", 30)],
            "steps": 0, "verdict": "wrong-technique", "file": "", "budget_percent": 0,
        });
        serde_json::from_value(report).unwrap()
    }

    #[test]
    fn gradescopes_rows_add_up_with_a_cap_and_a_fault() {
        let cap = json!({"name": "missed-idea", "lost": 30, "message": "held to half"});
        let reports =
            [report("a", "failed", 50, cap), report("b", "grader-error", 80, Value::Null)];
        let results: Value = serde_json::from_str(&gradescope(&reports, "", VISIBLE)).unwrap();
        let rows = results["tests"].as_array().unwrap();
        let column = |field: &str| Value::from_iter(rows.iter().map(|row| row[field].clone()));
        assert_eq!(column("score"), json!([50, 30, -30, 0]));
        assert_eq!(column("max_score"), json!([50, 50, 0, 100]));
        assert_eq!([&results["score"], &rows[2]["output"]], [&json!(50), &json!("held to half")]);
        assert!(rows[3]["output"].as_str().unwrap().contains("not your mark"));
    }

    #[test]
    fn results_that_are_held_back_show_no_mark() {
        let reports =
            [report("a", "failed", 80, Value::Null), report("b", "compile-error", 0, Value::Null)];
        let results: Value =
            serde_json::from_str(&gradescope(&reports, "", "after_due_date")).unwrap();
        let (rows, output) =
            (results["tests"].as_array().unwrap(), results["output"].as_str().unwrap());
        assert!(rows.iter().all(|row| row["visibility"] == "after_due_date"));
        assert!(
            output.contains("a: your file compiles") && output.contains("b: your file does not")
        );
        assert!(!output.contains("80") && !output.contains("technique"), "{output}");
        assert_eq!(results["score"], 80);
    }

    #[test]
    fn junit_has_the_time_taken() {
        let report =
            Report { took: Duration::from_millis(1500), ..report("a", "failed", 80, Value::Null) };
        let xml = junit(&[report]);
        assert_eq!(
            [r#"time="1.500""#, r#"time="0.750""#].map(|time| xml.matches(time).count()),
            [2, 2]
        );
    }
}
