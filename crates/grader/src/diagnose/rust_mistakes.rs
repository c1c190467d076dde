//! Better words for a mistake that comes from Rust, and not from the algorithm. They are chosen
//! by the source's spelling, so they never change an id or a mark.

use problem::Mistake;
use runner::Source;

const CLONED_MEMO: &str = "Each call gets its own copy of the memo, so what it stores there is lost when it returns. Make one memo, pass it as `&mut`, and do not clone it (see \"Recursion\" in docs/rust.md).";
const COUNT_BY_VALUE: &str = "Each call gets its own copy of the count, so the caller never sees what is added to it. Return the count, or pass it as `&mut` (see \"Recursion\" in docs/rust.md).";

pub fn with_better_words(mistake: Mistake, source: &Source) -> Mistake {
    let message = match mistake.id {
        "no-memo" if clones_a_memo(&source.tokens()) => CLONED_MEMO,
        "constant-answer" if counts_in_a_copy(&source.tokens()) => COUNT_BY_VALUE,
        _ => mistake.message,
    };
    Mistake { message, ..mistake }
}

fn clones_a_memo(tokens: &[&str]) -> bool {
    for at in 0..tokens.len() {
        let name = match tokens[at..] {
            ["&", "mut", _, ".", "clone", ..] => return true,
            [name, ":", "HashMap", ..] | [name, ":", "Vec", "<", "Vec" | "Option", ..] => name,
            _ => continue,
        };
        if tokens.windows(3).any(|run| run == [name, ".", "clone"]) {
            return true;
        }
    }
    false
}

fn counts_in_a_copy(tokens: &[&str]) -> bool {
    for run in tokens.windows(5) {
        if let ["(" | ",", "mut", name, ":", "u64" | "u32" | "i64" | "i32" | "usize"] = *run
            && tokens.windows(2).any(|pair| pair == [name, "+"])
        {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[rstest::rstest]
    #[case("no-memo", "fn f(mut m: Vec<Vec<i64>>) { f(m.clone()) }", CLONED_MEMO)]
    #[case("no-memo", "fn f(m: &mut Memo) { f(&mut m.clone()) }", CLONED_MEMO)]
    #[case("no-memo", "fn f(path: Vec<usize>) { f(path.clone()) }", "as it was")]
    #[case("constant-answer", "fn f(at: Square, mut n: u64) { n += 1 }", COUNT_BY_VALUE)]
    #[case("constant-answer", "fn f(n: &mut u64) { let mut k: u64 = 0; k += 1 }", "as it was")]
    fn better_words_are_used_only_where_the_source_fits_them(
        #[case] id: &'static str,
        #[case] code: &str,
        #[case] message: &str,
    ) {
        let source = Source::decode("lib.rs", code.as_bytes());
        assert_eq!(with_better_words(Mistake::new(id, "as it was"), &source).message, message);
    }
}
