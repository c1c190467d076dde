//! Marks a class, from the LMS download to the gradebook upload.
//!
//! A [`Plan`] takes a run through five steps. Only the last one writes.
//!
//! 1. `load.rs` reads the marks folder, the gradebook and the options;
//! 2. `matching/` says whose each file is, and which one counts;
//! 3. `marking/` gives each student a mark in each exercise;
//! 4. `render/` makes the grades, the feedback, the report and the upload, in memory;
//! 5. `commit/` saves the run's inputs and its results.
//!
//! `store/` has the formats of the marks folder, and `legacy/` reads those of earlier releases.

mod commit;
mod load;
mod marking;
mod matching;
mod plan;
mod render;

mod gradebook;
mod legacy;
mod listing;
mod lms;
mod naming;
mod options;
mod overrides;
mod paths;
mod seed;
mod sheet;
mod store;
mod timing;
#[path = "upload/mod.rs"] // An earlier handout may have left an `upload.rs` here.
mod upload;

use gradebook::{Gradebook, Wanted};
use marking::mark::UNMARKED;
pub use marking::old_compiler::needs_newer_rust;
pub use matching::{Matched, Pick, one_submission};
pub use options::Options;
pub use plan::Plan;
pub use seed::{draw_seed, seed_warning};
