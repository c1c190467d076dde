//! The commands that a student uses, one in each module.

pub mod cases;
pub mod compare;
pub mod grade;
pub mod hint;
mod in_hand;
pub mod reset;
pub mod run;
pub mod submit;
mod trace;
pub mod watch;
