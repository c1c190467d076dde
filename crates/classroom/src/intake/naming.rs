//! What a student's own file name tells.

use std::ops::Range;

use problems::{EXERCISES, Exercise};

/// `cylinder-dp-rec` is the longest name of an exercise.
const MOST_WORDS: usize = 3;

/// Each exercise that a name mentions, from the right, and where the mention starts.
pub fn mentions(name: &str) -> Vec<(&'static Exercise, usize)> {
    let mut words = &words(name)[..];
    let mut found = Vec::new();
    while !words.is_empty() {
        // The longest run first, or `non_rec` would be `rec`.
        let longest = (words.len().saturating_sub(MOST_WORDS)..words.len()).find_map(|start| {
            let run: String = words[start..].iter().map(|word| &name[word.clone()]).collect();
            Some((called(&run.to_lowercase())?, start))
        });
        found.extend(longest.map(|(exercise, start)| (exercise, words[start].start)));
        words = &words[..longest.map_or(words.len() - 1, |(_, start)| start)];
    }
    found
}

/// Whether a path is the one that `submit` writes, or the one in a checkout.
pub fn is_standard(path: &[String], exercise: &Exercise) -> bool {
    path.last().is_some_and(|name| name.ends_with(&format!("_{}.rs", exercise.suffix)))
        || checkout_root(path).is_some()
}

/// What stands before `exercises/NAME/src/lib.rs`.
pub fn checkout_root(path: &[String]) -> Option<&[String]> {
    let (root, inside) = path.split_at_checked(path.len().checked_sub(4)?)?;
    let inside = inside.join("/");
    EXERCISES
        .iter()
        .any(|exercise| grader::Course::exercise_file(exercise) == inside)
        .then_some(root)
}

/// `Quill_Marisol_rec.rs` as `quill_marisol`. Empty if the name tells no student.
pub fn student_key(name: &str) -> String {
    let mention = mentions(name).first().map(|&(_, start)| start);
    let before =
        mention.map_or_else(|| name.split('.').next().unwrap_or(name), |start| &name[..start]);
    let before = before.trim_matches(|letter: char| !letter.is_alphanumeric()).to_lowercase();
    let separators: &[char] =
        if before.contains(['_', ' ', ',']) { &['_', ' ', ','] } else { &['-'] };
    let fields = before.split(separators).filter(|field| !field.is_empty());
    // With no exercise to end the name, all after `last_first` is taken for a title.
    fields.take(if mention.is_some() { usize::MAX } else { 2 }).collect::<Vec<_>>().join("_")
}

/// A name without the `-1` or `-UUID` that Canvas adds to a repeat.
pub fn without_repeat(name: &str) -> String {
    const UUID_LENGTH: usize = 36;
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
    let is_count = |tail: &str| tail.bytes().all(|digit| digit.is_ascii_digit());
    let is_uuid = |tail: &str| {
        tail.len() == UUID_LENGTH
            && tail.bytes().all(|digit| digit == b'-' || digit.is_ascii_hexdigit())
    };
    let mut dashes = stem.match_indices('-').map(|(at, _)| at);
    let end = dashes.find(|at| is_count(&stem[at + 1..]) || is_uuid(&stem[at + 1..]));
    format!("{}.{ending}", &stem[..end.unwrap_or(stem.len())]).to_lowercase()
}

fn called(word: &str) -> Option<&'static Exercise> {
    EXERCISES.iter().copied().find(|exercise| {
        exercise.suffix == word
            || exercise.name.replace('-', "") == word
            || exercise.aliases.contains(&word)
    })
}

/// Runs of letters, also broken where a capital follows a small letter.
fn words(name: &str) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    let mut previous = ' ';
    for (at, letter) in name.char_indices() {
        let goes_on =
            previous.is_alphabetic() && !(previous.is_lowercase() && letter.is_uppercase());
        match words.last_mut() {
            _ if !letter.is_alphabetic() => {}
            Some(word) if goes_on => word.end = at + letter.len_utf8(),
            _ => words.push(at..at + letter.len_utf8()),
        }
        previous = letter;
    }
    words
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("last_first_rec.rs", "last_first", Some("rec"))]
    #[case("Last_First_nonrec.rs", "last_first", Some("nonrec"))]
    #[case("LAST_FIRST_NON_REC (1).RS.txt", "last_first", Some("nonrec"))]
    #[case("last-first-NonRecursive.rs", "last_first", Some("nonrec"))]
    #[case("last_shannon_rec-2.rs", "last_shannon", Some("rec"))]
    #[case("chess_first_punch.rs", "chess_first", Some("punch"))]
    #[case("la-st_fírst_cylinder-dp-iter.rs", "la-st_fírst", Some("nonrec"))]
    #[case("last_first_record.rs", "last_first", None)]
    #[case("chess.rs", "", Some("chess"))]
    fn a_name_tells(#[case] name: &str, #[case] key: &str, #[case] suffix: Option<&str>) {
        let told = mentions(name).first().map(|(exercise, _)| exercise.suffix);
        assert_eq!((student_key(name).as_str(), told), (key, suffix));
    }

    #[rstest]
    #[case("a-b_rec-12.rs")]
    #[case("A-b_rec-0f8fad5b-d9cb-469f-a165-708677289501.rs")]
    fn a_repeat_is_the_same_name(#[case] name: &str) {
        assert_eq!(without_repeat(name), "a-b_rec.rs");
    }
}
