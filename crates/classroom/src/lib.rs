//! Marks a class, from the LMS download to the gradebook upload.
//!
//! A [`Plan`] joins a run's options to what its marks folder has saved. It holds an [`Intake`],
//! which says whose each file is. Marking turns that into [`Marks`], which a [`Folder`] writes out.

mod arrival;
mod gradebook;
mod intake;
mod listing;
mod lms;
mod mark;
mod marks;
mod naming;
mod old_compiler;
mod options;
mod output;
mod overrides;
mod pair;
mod paths;
mod plan;
mod saved;
mod seed;
mod sheet;
mod timing;
#[path = "upload/mod.rs"] // An earlier handout may have left an `upload.rs` here.
mod upload;

use gradebook::{Gradebook, Wanted};
pub use intake::{Intake, Pick, one_submission};
use mark::UNMARKED;
use marks::Marks;
pub use old_compiler::needs_newer_rust;
pub use options::Options;
use output::Folder;
pub use plan::Plan;
pub use seed::{draw_seed, seed_warning};
