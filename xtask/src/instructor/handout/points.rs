//! Makes a task page show the course's own points.

use grader::Rubric;

const CAP_NAME: &str = "`missed-idea`";
/// The marks under this heading are true only for the points that the page was written with.
const TYPICAL_MARKS: &str = "### Typical marks";

pub fn correct(page: &str, rubric: Rubric) -> String {
    let page = page.replace("\r\n", "\n");
    let mut paragraphs = Vec::new();
    for paragraph in page.split("\n\n") {
        let is_about_cap = paragraph.contains(CAP_NAME) && !paragraph.starts_with('|');
        if !is_about_cap {
            let lines = paragraph.split('\n').map(|line| with_points(line, rubric));
            paragraphs.push(lines.collect::<Vec<_>>().join("\n"));
        } else if let Some(percent) = rubric.cap_percent() {
            paragraphs.push(with_percent(paragraph, percent));
        }
    }
    let corrected = paragraphs.join("\n\n");
    if corrected == page { page } else { without_typical_marks(&corrected) }
}

/// Corrects a row such as ``| `examples` | 10 | the grids above |``.
fn with_points(line: &str, rubric: Rubric) -> String {
    let mut cells: Vec<String> = line.split('|').map(String::from).collect();
    for (check, points) in rubric.points() {
        if let [_, name, shown, ..] = &mut cells[..]
            && name.trim() == format!("`{check}`")
            && shown.trim().parse::<u16>().is_ok_and(|shown| shown != points)
        {
            *shown = format!(" {points} ");
        }
    }
    cells.join("|")
}

fn with_percent(paragraph: &str, percent: u32) -> String {
    let Some((before, after)) = paragraph.split_once('%') else { return paragraph.to_owned() };
    format!("{}{percent}%{after}", before.trim_end_matches(|digit: char| digit.is_ascii_digit()))
}

fn without_typical_marks(page: &str) -> String {
    let Some((before, after)) = page.split_once(TYPICAL_MARKS) else { return page.to_owned() };
    let next_sections = after.find("\n#").map_or("", |start| &after[start..]);
    format!("{}\n{next_sections}", before.trim_end())
}
