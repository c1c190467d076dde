//! The examples that students are given, run against the reference.

// The exercise's build script declares the `cfg` that these use, and a reference has none.
#![allow(unexpected_cfgs)]

extern crate cylinder_dp_rec_solution as cylinder_dp_rec;

#[path = "../../../exercises/cylinder-dp-rec/tests/examples.rs"]
mod examples;
