//! The commands that an instructor or an author uses, one in each module.

pub mod check;
pub mod grade_class;
pub mod gradescope;
pub mod handout;
mod layout;
pub mod new;
mod starter;
