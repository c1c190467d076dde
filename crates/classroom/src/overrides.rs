//! Marks that the instructor sets by hand. The file is theirs: it is never rewritten.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use problems::Exercise;

use crate::Intake;
use crate::intake::folded;
use crate::sheet::{Sheet, as_text, decimal};

pub const HEADER: [&str; 4] = ["student", "exercise", "mark", "reason"];

#[derive(Clone)]
pub struct Override {
    pub mark: f64,
    pub reason: String,
}

/// By the student's key and the exercise's name.
pub type Overrides = BTreeMap<(String, &'static str), Override>;

pub fn read(path: &Path, intake: &Intake, max: u32) -> Result<Overrides> {
    let parse = || -> Result<Overrides> {
        let (sheet, mut overrides) = (Sheet::read(path)?, Overrides::new());
        if sheet.header.is_empty() {
            return Ok(overrides);
        }
        let columns: Vec<usize> =
            HEADER.iter().map(|heading| sheet.required(heading)).collect::<Result<_>>()?;
        for (line, row) in &sheet.rows {
            let mut cells = [0, 1, 2, 3].map(|index| row[columns[index]].trim().to_owned());
            ensure!(
                row.len() == sheet.header.len() || cells[3].parse::<u32>().is_err(),
                "line {line}: the mark seems to have a decimal comma; write a point"
            );
            // A reason that was typed without quotes spills over at each comma.
            for spilt in &row[sheet.header.len()..] {
                cells[3] = format!("{},{spilt}", cells[3]);
            }
            add(&mut overrides, cells, intake, max).with_context(|| format!("line {line}"))?;
        }
        Ok(overrides)
    };
    if !path.exists() {
        return Ok(Overrides::new());
    }
    parse().with_context(|| format!("cannot use {}", path.display()))
}

fn add(
    overrides: &mut Overrides,
    [student, exercise, mark, reason]: [String; 4],
    intake: &Intake,
    max: u32,
) -> Result<()> {
    let is_named = |key: &&String| [folded(key), folded(&as_text(key))].contains(&folded(&student));
    let key = intake.students.iter().map(|student| &student.key).find(is_named).with_context(|| {
        format!("`{student}` is in neither the download nor the gradebook; use a key from the `student` column of grades.csv")
    })?;
    let exercise = Exercise::named(&exercise).map_err(|message| anyhow!(message))?;
    let mark = decimal(&mark)
        .filter(|&mark| mark <= max.into())
        .with_context(|| format!("the mark is `{mark}`; write a number from 0 to {max}"))?;
    let earlier = overrides.insert((key.clone(), exercise.name), Override { mark, reason });
    ensure!(
        earlier.is_none(),
        "`{student}` has an override for {} already; keep one",
        exercise.name
    );
    Ok(())
}
