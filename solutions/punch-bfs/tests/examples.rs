//! The examples that students are given, run against the reference.

// The exercise's build script declares the `cfg` that these use, and a reference has none.
#![allow(unexpected_cfgs)]

extern crate punch_bfs_solution as punch_bfs;

#[path = "../../../exercises/punch-bfs/tests/examples.rs"]
mod examples;
