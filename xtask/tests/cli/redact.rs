//! Hides the figures that differ between compilers and processors, and nothing else.

/// How a message wraps follows from its figures' length, so wrapped lines are joined first.
pub fn without_measures(text: &str) -> String {
    let hang = " ".repeat(27);
    let text = text.replace(&format!("\n{hang}"), " ").replace(&format!("\\n{hang}"), " ");
    let mut redacted = String::new();
    let mut rest = text.as_str();
    while let Some(start) = rest.find(|letter: char| letter.is_ascii_digit()) {
        let (before, from) = rest.split_at(start);
        let is_figure = |letter: char| letter.is_ascii_digit() || ",.".contains(letter);
        let after = from.trim_start_matches(is_figure);
        let is_measure = before.ends_with("time=\"")
            || ["paths, and ", "\"steps\": ", "_bytes\": ", "_percent\": "]
                .iter()
                .any(|lead| before.ends_with(lead))
            || ["% of the step", " steps", " B", " KiB"].iter().any(|unit| after.starts_with(unit));
        redacted += before;
        redacted += if is_measure { "N" } else { &from[..from.len() - after.len()] };
        rest = after;
    }
    redacted + rest
}

/// For a text that is nearly all measures. Its spacing goes too, as that follows from their length.
pub fn without_figures(text: &str) -> String {
    let mut lines = Vec::new();
    for line in text.replace("\n  ", " ").lines() {
        let mut words = Vec::new();
        for word in line.split_whitespace() {
            let is_unit =
                ["B", "KiB", "MiB", "us", "ms", "s"].contains(&word.trim_end_matches([';', '.']));
            if word.starts_with(|letter: char| letter.is_ascii_digit()) {
                words.push("N");
            } else if !is_unit {
                words.push(word);
            }
        }
        lines.push(words.join(" "));
    }
    lines.join("\n")
}
