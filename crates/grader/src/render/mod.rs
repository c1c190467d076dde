//! Reports in each output format.

mod machine;
mod terminal;

pub use machine::{gradescope, json, junit};
pub use terminal::{details, plain_details, summary, terminal};
