//! Marks a class, from the LMS download to the gradebook upload.
//!
//! Downloads become an [`Intake`], which says whose each file is. Marking turns that into
//! [`Marks`], which a [`Folder`] writes out.

mod gradebook;
mod intake;
mod marks;
mod output;
mod overrides;
mod sheet;

pub use gradebook::{Gradebook, Wanted};
pub use intake::{Intake, Pick, one_submission};
pub use marks::{Marks, UNMARKED};
pub use output::Folder;
