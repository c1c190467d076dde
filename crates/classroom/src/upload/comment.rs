//! Feedback as a comment in a gradebook, and how it is known again when it comes back.

/// On one line, which every importer can read.
pub fn html(feedback: &str) -> String {
    format!("<pre>{}</pre>", escaped(feedback.trim_end()).replace('\n', "<br>"))
}

/// Moodle gives a teacher's comment as plain text, but takes it back as HTML.
pub fn for_moodle(comment: &str) -> String {
    let has_tags = comment.contains("</") || comment.contains("<br");
    if has_tags { comment.to_owned() } else { escaped(comment) }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// An LMS may give a comment back with other spacing, so only its letters and digits are hashed.
pub fn hash(text: &str) -> String {
    let letters = String::from_iter(text.chars().filter(|letter| letter.is_alphanumeric()));
    runner::digest(&[letters.as_bytes()])
}

/// The [`hash`] of a comment in a gradebook, read as plain text and read as HTML. It may be either:
/// from Moodle, `Vec<usize>` holds no tag.
pub fn hashes(comment: &str) -> [String; 2] {
    let (mut text, mut rest) = (String::new(), comment);
    while let Some(letter) = rest.chars().next() {
        text.push(letter);
        rest = after_markup(rest).unwrap_or(&rest[letter.len_utf8()..]);
    }
    [hash(comment), hash(&text)]
}

/// What follows the tag or entity that this starts with. A `<` or `&` that was typed starts none.
fn after_markup(html: &str) -> Option<&str> {
    if let Some(tag) = html.strip_prefix('<') {
        let is_tag = tag.starts_with(|first: char| first == '/' || first.is_ascii_alphabetic());
        return if is_tag { Some(tag.split_once('>')?.1) } else { None };
    }
    let is_in_name = |letter: char| letter == '#' || letter.is_ascii_alphanumeric();
    html.strip_prefix('&')?.trim_start_matches(is_in_name).strip_prefix(';')
}
