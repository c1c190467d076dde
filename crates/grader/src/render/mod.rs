//! Reports in each output format.

mod machine;
mod sections;
mod terminal;

pub use machine::{gradescope, json, junit};
pub use terminal::{brief, details, plain_details, plain_labelled, summary, terminal};
