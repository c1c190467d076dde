//! What each file of the gallery is told, so that a change to the grader shows all that it moves.

use grader::{Course, Report};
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
    if let Some(clue) = &report.clue {
        text += &format!("    clue: {}\n", clue.message);
    }
    if let Some(change) = report.mend.as_deref() {
        text += &format!("    change: {change}\n");
    }
    text
}
