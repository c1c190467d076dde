//! The points for each check, as `exercises/rubric.toml` gives them.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use problem::Exercise;
use problems::EXERCISES;
use serde::Deserialize;

/// What one exercise is marked by.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rubric {
    pub(crate) examples: u16,
    pub(crate) correctness: u16,
    pub(crate) efficiency: u16,
    pub(crate) technique: u16,
    #[serde(skip)]
    pub(crate) caps: Caps,
}

/// The most that a kind of work can get, in percent of the exercise's points.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Caps {
    pub missed_idea: Option<u32>,
}

/// The whole file.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RubricFile {
    format: u32,
    points: Rubric,
    caps: Option<Caps>,
    #[serde(default)]
    exercise: BTreeMap<String, ExerciseRubric>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ExerciseRubric {
    points: ChangedPoints,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ChangedPoints {
    examples: Option<u16>,
    correctness: Option<u16>,
    efficiency: Option<u16>,
    technique: Option<u16>,
}

impl Rubric {
    /// The default one. Each share of a check is worked out on its points.
    pub(crate) const STANDARD: Rubric = Rubric {
        examples: 10,
        correctness: 50,
        efficiency: 20,
        technique: 20,
        caps: Caps { missed_idea: Some(60) },
    };

    /// The rubric of any exercise that has no points of its own.
    pub fn read(path: &Path) -> Result<Rubric> {
        Ok(RubricFile::read(path)?.usual())
    }

    /// Each check's name and points.
    pub fn points(self) -> [(&'static str, u16); 4] {
        [
            ("examples", self.examples),
            ("correctness", self.correctness),
            ("efficiency", self.efficiency),
            ("technique", self.technique),
        ]
    }

    pub fn total(self) -> u32 {
        self.points().into_iter().map(|(_, points)| u32::from(points)).sum()
    }

    /// The most that work without the exercise's idea can get.
    pub fn cap_percent(self) -> Option<u32> {
        self.caps.missed_idea
    }
}

impl RubricFile {
    pub fn read(path: &Path) -> Result<RubricFile> {
        let parse = || RubricFile::parse(&text::Encoding::decode(&std::fs::read(path)?).0);
        parse().with_context(|| format!("cannot use the rubric; correct {}", path.display()))
    }

    pub fn parse(text: &str) -> Result<RubricFile> {
        let file: RubricFile = toml::from_str(text)?;
        let format = file.format;
        ensure!(matches!(format, 1 | 2), "it is in format {format}, and this grader reads 1 and 2");
        ensure!(
            format == 2 || file.caps.is_none() && file.exercise.is_empty(),
            "caps and points for one exercise need `format = 2`"
        );
        if let Some(percent) = file.usual().caps.missed_idea {
            ensure!(
                percent <= 100,
                "`missed-idea` is {percent}, but a cap is a percentage, from 0 to 100"
            );
        }
        for name in file.exercise.keys() {
            let exercise =
                problems::named(name).map_err(|cause| anyhow!("[exercise.{name}]: {cause}"))?;
            ensure!(exercise.name == name, "[exercise.{name}]: write it as `{}`", exercise.name);
        }
        for exercise in EXERCISES {
            ensure!(file.of(exercise).total() > 0, "every check of {} is worth 0", exercise.name);
        }
        Ok(file)
    }

    pub fn standard() -> RubricFile {
        let points = Rubric::STANDARD;
        RubricFile { format: 2, points, caps: Some(points.caps), exercise: BTreeMap::new() }
    }

    pub fn usual(&self) -> Rubric {
        Rubric { caps: self.caps.unwrap_or_default(), ..self.points }
    }

    pub fn of(&self, exercise: &Exercise) -> Rubric {
        let usual = self.usual();
        let Some(ExerciseRubric { points }) = self.exercise.get(exercise.name) else {
            return usual;
        };
        Rubric {
            examples: points.examples.unwrap_or(usual.examples),
            correctness: points.correctness.unwrap_or(usual.correctness),
            efficiency: points.efficiency.unwrap_or(usual.efficiency),
            technique: points.technique.unwrap_or(usual.technique),
            caps: usual.caps,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMAT_1: &str =
        "format = 1\n[points]\nexamples = 5\ncorrectness = 60\nefficiency = 35\ntechnique = 0\n";

    fn format_2() -> String {
        let name = EXERCISES[0].name;
        FORMAT_1.replace("format = 1", "format = 2")
            + &format!("[caps]\nmissed-idea = 50\n[exercise.{name}.points]\ncorrectness = 10\n")
    }

    #[test]
    fn format_1_opens_with_no_cap() {
        let rubric = RubricFile::parse(FORMAT_1).unwrap().of(EXERCISES[0]);
        assert_eq!((rubric.correctness, rubric.total(), rubric.caps.missed_idea), (60, 100, None));
    }

    #[test]
    fn an_exercise_changes_only_what_it_names() {
        let file = RubricFile::parse(&format_2()).unwrap();
        let [changed, other] = [0, 1].map(|index| file.of(EXERCISES[index]));
        assert_eq!((changed.total(), changed.caps.missed_idea, other.total()), (50, Some(50), 100));
    }

    #[rstest::rstest]
    #[case("technique", "technic", "unknown field `technic`")]
    #[case("60", "-60", "line 4")]
    #[case("format = 2", "format = 3", "format 3")]
    #[case("format = 2", "format = 1", "need `format = 2`")]
    #[case("idea = 50", "idea = 150", "a percentage")]
    #[case("missed-idea", "missed_idea", "expected `missed-idea`")]
    #[case(".points]", "s.points]", "did you mean")]
    fn a_slip_is_named(#[case] from: &str, #[case] to: &str, #[case] cause: &str) {
        let error = RubricFile::parse(&format_2().replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
