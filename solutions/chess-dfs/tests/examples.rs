//! The examples that students are given, run against the reference.

// The exercise's build script declares the `cfg` that these use, and a reference has none.
#![allow(unexpected_cfgs)]

extern crate chess_dfs_solution as chess_dfs;

#[path = "../../../exercises/chess-dfs/tests/examples.rs"]
mod examples;
