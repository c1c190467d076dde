//! Reads values as `Debug` writes them.

/// Whether a value was too long to be noted whole, or has no `Debug`.
pub fn is_cut(value: &str) -> bool {
    value.ends_with('…')
}

/// The items of a list, or nothing if the value is no list. An item that was cut is left out.
pub fn items(value: &str) -> Option<Vec<&str>> {
    let inside = value.strip_prefix('[')?;
    let (mut items, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, letter) in unquoted(inside) {
        match letter {
            ',' | ']' if depth == 0 => {
                items.push(inside[start..at].trim());
                start = at + 1;
            }
            '[' | '(' | '{' => depth += 1,
            ']' | ')' | '}' => depth -= 1,
            _ => {}
        }
    }
    items.retain(|item| !item.is_empty());
    Some(items)
}

/// The whole numbers in a value, but for those in a list inside it, such as a path.
/// One too large for an `i64`, such as `usize::MAX`, becomes the largest that is not.
pub fn numbers(value: &str) -> Vec<i64> {
    // Most values are one of these, and a run has thousands.
    if let Ok(number) = value.parse() {
        return vec![number];
    }
    if value == "true" || value == "false" {
        return Vec::new();
    }
    let (mut words, mut list_depth) = (String::new(), 0);
    for (_, letter) in unquoted(value.strip_prefix('[').unwrap_or(value)) {
        list_depth += i32::from(letter == '[') - i32::from(letter == ']');
        let is_kept = list_depth == 0 && (letter.is_alphanumeric() || "-_.…".contains(letter));
        words.push(if is_kept { letter } else { ' ' });
    }
    let numbers = words
        .split_whitespace()
        .filter_map(|word| word.trim_end_matches(".0").parse::<i128>().ok());
    numbers.map(|number| number.clamp(i64::MIN.into(), i64::MAX.into()) as i64).collect()
}

/// A value without the names of its structs and fields: `Square { x: 1, y: 2 }` as `(1, 2)`.
pub fn compact(value: &str) -> String {
    let has_map = value.split(' ').any(|word| word.contains('{') && word != "{");
    if has_map || value.contains(['"', '\'']) {
        return value.to_owned();
    }
    let is_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut short = String::new();
    for word in value.split(' ') {
        if word == "{" || word.ends_with(':') {
            // The name is the word before a brace, or the word that has the colon.
            short += word.trim_end_matches(['{', ':']);
            short.truncate(short.trim_end_matches(is_name).len());
            short += if word == "{" { "(" } else { "" };
        } else {
            short += &word.replace('}', ")");
            short += if word.ends_with(',') { " " } else { "" };
        }
    }
    short
}

pub(super) fn without_some(value: &str) -> &str {
    value.strip_prefix("Some(").and_then(|rest| rest.strip_suffix(')')).unwrap_or(value)
}

/// The characters outside strings and character literals, each with its position.
fn unquoted(value: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut quote, mut is_escaped) = (None, false);
    value.char_indices().filter(move |&(_, letter)| {
        let was_quoted = quote.is_some();
        match quote {
            Some(_) if is_escaped || letter == '\\' => is_escaped = !is_escaped,
            Some(mark) if letter == mark => quote = None,
            None if letter == '"' || letter == '\'' => quote = Some(letter),
            _ => {}
        }
        !was_quoted && quote.is_none()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_split_at_its_own_commas() {
        assert_eq!(
            items(r#"[[1, 2], (3, "\",]"), ']']"#).unwrap(),
            ["[1, 2]", r#"(3, "\",]")"#, "']'"]
        );
        assert_eq!(items("[1, 2, 3…").unwrap(), ["1", "2"]);
        assert_eq!((items("[]"), items("(1, 2)")), (Some(Vec::new()), None));
    }

    #[test]
    fn a_compact_value_has_no_names() {
        assert_eq!(compact("(At { row: -1, to: At { col: Some(2) } }, 3)"), "((-1, (Some(2))), 3)");
        for kept in [r#"Note { text: "a: b" }"#, "{}", "{(0, 1): 5}"] {
            assert_eq!(compact(kept), kept);
        }
    }

    #[test]
    fn numbers_leave_out_names_paths_and_strings() {
        assert_eq!(numbers(r#"Some(V2 { cost: -7, path: [1, 2], text: "3", x1: 4 })"#), [-7, 4]);
        assert_eq!(numbers("[18446744073709551615, 1.5, 2]"), [i64::MAX, 2]);
    }
}
