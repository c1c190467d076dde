//! The seed that a class is marked on.

use std::hash::{BuildHasher, RandomState};

/// The seed of a plain `grade`.
const STUDENTS_SEED: u64 = 0;

/// One that nobody can guess. It is below 2^53, so that JavaScript and `jq` read it exactly.
pub fn draw_seed() -> u64 {
    // `std` takes the keys of this hash from the operating system.
    RandomState::new().hash_one(()) % ((1 << 53) - 1) + 1
}

/// What to tell an instructor who marks a class on this seed.
pub fn seed_warning(seed: u64) -> Option<String> {
    if seed == STUDENTS_SEED {
        Some(format!(
            "seed {seed} is the students' own, so they have had every case and its answer. Choose another with --seed."
        ))
    } else {
        None
    }
}
