//! What names tell: those of students, and those of their files.

use std::collections::BTreeSet;
use std::ops::Range;

use problem::Exercise;
use problems::EXERCISES;
use unicode_normalization::UnicodeNormalization;

/// Files that come with work, and are seldom the work itself.
const DOCUMENTS: &str = "txt md pdf doc docx odt rtf html htm png jpg jpeg csv xls xlsx toml lock json in ans gitignore gitattributes";
pub const OTHER_LANGUAGES: &str = "c cc cpp cxx cs go hs ipynb java js kt py rb swift ts";
/// How an LMS hands over what a student typed or pasted into it.
pub const TYPED: &str = "html";

/// An exercise, and where in a file's name it starts.
pub type Mention = (&'static Exercise, usize);

/// People's names, which tell `Tran_Non_rec.rs` from `Tran_non_rec.rs`.
#[derive(Default)]
pub struct People(BTreeSet<String>);

impl People {
    /// Those whom files are named after.
    pub fn in_files<'a>(names: impl Iterator<Item = &'a String>) -> People {
        People(names.map(|name| letters(&People::default().student_key(name))).collect())
    }

    pub fn add(&mut self, full_name: &str) {
        self.0.insert(letters(full_name));
        self.0.insert(letters(&full_name.rsplit(' ').collect::<String>()));
    }

    /// Each exercise that a name mentions, from the right.
    pub fn mentions(&self, name: &str) -> Vec<Mention> {
        if let Some((person, ending)) = name.rsplit_once('_')
            && let [(exercise, 0)] = mentions(ending)[..]
            && let Some((_, given_name)) = person.rsplit_once('_')
        {
            let is_as_submitted = ending == format!("{}.rs", exercise.suffix)
                && given_name.starts_with(char::is_uppercase)
                && given_name.ends_with(char::is_lowercase)
                && person.matches('_').count() == 1;
            let is_joined = mentions(name)[0].1 < person.len();
            if is_as_submitted || is_joined && self.0.contains(&letters(person)) {
                return vec![(exercise, person.len() + 1)];
            }
        }
        mentions(name)
    }

    /// `Quill_Marisol_rec.rs` as `quill_marisol`. Empty if the name tells no student.
    pub fn student_key(&self, name: &str) -> String {
        let mention = self.mentions(name).first().map(|&(_, start)| start);
        let before =
            mention.map_or_else(|| name.split('.').next().unwrap_or(name), |start| &name[..start]);
        let before = before.trim_matches(|letter: char| !letter.is_alphanumeric()).to_lowercase();
        let separators: &[char] =
            if before.contains(['_', ' ', ',']) { &['_', ' ', ','] } else { &['-'] };
        let fields = before.split(separators).filter(|field| !field.is_empty());
        // With no exercise to end the name, all after `last_first` is taken for a title.
        fields.take(if mention.is_some() { usize::MAX } else { 2 }).collect::<Vec<_>>().join("_")
    }
}

/// The form in which keys are compared.
pub fn normalised(key: &str) -> String {
    key.trim().nfc().collect::<String>().to_lowercase()
}

/// In lower case, or empty.
pub fn extension(name: &str) -> String {
    name.rsplit_once('.').map(|(_, ending)| ending.trim().to_lowercase()).unwrap_or_default()
}

/// `endings` has a space between each two.
pub fn has_ending(path: &[String], endings: &str) -> bool {
    path.last().is_some_and(|name| endings.split(' ').any(|ending| ending == extension(name)))
}

pub fn is_document(path: &[String]) -> bool {
    let name = path.last().map(|name| name.to_lowercase()).unwrap_or_default();
    has_ending(path, DOCUMENTS) && !name.contains(".rs")
        || ["readme", "license"].contains(&name.as_str())
}

/// Whether a file is text that is not Rust, and may hold the work.
pub fn is_other_text(path: &[String]) -> bool {
    has_ending(path, OTHER_LANGUAGES) || has_ending(path, TYPED)
}

/// A path, for a message.
pub fn shown(path: &[String]) -> String {
    text::one_line(&path.join("/"), 120)
}

/// A name in lower case, without its accents, spaces and punctuation.
pub fn letters(name: &str) -> String {
    name.nfd().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn mentions(name: &str) -> Vec<Mention> {
    let lengths = EXERCISES.iter().map(|exercise| exercise.name.split('-').count());
    let most_words = lengths.max().expect("there are exercises");
    let mut words = &words(name)[..];
    let mut found = Vec::new();
    while !words.is_empty() {
        // The longest run first, or `non_rec` would be `rec`.
        let longest = (words.len().saturating_sub(most_words)..words.len()).find_map(|start| {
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
    let is_exercise_file =
        EXERCISES.iter().any(|exercise| grader::Course::exercise_file(exercise) == inside);
    if is_exercise_file { Some(root) } else { None }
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
    #[case("Tran_Non_rec.rs", "tran_non", Some("rec"))]
    #[case("Tran_non_rec.rs", "tran", Some("nonrec"))]
    #[case("Tran_Mai_Non_rec.rs", "tran_mai", Some("nonrec"))]
    #[case("chess.rs", "", Some("chess"))]
    fn a_name_tells(#[case] name: &str, #[case] key: &str, #[case] suffix: Option<&str>) {
        let people = People::default();
        let told = people.mentions(name).first().map(|(exercise, _)| exercise.suffix);
        assert_eq!((people.student_key(name).as_str(), told), (key, suffix));
    }
}
