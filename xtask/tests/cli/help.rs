//! `--help`

use rstest::rstest;

use crate::course::Course;

#[rstest]
fn each_command_explains_itself(
    #[values(
        "",
        "grade",
        "run",
        "watch",
        "hint",
        "reset",
        "submit",
        "compare",
        "cases",
        "grade-class",
        "handout",
        "gradescope",
        "new",
        "check"
    )]
    command: &str,
) {
    let help = Course::new().run(format!("{command} --help").trim()).expect(0).out;
    insta::assert_snapshot!(
        format!("gridwise-{command}").trim_end_matches('-'),
        help.replace("gridwise.exe", "gridwise")
    );
}
