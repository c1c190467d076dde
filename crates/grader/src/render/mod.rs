//! Reports in each output format.

mod brief;
mod machine;
mod sections;
mod terminal;

pub use brief::{Block, Need, brief};
pub use machine::{VISIBLE, gradescope, json, junit};
pub use sections::labelled;
pub use terminal::{
    details, next_exercise, parts_and_details, plain_details, plain_labelled, summary, terminal,
};
