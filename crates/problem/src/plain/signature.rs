//! Writes the code that calls a function, from its signature.

/// Such as `fewest_coins`.
pub fn name(signature: &str) -> &str {
    signature.split([' ', '(']).nth(2).unwrap_or_default()
}

/// The type of each parameter.
pub fn parameters(signature: &str) -> Vec<&str> {
    let list = signature.split("->").next().unwrap_or_default().trim_end();
    let list = list.strip_suffix(')').unwrap_or(list);
    // No plain type has a colon. So a type ends at the last comma before the next one.
    let mut types: Vec<&str> = list.split(':').skip(1).collect();
    let last = types.pop().map(|last| last.trim().trim_end_matches(','));
    let others = types.iter().map(|text| text.rsplit_once(',').unwrap_or_default().0.trim());
    others.chain(last).collect()
}

pub fn adapter(signature: &str) -> String {
    let (mut body, mut arguments) = ("let mut numbers = cells.into_iter();".to_owned(), Vec::new());
    for (number, written) in parameters(signature).into_iter().enumerate() {
        let owned = match written.trim_start_matches('&') {
            "str" => "String".to_owned(),
            slice if slice.starts_with('[') => format!("Vec<{}>", &slice[1..slice.len() - 1]),
            other => other.to_owned(),
        };
        body +=
            &format!("let x{number}: {owned} = ::__harness::Flat::read(&mut numbers).unwrap();");
        arguments.push(format!("{}x{number}", if written.starts_with('&') { "&" } else { "" }));
    }
    let result = signature.split("->").nth(1).unwrap_or_default();
    body +=
        &format!("let result: {result} = crate::{}({});", name(signature), arguments.join(", "));
    body + "let mut answer = Vec::new(); ::__harness::Flat::write(&result, &mut answer); answer"
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_comma_inside_a_type_does_not_end_it() {
        let signature = "pub fn f(items: &[(u32, u32)], word: &str, room: (u8, u8)) -> (u8, u8)";
        assert_eq!(super::parameters(signature), ["&[(u32, u32)]", "&str", "(u8, u8)"]);
        assert!(super::adapter(signature).contains("x0: Vec<(u32, u32)> ="));
    }
}
