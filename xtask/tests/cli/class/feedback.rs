//! What each student is told, and the page of the class's mistakes.

use serde_json::Value;

use super::GRADE;
use crate::course::{Course, gallery_file, reference};

fn page_data(course: &Course, page: &str) -> Value {
    let page = course.read(page);
    let (_, data) = page.split_once("id=\"data\">").unwrap();
    serde_json::from_str(data.split_once('<').unwrap().0).unwrap()
}

#[test]
fn everyone_gets_a_next_step_and_learns_of_their_bug() {
    let course = Course::new();
    let no_wrap = gallery_file("cylinder-dp-iter", "wrong-answer/no-wrap");
    let recursive = reference("cylinder-dp-rec");
    for (student, rec, nonrec) in
        [("swapper", &no_wrap, &recursive), ("overridden", &recursive, &no_wrap)]
    {
        course.write(format!("in/{student}/a_b_rec.rs"), rec);
        course.write(format!("in/{student}/a_b_nonrec.rs"), nonrec);
    }
    course.write("in/writer/report.pdf", "%PDF-1.4");
    course.write("book.csv", "Last Name,First Name,Username,Lab [Total Pts: 5 Score] |1\nA,A,swapper,\nB,B,overridden,\nC,C,writer,\n");
    course.run(&format!("{GRADE} --gradebook book.csv --as-zero missing --seed 4711")).expect(0);
    course.write(
        "out/overrides.csv",
        "student,exercise,mark,reason\noverridden,cylinder-dp-iter,80,close\n",
    );
    course.run(GRADE).expect(0);

    let [swapper, overridden, writer] = ["swapper", "overridden", "writer"]
        .map(|key| course.read(&format!("out/feedback/{key}.txt")));
    for text in [&swapper, &overridden, &writer] {
        assert_eq!(text.matches("\nNext: ").count(), 2, "{text}");
    }
    for text in [&swapper, &overridden] {
        assert!(text.contains("Fix first: the three cells"), "{text}");
    }
    assert!(overridden.starts_with("Total: 180/200\nIn the gradebook: 4.5/5\n"), "{overridden}");
    assert!(writer.contains("You handed in report.pdf") && !writer.contains("No file"), "{writer}");

    let students = &page_data(&course, "out/report.html")["students"];
    let totals =
        Value::from_iter(students.as_array().unwrap().iter().map(|it| it["total"].clone()));
    assert_eq!(totals.to_string(), r#"["4.5",null,"0"]"#);

    let mistakes = page_data(&course, "out/mistakes.html");
    assert_eq!(mistakes["ranked"][0]["id"], "no-wraparound");
    assert_eq!(
        [&mistakes["ranked"][0]["students"], &mistakes["exercises"][1]["pieces"][1]["wrong"]],
        [2, 2]
    );
    let secrets = ["swapper", "overridden", "4711", "score", "Line "];
    assert!(secrets.iter().all(|word| !mistakes.to_string().contains(word)), "{mistakes}");
}
