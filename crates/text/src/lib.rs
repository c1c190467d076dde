//! Text as people save it, and as people read it.

mod encoding;
mod show;

pub use encoding::Encoding;
pub use show::{bytes, count, inert, list, number, one_line, shell_word, wrap};
