//! The commands that a student uses, one in each module.

mod backups;
pub mod cases;
pub mod compare;
pub mod grade;
pub mod hint;
mod own_work;
mod reminders;
pub mod reset;
pub mod run;
mod set_up;
pub mod submit;
mod trace;
pub mod watch;

pub use set_up::set_up;
