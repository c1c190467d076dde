//! What `watch` shows, cut to the size of the terminal.

use anstream::adapter::strip_str;
use grader::{Report, Status, render};

#[derive(Clone, Copy)]
pub struct ScreenSize {
    pub rows: usize,
    pub cols: usize,
}

pub struct Screen<'a> {
    pub reports: &'a [Report],
    pub current: &'a Report,
    pub size: Option<ScreenSize>,
}

impl Screen<'_> {
    /// With every exercise's mark on top, where there is room.
    pub fn report(&self) -> String {
        let (body, keys) =
            (render::brief(self.reports, self.current), self.keys("h hint, r replay, q quit"));
        let whole =
            format!("{}\n{}\n{body}{keys}", render::summary(self.reports), self.current.name);
        if self.fits(&whole) { whole } else { self.cut(&body, &keys, "grade") }
    }

    /// A hint or a message, in place of the report.
    pub fn aside(&self, text: &str) -> String {
        self.cut(&format!("{text}\n"), &self.keys_aside(), "hint")
    }

    pub fn heading(&self) -> String {
        render::summary(std::slice::from_ref(self.current)) + "\n"
    }

    pub fn keys_aside(&self) -> String {
        self.keys("h hint, r replay, b back, q quit")
    }

    fn keys(&self, keys: &str) -> String {
        let passed = self.reports.iter().filter(|report| report.status == Status::Passed).count();
        format!("\n{passed} of {} passed. Watching your files. Keys: {keys}\n", self.reports.len())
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
            rest = format!("... `cargo xtask {command} {}` shows the rest.\n", self.current.name);
        }
    }

    /// A long line takes several rows, and the cursor needs one.
    fn fits(&self, screen: &str) -> bool {
        self.size.is_none_or(|ScreenSize { rows, cols }| {
            let height = |line: &str| line.chars().count().div_ceil(cols.max(1)).max(1);
            strip_str(screen).to_string().lines().map(height).sum::<usize>() < rows
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn screen(drawing_rows: usize) -> String {
        let report = |name: &str| {
            serde_json::from_value::<Report>(serde_json::json!({
                "name": name, "file": "lib.rs", "status": "failed", "verdict": "wrong-answer",
                "score": 0, "max": 100, "checks": [], "steps": 0, "budget_percent": 0,
                "mistake": {"id": "a-mistake", "message": "The cause."},
                "counterexample": {
                    "input": "", "expected": "", "actual": "", "reason": "", "printed": "",
                    "reproduce": "", "drawing": format!("{}\n", "#".repeat(100)).repeat(drawing_rows),
                },
            }))
        };
        let reports = ["this", "other"].map(|name| report(name).unwrap());
        let size = Some(ScreenSize { rows: 24, cols: 80 });
        Screen { reports: &reports, current: &reports[0], size }.report()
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
