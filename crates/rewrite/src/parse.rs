//! Parses a source, however deeply it nests.

use proc_macro2::{TokenStream, TokenTree};

/// Parses a source, and gives its tree to `read`. Nothing if the source does not parse, or is far
/// longer than any solution.
pub fn with_syntax_tree<T: Send>(
    source: &str,
    read: impl FnOnce(&syn::File) -> T + Send,
) -> Option<T> {
    // The parser recurses, and this is enough stack even if each token nests in the one before.
    const MOST_TOKENS: usize = 20_000;
    const PARSER_STACK: usize = 256 << 20;
    let parse_and_read = || {
        let tokens: TokenStream = source.parse().ok()?;
        if count_tokens(&tokens) > MOST_TOKENS {
            return None;
        }
        Some(read(&syn::parse2(tokens).ok()?))
    };
    // The thread also takes with it the copy of the text that `proc-macro2` keeps.
    std::thread::scope(|scope| {
        let parser = std::thread::Builder::new().stack_size(PARSER_STACK);
        let parser = parser.spawn_scoped(scope, parse_and_read).expect("a thread can be started");
        parser.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause))
    })
}

fn count_tokens(tokens: &TokenStream) -> usize {
    let (mut count, mut pending) = (0, vec![tokens.clone()]);
    while let Some(stream) = pending.pop() {
        for tree in stream {
            count += 1;
            if let TokenTree::Group(group) = tree {
                pending.push(group.stream());
            }
        }
    }
    count
}
