//! Finds Rust code in any text: a source, its comments, a page or a note.

const ITEM_STARTS: [&str; 10] =
    ["const ", "enum ", "fn ", "impl", "pub ", "static ", "struct ", "type ", "use ", "#[derive"];
/// In code, two words stand side by side only if one of them is among these.
const KEYWORDS: [&str; 27] = [
    "as", "break", "const", "continue", "dyn", "else", "enum", "fn", "for", "if", "impl", "in",
    "let", "loop", "match", "move", "mut", "pub", "ref", "return", "self", "static", "struct",
    "type", "use", "where", "while",
];

/// The text with the code in its comments brought out, and the sentences in them dropped.
pub fn uncommented(text: &str) -> String {
    let mut lines = String::new();
    for line in text.replace("/*", "\n").replace("*/", "\n").lines() {
        let line = line.trim_start();
        let line = line
            .strip_prefix("//")
            .map_or(line, |rest| rest.trim_start_matches(['/', '!']).trim_start());
        let code = line.split("//").next().unwrap_or(line).trim_end();
        if !is_sentence(code) {
            lines.extend([code, "\n"]);
        }
    }
    lines
}

fn is_sentence(line: &str) -> bool {
    let is_plain = |word: &str| word.chars().all(char::is_alphabetic) && !KEYWORDS.contains(&word);
    let words = Vec::from_iter(line.split('"').next().unwrap_or(line).split_whitespace());
    line.contains('`') && !line.contains('"')
        || line.ends_with(['.', '?', ':']) && !line.contains([';', '(', '{'])
        || line.starts_with("TODO")
        || words.windows(2).any(|pair| is_plain(pair[0]) && is_plain(pair[1]))
}

/// Each item that starts a line, such as a function or a `use`.
pub fn items(code: &str) -> Vec<String> {
    let (mut items, mut item, mut depth) = (Vec::new(), String::new(), 0);
    for line in code.lines() {
        let starts_item = ITEM_STARTS.iter().any(|start| line.starts_with(start));
        // A page may show a signature alone.
        if depth == 0 && starts_item && !item.starts_with('#') {
            item.clear();
        }
        if item.is_empty() && !starts_item {
            continue;
        }
        item.extend([line, "\n"]);
        depth += line.matches(['{', '(', '[']).count().cast_signed();
        depth -= line.matches(['}', ')', ']']).count().cast_signed();
        if depth <= 0 && line.ends_with(['}', ';']) {
            items.push(std::mem::take(&mut item));
            depth = 0;
        }
    }
    items
}

/// The words and the signs of some code, which need not be whole.
pub fn loose_tokens(code: &str) -> Vec<&str> {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (mut tokens, mut rest) = (Vec::new(), code.trim_start());
    while let Some(first) = rest.chars().next() {
        let word = rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len());
        let (token, after) = rest.split_at(word.max(first.len_utf8()));
        tokens.push(token);
        rest = after.trim_start();
    }
    tokens
}

/// The name of the function that this item is, and the last word of each type in its signature.
pub fn function(item: &str) -> Option<(&str, Vec<&str>)> {
    let mut tokens = loose_tokens(item.split('{').next()?);
    tokens.retain(|&token| token != "pub");
    let ["fn", name, ..] = tokens[..] else { return None };
    let mut types = Vec::new();
    for pair in tokens.windows(2) {
        if [",", ")"].contains(&pair[1]) && pair[0] != "," {
            types.push(pair[0]);
        }
    }
    types.extend(tokens.last());
    Some((name, types))
}

/// The text with each `todo!(...)` taken out, so that what follows it runs.
pub fn without_todos(text: &str) -> String {
    let mut lines = String::new();
    for line in text.lines() {
        match line.split_once("todo!(").or(line.split_once("unimplemented!(")) {
            Some((before, rest))
                if before.trim_end().is_empty() || before.trim_end().ends_with(['{', ';']) =>
            {
                let after =
                    rest.split_once(");").or(rest.rsplit_once(')')).map_or("", |(_, after)| after);
                lines.extend([before, after, "\n"]);
            }
            _ => lines.extend([line, "\n"]),
        }
    }
    lines
}
