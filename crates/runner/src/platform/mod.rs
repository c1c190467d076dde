//! All that the grader does differently on each operating system.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod portable;
#[cfg(target_os = "linux")]
mod sandbox;

#[cfg(not(target_os = "linux"))]
pub use portable::*;
#[cfg(target_os = "linux")]
pub use {linux::*, sandbox::*};

/// Whether a panic unwinds in the harness, which releases the locks that it held.
pub const UNWINDS: bool = !cfg!(windows);

/// How far the compiler and the program are confined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sandbox {
    /// They run with the user's own rights, as under `cargo test`.
    Off,
    /// Landlock, seccomp and resource limits; anything less is an error.
    Full,
    /// For a container that holds nothing secret: Landlock is used only if it is there.
    Container,
}
