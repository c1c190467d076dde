//! The solutions whose results are known, and what each must get.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail, ensure};
use grader::{Course, Report, Verdict};
use problem::Exercise;
use runner::Source;

/// A step limit must be at least four times what any right solution needs.
const MOST_PERCENT_OF_LIMIT: u64 = 25;

pub struct KnownFile {
    pub exercise: &'static Exercise,
    pub source: Source,
    expected: Expected,
}

enum Expected {
    Result {
        verdict: String,
        mistakes: Vec<String>,
        band: RangeInclusive<u32>,
    },
    /// Every student has the oracle's source, so it must not pass for the method taught.
    RightByAnotherMethod,
}

/// The reference, the oracle, and the files `gallery/VERDICT/NAME.rs`.
pub fn known_files(course: &Course, exercise: &'static Exercise) -> Result<Vec<KnownFile>> {
    let reference = course.reference_source(exercise)?;
    let expected = Expected::Result {
        verdict: Verdict::Accepted.name(),
        mistakes: Vec::new(),
        band: 0..=u32::MAX,
    };
    let mut known_files = vec![KnownFile { exercise, source: reference, expected }];
    if let Some(text) = exercise.problem.oracle_solution() {
        let source = Source { label: format!("the oracle of {}", exercise.name), text };
        known_files.push(KnownFile { exercise, source, expected: Expected::RightByAnotherMethod });
    }

    let folder = course.root().join("solutions").join(exercise.name).join("gallery");
    for path in grader::list_files(&folder)? {
        let name = path.strip_prefix(&folder)?.to_string_lossy().replace('\\', "/");
        if name.split('/').any(|part| part.starts_with('.')) {
            continue;
        }
        let source = course.solution_file(exercise, &format!("gallery/{name}"))?;
        let expected = stated(&name, &source.text)
            .with_context(|| format!("{}; see docs/adding-a-problem.md", source.label))?;
        known_files.push(KnownFile { exercise, source, expected });
    }
    Ok(known_files)
}

/// Reads the folder's name, and the lines `//! KEY: VALUE` at the top.
fn stated(name: &str, text: &str) -> Result<Expected> {
    let (verdict, _) =
        name.split_once('/').context("it must be in a folder that is named for its verdict")?;
    let (mut mistakes, mut band) = (Vec::new(), 0..=u32::MAX);
    for line in text.lines().map_while(|line| line.strip_prefix("//!")) {
        let Some((key, value)) = line.trim().split_once(':') else { continue };
        let number = |text: &str| {
            text.trim()
                .parse::<u32>()
                .with_context(|| format!("`{}` needs whole numbers", line.trim()))
        };
        match key {
            "mistake" => mistakes = value.split(',').map(|id| id.trim().to_owned()).collect(),
            "score at most" => band = 0..=number(value)?,
            "band" => {
                let (least, most) =
                    value.split_once('-').context("write a band as `band: 55-80`")?;
                band = number(least)?..=number(most)?;
            }
            // A sentence starts with a capital, and may have a colon too.
            _ if key.starts_with(char::is_lowercase) && key.split(' ').count() <= 3 => {
                bail!("`{key}` is no key; the keys are `mistake`, `band` and `score at most`")
            }
            _ => {}
        }
    }
    Ok(Expected::Result { verdict: verdict.to_owned(), mistakes, band })
}

impl KnownFile {
    /// Fails with what is wrong.
    pub fn examine(&self, report: &Report) -> Result<()> {
        let Expected::Result { verdict, mistakes, band } = &self.expected else {
            ensure!(
                matches!(report.verdict, Verdict::PastedSolver | Verdict::WrongTechnique),
                "it must not pass for a student's work by the method taught, but its verdict is {}",
                report.verdict.name()
            );
            return Ok(());
        };
        let (found, message) =
            (report.verdict.name(), report.message.as_deref().unwrap_or_default());
        ensure!(found == *verdict, "the verdict is {found}, not {verdict}. {message}");
        let named: Vec<&str> = report.mistakes.iter().map(|mistake| mistake.id.as_str()).collect();
        ensure!(
            named == *mistakes,
            "the mistakes are [{}], not [{}]",
            named.join(", "),
            mistakes.join(", ")
        );
        ensure!(
            band.contains(&report.score.percent_of(report.max)),
            "it scores {}, which is outside {}-{}",
            report.score,
            band.start(),
            band.end()
        );
        ensure!(
            report.verdict != Verdict::Accepted || report.budget_percent <= MOST_PERCENT_OF_LIMIT,
            "it takes {}% of a step limit, which is above {MOST_PERCENT_OF_LIMIT}%",
            report.budget_percent
        );
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[rstest::rstest]
    #[case("//! score at most: fifteen", "whole numbers")]
    #[case("//! score atmost: 15", "is no key")]
    #[case("//! band: 55 to 80", "write a band")]
    fn a_mistyped_line_is_reported(#[case] text: &str, #[case] cause: &str) {
        let error = stated("panic/a.rs", text).err().unwrap();
        assert!(error.to_string().contains(cause), "{error}");
    }

    #[test]
    fn every_file_in_the_gallery_has_a_band() {
        let course = Course::around(env!("CARGO_MANIFEST_DIR").as_ref()).unwrap();
        for &exercise in problems::EXERCISES {
            for KnownFile { source, .. } in known_files(&course, exercise).unwrap() {
                assert!(
                    !source.label.contains("gallery") || source.text.contains("//! band: "),
                    "{}",
                    source.label
                );
            }
        }
    }
}
