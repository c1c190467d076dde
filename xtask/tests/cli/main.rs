//! Drives the real program, in course folders of its own.

mod class;
mod compare;
mod compile_errors;
mod course;
mod distribute;
mod gallery;
mod grade;
mod gradescope;
mod help;
#[cfg(target_os = "linux")]
mod inputs;
mod machine;
mod new;
mod odd_files;
mod pieces;
mod redact;
mod replay;
mod run;
#[cfg(target_os = "linux")]
mod sandbox;
mod slips;
mod student_loop;
