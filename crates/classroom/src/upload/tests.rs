//! Each second gradebook here is written as that LMS would give back the first upload.

use rstest::rstest;

use super::*;
use crate::Wanted;
use crate::sheet::Sheet;

const CANVAS: &str = "Student,ID,Section,Lab (7)\nPoints Possible,,,10\nA,1,S,";
const BLACKBOARD: &str = "Username,Lab [Total Pts: 10 Score] |7\n1,";
const WITH_FEEDBACK: &str = "Username,Lab [Total Pts: 10 Score] |7,Feedback to Learner\n1,";
const MOODLE: &str = "Identifier,Status,Grade can be changed,Maximum Grade,Last modified (grade),Grade,Feedback comments\nParticipant 1,";

/// A marks folder's uploads, run after run.
#[derive(Default)]
struct Term {
    log: Log,
    replace: bool,
    is_unearned: bool,
    held: Vec<Hold>,
    attached: usize,
    changed: Vec<String>,
    /// With none, each new mark is for new work.
    basis: Option<String>,
    are_late: bool,
    text: String,
}

impl Term {
    /// The shares are those of students 1, 2 and so on. Gives the students' lines of the upload.
    fn run(&mut self, book: &str, shares: &[f64]) -> Vec<String> {
        let mut gradebook =
            Gradebook::new(book.into(), "csv".to_owned(), Wanted::default()).unwrap();
        gradebook.layout.rows.iter_mut().for_each(|row| row.may_be_penalised = self.are_late);
        let feedback = Vec::from_iter(shares.iter().map(|share| format!("Vec<u8> &a;\n{share}")));
        let mut results = BTreeMap::new();
        for (index, (&share, feedback)) in shares.iter().zip(&feedback).enumerate() {
            let (is_earned, has_attachment) = (!self.is_unearned, gradebook.lms == Lms::Canvas);
            let result = StudentResult {
                share,
                feedback,
                is_earned,
                has_attachment,
                basis: self.basis.clone().unwrap_or(share.to_string()),
                is_as_recorded: true,
            };
            results.insert((index + 1).to_string(), result);
        }
        let replace = if self.replace { Replace::Everyone } else { Replace::Nobody };
        let upload = gradebook.upload(&results, &mut self.log, replace).unwrap();
        self.log = Log::parse(&Sheet::parse(&self.log.csv().unwrap()).unwrap()).unwrap();
        self.held = upload.held.iter().map(|held| held.hold).collect();
        self.attached = upload.attached.len();
        self.changed = upload.changed.iter().map(|row| row.key.clone()).collect();
        self.text = String::from_utf8(upload.bytes).unwrap();
        let lines = Vec::from_iter(self.text.lines().map(String::from));
        lines[lines.len() - upload.students..].to_vec()
    }
}

fn moodle(rest: &str) -> String {
    format!("{MOODLE}Submitted for grading,Yes,{rest}")
}

#[rstest]
#[case(CANVAS, "", None)]
#[case(CANVAS, "ex", Some(Hold::Excused))]
#[case(CANVAS, "N/A", Some(Hold::Unassigned))]
#[case(CANVAS, "0.00", Some(Hold::OthersMark))]
#[case(BLACKBOARD, "Needs Grading", None)]
#[case(BLACKBOARD, "Needs Marking", None)]
#[case(BLACKBOARD, "Needs Grading(8.00)", Some(Hold::OthersMark))]
#[case(BLACKBOARD, "In Progress(8.00)", Some(Hold::InProgress))]
#[case(BLACKBOARD, "Exempt", Some(Hold::UnknownText))]
#[case(BLACKBOARD, "9", Some(Hold::OthersMark))]
#[case(MOODLE, "Submitted for grading,Yes,10,-,,", None)]
#[case(MOODLE, "Submitted for grading,No,10,-,,", Some(Hold::Locked))]
#[case(MOODLE, "Submitted for grading - Extension granted until: Monday,Yes,10,-,,", None)]
#[case(MOODLE, "Submitted for grading,Yes,10,-,0.00,", Some(Hold::OthersMark))]
fn nothing_is_erased(#[case] book: &str, #[case] rest: &str, #[case] hold: Option<Hold>) {
    for replace in [false, true] {
        let mut term = Term { replace, ..Term::default() };
        let sent = term.run(&format!("{book}{rest}"), &[1.0]);
        let hold = hold.filter(|&hold| !replace || hold != Hold::OthersMark);
        assert_eq!((term.held, sent.is_empty()), (Vec::from_iter(hold), hold.is_some()));
    }
}

#[rstest]
#[case("-", true)]
#[case("\"Thursday, 8 October 2026, 9:00 AM\"", true)]
#[case("\"Monday, 12 October 2026, 9:00 AM\"", false)]
fn no_zero_is_sent_until_an_extension_is_over(#[case] last_time: &str, #[case] is_held: bool) {
    let status = "\"No submission - Extension granted until: Friday, 9 October 2026, 11:59 PM\"";
    let book = format!("{MOODLE}{status},Yes,10,-,,\nParticipant 2,,Yes,10,{last_time},,");
    let mut term = Term { is_unearned: true, ..Term::default() };
    assert_eq!(term.run(&book, &[0.0]).is_empty(), is_held);
}

#[rstest]
#[case::canvas(CANVAS, "", "7.50")]
#[case::blackboard(BLACKBOARD, "Needs Marking", "7.50000")]
#[case::posted(WITH_FEEDBACK, ",", "7.50,<pre>Vec&lt;u8&gt; &amp;a;<br />0.75</pre>")]
#[case::not_posted(WITH_FEEDBACK, ",", "7.50,")]
#[case::moodle(MOODLE, ",Yes,10.00,-,,", ",Yes,10.00,now,7.50,Vec<u8> &a;0.75")]
#[case::no_places(MOODLE, ",Yes,10,-,,", ",Yes,10,now,8,Vec<u8> &a;0.75")]
#[case::commas(MOODLE, ",Yes,\"10,000\",-,,", ",Yes,\"10,000\",now,\"7,500\",Vec<u8> &a;0.75")]
fn only_a_change_is_sent_again(#[case] book: &str, #[case] first: &str, #[case] second: &str) {
    let (mut term, [first, second]) =
        (Term::default(), [first, second].map(|rest| book.to_owned() + rest));
    for _ in 0..2 {
        assert!(term.run(&first, &[0.75])[0].contains(",7.5"));
        assert_eq!(term.attached, usize::from(book == CANVAS));
    }
    assert_eq!((term.run(&second, &[0.75]).len(), term.attached, term.held.len()), (0, 0, 0));
    for _ in 0..2 {
        let sent = term.run(&second, &[0.9]).remove(0);
        assert!(sent.ends_with(",9") || sent.ends_with("<br>0.9</pre>"), "{sent}");
        assert_eq!(term.attached, usize::from(book == CANVAS));
    }
    // The 9 may have been uploaded, so the mark that the gradebook shows is sent again.
    for _ in 0..2 {
        assert_eq!(term.run(&second, &[0.75]).len(), 1);
    }
}

#[test]
fn a_new_attempt_after_our_mark_is_marked() {
    let mut term = Term::default();
    term.run(BLACKBOARD, &[0.8]);
    let waiting = format!("{BLACKBOARD}Needs Grading(8.00)");
    assert_eq!(term.run(&waiting, &[0.8]), ["1,8"]);
    assert_eq!(term.run(&waiting, &[1.0]), ["1,10"]);
}

#[test]
fn a_mark_that_a_teacher_rounded_is_theirs() {
    let mut term = Term::default();
    term.run(&moodle("10.00,-,,"), &[0.75]);
    term.run(&moodle("10.00,now,8.00,"), &[0.75]);
    assert_eq!(term.held, [Hold::OthersMark]);
}

/// Each book is blank, then shows our 5, and then shows it again after an 8 was written.
#[rstest]
#[case::the_comment_is_the_newer(MOODLE, [",,10,-,,", ",,10,1st,5,Vec<u8> &a;0.5", ",,10,2nd,5,Vec<u8> &a;0.8"], 1, true)]
#[case::the_comment_is_the_older(WITH_FEEDBACK, [",", "5,Vec<u8> &a;0.5", "5.0,Vec<u8> &a;0.5"], 1, false)]
#[case::the_row_is_untouched(MOODLE, [",,10,-,,", ",,10,1st,5,Hi", "new,,10,1st,5,Hi"], 1, false)]
#[case::the_row_was_touched(MOODLE, [",,10,-,,", ",,10,1st,5,Hi", ",,10,2nd,5,Hi"], 1, true)]
#[case::another_row_arrived(BLACKBOARD, ["\n2,", "5\n2,5", "5\n2,8"], 2, true)]
#[case::no_row_arrived(BLACKBOARD, ["\n2,", "5\n2,5", "5.0\n2,5.0"], 2, false)]
#[case::nothing_tells(CANVAS, ["", "5", "5.00"], 1, true)]
#[case::it_shows_for_the_first_time(CANVAS, ["", "", "5"], 1, false)]
fn an_older_mark_stays_if_a_teacher_may_have_put_it_back(
    #[case] book: &str,
    #[case] rests: [&str; 3],
    #[case] students: usize,
    #[case] stays: bool,
) {
    let (mut term, books) = (Term::default(), rests.map(|rest| book.to_owned() + rest));
    term.run(&books[0], &[0.5, 0.5][..students]);
    term.run(&books[1], &[0.8, 0.8][..students]);
    for _ in 0..2 {
        term.run(&books[2], &[0.8, 0.8][..students]);
        assert_eq!(term.held, Vec::from_iter(stays.then_some(Hold::SetBack)));
    }
    term.replace = true;
    assert!(term.run(&books[2], &[0.8, 0.8][..students])[0].contains(",8"));
}

#[test]
fn once_a_newer_mark_is_shown_the_older_was_put_back() {
    let mut term = Term::default();
    for (cell, share) in [("", 0.5), ("", 0.8), ("8", 0.8), ("5", 0.8)] {
        term.run(&format!("{CANVAS}{cell}"), &[share]);
    }
    assert_eq!(term.held, [Hold::SetBack]);
    term.run(&format!("{CANVAS}6"), &[0.8]);
    assert_eq!(term.held, [Hold::OthersMark]);
}

#[rstest]
#[case("Зайдите ко мне", "Зайдите ко мне")]
#[case(" <see me>", " &lt;see me&gt;")]
#[case("& see me", "&amp; see me")]
fn words_added_to_our_comment_stay(#[case] added: &str, #[case] sent_back: &str) {
    let mut term = Term::default();
    term.run(&moodle("10,-,,"), &[0.5]);
    let second = moodle(&format!("10,now,5,Vec<u8> &a;0.5{added}"));
    assert!(term.run(&second, &[0.5]).is_empty());
    let expected = format!("Participant 1,now,8,Vec&lt;u8&gt; &amp;a;0.5{sent_back}");
    assert_eq!(term.run(&second, &[0.8]), [expected]);
}

#[rstest]
#[case::blackboards_feedback(
    "Username,Last Name,Lab [Total Pts: 10 Score] |7,Grading Notes,Notes Format,Feedback to Learner,Feedback Format\n1,A,,mine,HTML,,",
    "Username,Lab [Total Pts: 10 Score] |7,Grading Notes,Notes Format,Feedback to Learner,Feedback Format\n1,10,mine,HTML,<pre>Vec&lt;u8&gt; &amp;a;<br>1</pre>,SMART_TEXT\n"
)]
#[case::no_computed_column(
    "Username,Labs [Total Pts: up to 50 Score] |6,Lab [Total Pts: 10 Score] |7\n1,,",
    "Username,Lab [Total Pts: 10 Score] |7\n1,10\n"
)]
#[case::split_names_from_excel(
    "sep=;\nLastName;FirstName;ID;Section;Lab (7);Current Score (2026)\nPoints Possible;;;;10;(read only)\nA;=B;1;S;;",
    "LastName;FirstName;ID;Section;Lab (7)\nPoints Possible;;;;10\nA;'=B;1;S;10\n"
)]
fn the_form_is_kept(#[case] book: &str, #[case] expected: &str) {
    let mut term = Term::default();
    term.run(book, &[1.0]);
    assert_eq!(term.text, expected);
}

#[rstest]
#[case::not_known_to_be_used("", true)]
#[case::shown("8.00", true)]
#[case::never_used(" ", false)]
fn a_new_grader_lowers_no_mark_that_was_uploaded(#[case] cell: &str, #[case] is_held: bool) {
    let mut term =
        Term { basis: Some("the same work".to_owned()), replace: true, ..Term::default() };
    term.run(CANVAS, &[0.8]);
    let book = format!("{CANVAS}{cell}");
    for _ in 0..2 {
        assert_eq!(term.run(&book, &[0.5]).is_empty(), is_held);
        assert_eq!(term.held, Vec::from_iter(is_held.then_some(Hold::Lowered)));
    }
    assert_eq!(term.run(&book, &[0.9]), ["A,1,S,9"]);
    term.basis = Some("new work".to_owned());
    assert_eq!(term.run(&book, &[0.5]), ["A,1,S,5"]);
}

#[test]
fn the_changes_add_up_until_a_fresh_gradebook_comes() {
    let (mut term, book) = (Term::default(), format!("{BLACKBOARD}\n2,\n3,"));
    let mut changed = |book: &str, shares: [f64; 3]| {
        term.run(book, &shares);
        term.changed.join(" ")
    };
    assert_eq!(changed(&book, [0.5, 0.5, 0.5]), "");
    assert_eq!(changed(&book, [0.5, 0.8, 0.5]), "2");
    assert_eq!(changed(&book, [0.5, 0.8, 0.5]), "2");
    assert_eq!(changed(&book, [0.5, 0.8, 0.9]), "2 3");
    assert_eq!(changed(&format!("{BLACKBOARD}5\n2,5\n3,5"), [0.6, 0.8, 0.9]), "");
}

#[rstest]
fn canvas_shows_a_late_students_mark_after_its_penalty(#[values(false, true)] are_late: bool) {
    let mut term = Term { are_late, ..Term::default() };
    term.run(CANVAS, &[0.8]);
    assert!(term.run(&format!("{CANVAS}7.00"), &[0.8]).is_empty());
    assert_eq!(term.held.is_empty(), are_late);
    assert_eq!(term.run(&format!("{CANVAS}7.0"), &[1.0]).len(), usize::from(are_late));
    term.run(&format!("{CANVAS}9.00"), &[1.0]);
    assert_eq!(term.held.is_empty(), are_late);
    // That figure is now known, so this one is a teacher's.
    term.run(&format!("{CANVAS}6.00"), &[1.0]);
    assert_eq!(term.held, [Hold::OthersMark]);
}
