//! How a handout's workspace names its exercises.
//!
//! Cargo stops if a member is missing, and a student may delete an exercise. So each member is a
//! pattern, which matches the exercise's folder and also a hidden file beside it.
//!
//! But cargo takes the workspace's own path as part of the pattern. Under a folder such as
//! `CS 211 [Fall]` nothing matches, and cargo then reads the pattern as a plain path. So there is a
//! spare manifest at that very path, which names the exercise's files.

use problem::Exercise;

/// As a pattern, `.cargo/.[.]` is the course folder. As a path, it hides the spare manifests.
pub fn pattern(exercise: &Exercise) -> String {
    let (first_letter, rest) = exercise.name.split_at(1);
    format!(".cargo/.[.]/exercises/[.{first_letter}]{rest}")
}

/// It is as deep as the [`pattern`], so the same manifest works in it.
pub fn plain_folder(exercise: &Exercise) -> String {
    format!(".cargo/spare/exercises/{}", exercise.name)
}
