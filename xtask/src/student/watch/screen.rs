//! What `watch` shows. It is cut to the terminal, so the most useful lines come first.

use anstream::adapter::strip_str;
use grader::{Report, Status, render};

const WIDTH: usize = 80;

#[derive(Clone, Copy)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

pub struct Screen<'a> {
    pub reports: &'a [Report],
    pub in_hand: &'a Report,
    pub size: Option<Size>,
}

impl Screen<'_> {
    /// With every exercise's mark on top, where there is room.
    pub fn report(&self) -> String {
        let (body, keys) = (self.body(), self.keys("h hint, r replay, q quit"));
        let whole =
            format!("{}\n{}\n{body}{keys}", render::summary(self.reports), self.in_hand.name);
        if self.fits(&whole) { whole } else { self.cut(&body, &keys, "grade") }
    }

    /// A hint or a message, in place of the report.
    pub fn aside(&self, text: &str) -> String {
        self.cut(&format!("{text}\n"), &self.keys_aside(), "hint")
    }

    pub fn heading(&self) -> String {
        render::summary(std::slice::from_ref(self.in_hand)) + "\n"
    }

    pub fn keys_aside(&self) -> String {
        self.keys("h hint, r replay, b back, q quit")
    }

    fn keys(&self, keys: &str) -> String {
        let passed = self.reports.iter().filter(|report| report.status == Status::Passed).count();
        format!("\n{passed} of {} passed. Watching for saves. Keys: {keys}\n", self.reports.len())
    }

    /// Drops the body's last lines until it fits, and names the command that prints it all.
    fn cut(&self, body: &str, keys: &str, command: &str) -> String {
        let mut lines: Vec<&str> = body.split_inclusive('\n').collect();
        let mut rest = String::new();
        loop {
            let screen = format!("{}{}{rest}{keys}", self.heading(), lines.concat());
            if self.fits(&screen) || lines.pop().is_none() {
                return screen;
            }
            rest = format!("... `cargo xtask {command} {}` shows the rest.\n", self.in_hand.name);
        }
    }

    /// A long line takes several rows, and the cursor needs one.
    fn fits(&self, screen: &str) -> bool {
        self.size.is_none_or(|Size { rows, cols }| {
            let height = |line: &str| line.chars().count().div_ceil(cols.max(1)).max(1);
            strip_str(screen).to_string().lines().map(height).sum::<usize>() < rows
        })
    }

    fn body(&self) -> String {
        let Report { name, file, .. } = self.in_hand;
        match self.in_hand.status {
            Status::NotStarted => paragraph("Next:", &begin(name, file)),
            Status::Passed => notes(self.in_hand) + &self.after_full_marks(),
            Status::Failed => failure(self.in_hand),
            Status::CompileError | Status::GraderError => render::details(self.in_hand),
        }
    }

    fn after_full_marks(&self) -> String {
        let name = &self.in_hand.name;
        let next = match self.reports.iter().find(|report| report.status != Status::Passed) {
            Some(Report { status: Status::NotStarted, name, file, .. }) => begin(name, file),
            Some(report) => format!("go back to {}.", report.file),
            None => "hand in, with `cargo xtask submit --name \"Last, First\"`.".to_owned(),
        };
        let mut tries = format!(
            "Full marks. You could:\n\
             - press r, and watch your code at work on an example;\n\
             - try other random cases: `cargo xtask grade {name} --seed 7`;\n"
        );
        let has_passed = |name: &str| {
            self.reports.iter().any(|report| report.name == name && report.status == Status::Passed)
        };
        let pair = [problems::CYLINDER_REC.name, problems::CYLINDER_ITER.name];
        if pair.contains(&name.as_str()) && pair.into_iter().all(has_passed) {
            tries += "- measure your two solutions against each other: `cargo xtask compare`;\n";
        }
        tries += &format!("- ask for advice on style: `cargo clippy -p {name}`.\n\n");
        tries + &paragraph("Next:", &next)
    }
}

fn begin(name: &str, file: &str) -> String {
    format!("read exercises/{name}/README.md, then fill in {file}.")
}

/// The points on one line, then the cause, and only then the picture.
fn failure(report: &Report) -> String {
    let points = |check: &grader::Check| format!("{} {}/{}", check.name, check.score, check.max);
    let mut shown = report.checks.iter().map(points).collect::<Vec<_>>().join("   ") + "\n";
    if let Some(cap) = &report.cap {
        shown += &paragraph("Capped:", &cap.message);
    }
    if let Some(mistake) = &report.mistake {
        shown += &paragraph("Likely cause:", &mistake.message);
    }
    if let Some(clue) = &report.clue {
        shown += &paragraph("Clue:", &clue.message);
    }
    if let Some(example) = &report.counterexample {
        shown += &paragraph("Failing input:", &example.reason);
        shown.extend(example.drawing.lines().map(|line| format!("  {line}\n")));
        shown.extend(example.printed.lines().map(|line| format!("  | {}\n", text::inert(line))));
        shown += &format!("Reproduce: {}\n", example.reproduce);
    } else {
        for check in report.checks.iter().filter(|check| !check.passed) {
            shown += &paragraph(&format!("{}:", check.name), &check.message);
        }
    }
    for other in report.mistakes.iter().skip(1) {
        shown += &paragraph("Also:", &other.message);
    }
    shown + &notes(report)
}

fn notes(report: &Report) -> String {
    // A note of several lines is the compiler's, and is laid out already.
    let lay_out = |note: &String| {
        if note.contains('\n') {
            text::inert(note.trim_end()) + "\n"
        } else {
            paragraph("Note:", note)
        }
    };
    report.message.iter().chain(&report.notes).map(lay_out).collect()
}

fn paragraph(label: &str, text: &str) -> String {
    text::wrap(&text::inert(&format!("{label} {text}")), WIDTH - 2).join("\n  ") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    fn screen(drawing_rows: usize) -> String {
        let report = |name: &str| {
            serde_json::from_value::<Report>(serde_json::json!({
                "name": name, "file": "lib.rs", "status": "failed", "verdict": "wrong-answer",
                "score": 0, "max": 100, "checks": [], "steps": 0, "budget_percent": 0,
                "mistake": {"id": "slip", "message": "The cause."},
                "counterexample": {
                    "input": "", "expected": "", "actual": "", "reason": "", "printed": "",
                    "reproduce": "", "drawing": format!("{}\n", "#".repeat(100)).repeat(drawing_rows),
                },
            }))
        };
        let reports = ["this", "other"].map(|name| report(name).unwrap());
        let size = Some(Size { rows: 24, cols: 80 });
        Screen { reports: &reports, in_hand: &reports[0], size }.report()
    }

    #[test]
    fn a_long_report_is_cut_but_keeps_its_cause_and_keys() {
        let (short, long) = (screen(2), screen(40));
        assert!(short.contains("other") && !short.contains("the rest"), "{short}");
        assert!(["The cause.", "the rest", "q quit"].iter().all(|part| long.contains(part)));
        let wrapped = long.lines().filter(|line| line.len() > 80).count();
        assert!((22..24).contains(&(long.lines().count() + wrapped)), "{long}");
    }
}
