//! The points for each check.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rubric {
    pub(crate) examples: u16,
    pub(crate) correctness: u16,
    pub(crate) efficiency: u16,
    pub(crate) technique: u16,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RubricFile {
    format: u32,
    points: Rubric,
}

impl Rubric {
    pub fn read(path: &Path) -> Result<Rubric> {
        let parse = || Rubric::parse(&text::Encoding::decode(&std::fs::read(path)?).0);
        parse().with_context(|| format!("cannot use the rubric; correct {}", path.display()))
    }

    fn parse(text: &str) -> Result<Rubric> {
        let RubricFile { format, points } = toml::from_str(text)?;
        ensure!(format == 1, "it is in format {format}, and this grader reads format 1");
        ensure!(points.total() > 0, "every check is worth 0");
        Ok(points)
    }

    pub fn total(self) -> u32 {
        [self.examples, self.correctness, self.efficiency, self.technique]
            .into_iter()
            .map(u32::from)
            .sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMAT_1: &str =
        "format = 1\n[points]\nexamples = 5\ncorrectness = 60\nefficiency = 35\ntechnique = 0\n";

    #[test]
    fn format_1_opens() {
        assert_eq!(Rubric::parse(FORMAT_1).unwrap().correctness, 60);
    }

    #[rstest::rstest]
    #[case("technique", "technic", "unknown field `technic`")]
    #[case("60", "-60", "line 4")]
    #[case("format = 1", "format = 2", "format 2")]
    fn a_slip_is_named(#[case] from: &str, #[case] to: &str, #[case] cause: &str) {
        let error = Rubric::parse(&FORMAT_1.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
