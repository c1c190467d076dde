//! Finds code that is nested too deeply. The compiler and the grader both read code by recursion,
//! so such a file would overflow their stacks.

use crate::tokens;

/// Each open bracket is a level. So is each operator or `else` in a chain, such as `1 + 2 + 3`.
pub const MOST_LEVELS: usize = 1_000;
const OPERATORS: [&str; 13] = ["+", "-", "*", "/", "%", "&", "|", "^", "!", "<", "=", ".", "?"];
const KEYWORDS: [&str; 3] = ["as", "return", "break"];

/// The byte at which a text goes past the limit, if it does.
pub fn too_deep_at(text: &str) -> Option<usize> {
    // With a bracket left open there are no tokens, and then only the brackets are counted.
    let brackets = || text.match_indices(['(', '[', '{', ')', ']', '}']).map(|(at, _)| at..at + 1);
    let spans = tokens::spans(text).unwrap_or_else(|| brackets().collect());

    // The level at which the contents of each open bracket start.
    let mut open = Vec::new();
    let (mut level, mut chain_start) = (0, 0);
    for (index, span) in spans.iter().enumerate() {
        let next = spans.get(index + 1).map_or("", |next| &text[next.clone()]);
        match &text[span.clone()] {
            "(" | "[" | "{" => {
                open.push((level, chain_start));
                level += 1;
                chain_start = level;
            }
            closing @ (")" | "]" | "}") => {
                (level, chain_start) = open.pop().unwrap_or_default();
                if closing != "}" {
                    level += usize::from(["(", "["].contains(&next));
                } else if next == "else" {
                    // A long `if` has many conditions, and they do not nest in each other.
                    chain_start += 1;
                    level = chain_start;
                } else if !OPERATORS.contains(&next) {
                    chain_start = open.last().map_or(0, |(outer, _)| outer + 1);
                    level = chain_start;
                }
            }
            ";" | "," => {
                chain_start = open.last().map_or(0, |(outer, _)| outer + 1);
                level = chain_start;
            }
            word if OPERATORS.contains(&word) || KEYWORDS.contains(&word) => level += 1,
            _ => {}
        }
        if level > MOST_LEVELS {
            return Some(span.start);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[rstest::rstest]
    #[case::brackets("(", "1", ")", true)]
    #[case::brackets_left_open("[", "", "", true)]
    #[case::signs("-", "1", "", true)]
    #[case::a_sum("1 + ", "1", "", true)]
    #[case::calls("", "f", "()", true)]
    #[case::methods("", "f", ".g()", true)]
    #[case::branches("if a {} else ", "{}", "", true)]
    #[case::statements("a = -b[0] + 1; ", "", "", false)]
    #[case::a_list("-1, ", "", "", false)]
    #[case::functions("fn f(a: &u8) -> u8 { *a } ", "", "", false)]
    #[case::a_string("\"((\", ", "", "", false)]
    fn only_what_nests_is_counted(
        #[case] before: &str,
        #[case] middle: &str,
        #[case] after: &str,
        #[case] nests: bool,
    ) {
        let code = |times| format!("{}{middle}{}", before.repeat(times), after.repeat(times));
        assert_eq!(too_deep_at(&code(900)), None);
        assert_eq!(too_deep_at(&code(1_100)).is_some(), nests);
    }
}
