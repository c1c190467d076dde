//! The examples that students are given, run against the reference.

// The exercise's build script declares the `cfg` that these use, and a reference has none.
#![allow(unexpected_cfgs)]

extern crate MODULE_solution as MODULE;

#[path = "../../../exercises/NAME/tests/examples.rs"]
mod examples;
