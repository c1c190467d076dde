//! What each file of the gallery is told, so that a change to the grader shows all that it moves.

use grader::{Course, Report, Status};
use runner::Sandbox;

#[test]
#[ignore = "it marks the whole gallery, which takes minutes"]
fn each_file_keeps_its_result() {
    let course = Course::around(env!("CARGO_MANIFEST_DIR").as_ref()).unwrap();
    let grader = course.grader(Sandbox::Off, 0).unwrap().with_standard_rubric();
    for &exercise in problems::EXERCISES {
        let folder = course.root().join("solutions").join(exercise.name).join("gallery");
        let mut names = Vec::new();
        for path in grader::list_files(&folder).unwrap() {
            names.push(path.strip_prefix(&folder).unwrap().to_str().unwrap().replace('\\', "/"));
        }
        let results = grader::parallel_map(&names, grader::cores(), |name| {
            let source = course.solution_file(exercise, &format!("gallery/{name}")).unwrap();
            summary(name, &grader.grade(exercise, &source))
        });
        insta::assert_snapshot!(exercise.name, results.concat());
    }
}

/// One line for the mark, and one for each thing that the file is told.
fn summary(name: &str, report: &Report) -> String {
    let mut text = format!("{name}: {}, {}\n", report.status.name(), report.score);
    if !report.mistakes.is_empty() {
        let ids: Vec<&str> = report.mistakes.iter().map(|mistake| mistake.id.as_str()).collect();
        text += &format!("    mistakes: {}\n", ids.join(", "));
    }
    for piece in report.pieces.iter().filter(|piece| piece.state.is_faulty()) {
        // The rest is the same for every file.
        let did = piece.message.split(". ").next().unwrap();
        text += &format!("    {}: {did}\n", piece.name);
    }
    let ticks = Vec::from_iter(
        (1..).zip(&report.parts).filter(|(_, part)| part.is_done).map(|(number, _)| number),
    );
    if report.status == Status::Failed && !ticks.is_empty() {
        text += &format!("    parts done: {ticks:?}\n");
    }
    if let Some(mend) = &report.mend {
        text += &format!("    change: {}\n", mend.change);
    }
    text
}
