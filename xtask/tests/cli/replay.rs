//! `run --trace`, and the clue

use crate::course::{Course, specimen};

#[test]
fn a_trace_changes_no_step_count_and_overwrites_no_input() {
    let course = Course::new();
    course.solve("cylinder-dp-rec", &specimen("cylinder-dp-rec", "too-many-steps/no-memo"));
    course.write("wide.txt", "1 2 3 4 5 6 7 8 9 1 2 3 4");
    let steps = |flags: &str| {
        let notes = course.run(&format!("run cylinder-dp-rec wide.txt{flags}")).expect(0).err;
        notes.lines().find(|line| line.contains("steps")).unwrap().to_owned()
    };
    assert_eq!(steps(" --trace page.html"), steps(""));
    assert!(course.read("page.html").contains("cut at 50,000 events"));
    course.run("run cylinder-dp-rec --trace wide.txt").expect(2).says("would be lost");
}
