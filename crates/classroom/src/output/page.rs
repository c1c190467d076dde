//! The data of `report.html`.

use std::collections::BTreeMap;

use anyhow::Result;
use grader::{NOT_RECURSIVE, Probe, RECURSION};
use problems::{CYLINDER_ITER, CYLINDER_REC, Exercise};
use serde_json::{Value, json};

use super::grades::{Move, shown, statuses};
use crate::marks::{Mark, Marks};
use crate::sheet::figure;

pub fn report(marks: &Marks, moved: &[Move]) -> Result<String> {
    let exercises = &marks.intake.exercises;
    let listed = |title, about, chosen: &dyn Fn(&Mark) -> Option<String>| {
        let rows = marks.all.iter().filter_map(|mark| {
            Some([
                mark.student.key.clone(),
                mark.student.name.clone(),
                mark.exercise.name.to_owned(),
                chosen(mark)?,
            ])
        });
        table(title, about, &["student", "name", "exercise", "why"], rows)
    };

    let mut tables = vec![
        listed(
            "Review queue",
            "These have no mark, and are not uploaded. Settle each in overrides.csv.",
            &|mark| mark.awaits_review().then(|| format!("{}: {}", mark.status(), mark.note())),
        ),
        mistakes(marks),
    ];
    if exercises.contains(&&CYLINDER_REC) || exercises.contains(&&CYLINDER_ITER) {
        tables.extend([
            methods(marks),
            listed(
                "A loop handed in as recursion",
                "Judged from the stack as the code ran.",
                &|mark| technique_evidence(mark, &CYLINDER_REC, NOT_RECURSIVE.id),
            ),
            listed(
                "Recursion handed in as a loop",
                "Judged from the calls that the code made.",
                &|mark| technique_evidence(mark, &CYLINDER_ITER, RECURSION.id),
            ),
        ]);
    }
    if !moved.is_empty() {
        tables.push(table(
            "Marks that moved",
            "Since the run before this one.",
            &["student", "exercise", "before", "now"],
            moved.iter(),
        ));
    }
    tables.push(listed(
        "Guesses and overrides",
        "entries.csv accounts for every file in the download.",
        &|mark| {
            let entry =
                mark.submission().map(|file| format!(" ({})", file.entry)).unwrap_or_default();
            Some(mark.note())
                .filter(|note| !note.is_empty() && !mark.awaits_review())
                .map(|note| note + &entry)
        },
    ));
    let headings: Vec<&str> = ["student", "name"]
        .into_iter()
        .chain(exercises.iter().map(|exercise| exercise.name))
        .collect();
    let students = marks.by_student().map(|own| {
        [own[0].student.key.clone(), own[0].student.name.clone()]
            .into_iter()
            .chain(own.iter().map(shown))
            .collect::<Vec<_>>()
    });
    tables.push(table(
        "Every student",
        "grades.csv has the same, with more columns.",
        &headings,
        students,
    ));

    Ok(pages::CLASS.showing(&json!({
        "summary": format!("{} Seed {}.", marks.intake.summary(), marks.grader.seed()),
        "warnings": marks.intake.warnings,
        "distributions": exercises.iter().map(|exercise| distribution(marks, exercise)).collect::<Vec<_>>(),
        "tables": tables,
    }))?)
}

fn table(
    title: &str,
    about: &str,
    headings: &[&str],
    rows: impl Iterator<Item = impl AsRef<[String]>>,
) -> Value {
    let cells =
        |row: &[String]| row.iter().map(|cell| text::one_line(cell, 600)).collect::<Vec<_>>();
    let rows: Vec<_> = rows.map(|row| cells(row.as_ref())).collect();
    json!({"title": title, "about": about, "headings": headings, "rows": rows})
}

fn distribution(marks: &Marks, exercise: &'static Exercise) -> Value {
    let mut tenths = [0; 11];
    for mark in marks.in_exercise(exercise) {
        mark.score().inspect(|score| tenths[(10.0 * score / f64::from(mark.max)) as usize] += 1);
    }
    json!({"exercise": exercise.name, "summary": statuses(marks.in_exercise(exercise)), "tenths": tenths})
}

fn mistakes(marks: &Marks) -> Value {
    let mut counts: BTreeMap<_, usize> = BTreeMap::new();
    for report in marks.all.iter().filter_map(|mark| mark.report.as_ref()) {
        if let Some(mistake) = &report.mistake {
            *counts.entry([&mistake.id, &report.name, &mistake.message]).or_default() += 1;
        }
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, students)| std::cmp::Reverse(students));
    let rows = counts.into_iter().map(|([id, exercise, message], students)| {
        [id.clone(), students.to_string(), exercise.clone(), message.clone()]
    });
    table(
        "Commonest mistakes",
        "A mistake is named only where the evidence is clear.",
        &["mistake", "students", "exercise", "what they were told"],
        rows,
    )
}

fn methods(marks: &Marks) -> Value {
    let row = |exercise: &'static Exercise| {
        let scores: Vec<f64> = marks.in_exercise(exercise).filter_map(Mark::score).collect();
        let reports = marks.in_exercise(exercise).filter_map(|mark| mark.report.as_ref());
        let probes: Vec<Probe> = reports
            .filter(|report| report.wrong_technique.is_none())
            .filter_map(|report| report.probe)
            .collect();
        let median = |read: fn(&Probe) -> u64, show: fn(u64) -> String| {
            let mut values: Vec<u64> = probes.iter().map(read).collect();
            values.sort_unstable();
            values.get(values.len() / 2).map_or("-".to_owned(), |&value| show(value))
        };
        [
            exercise.name.to_owned(),
            scores.len().to_string(),
            if scores.is_empty() {
                "-".to_owned()
            } else {
                figure(scores.iter().sum::<f64>() / scores.len() as f64)
            },
            probes.len().to_string(),
            median(|probe| probe.steps, text::number),
            median(|probe| probe.stack_bytes, text::bytes),
        ]
    };
    table(
        "Recursive against non-recursive",
        "Steps and stack are on one wide grid, over the solutions that got it right by the method asked for.",
        &["exercise", "marked", "mean mark", "measured", "median steps", "median stack"],
        [&CYLINDER_REC, &CYLINDER_ITER].into_iter().map(row),
    )
}

fn technique_evidence(mark: &Mark, exercise: &Exercise, mistake: &str) -> Option<String> {
    let report = mark.report.as_ref().filter(|_| mark.exercise == exercise)?;
    (report.wrong_technique.as_deref() == Some(mistake))
        .then(|| report.checks.last().map(|check| check.message.clone()))?
}
