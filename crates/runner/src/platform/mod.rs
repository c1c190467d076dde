//! All that the grader does differently on each operating system.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod system;

#[cfg_attr(not(all(target_os = "linux", feature = "sandbox")), path = "no_sandbox.rs")]
mod sandbox;

mod access;

pub use access::create_file_like;
pub use sandbox::*;
pub use system::*;

/// Whether a panic unwinds in the harness, which releases the locks that it held.
pub const UNWINDS: bool = !cfg!(windows);

/// Whether the harness can give a solution a fresh start in the same process.
pub const STARTS_AFRESH: bool = cfg!(all(target_os = "linux", target_env = "gnu"));

/// A smaller program links sooner. But stripping can leave one that macOS refuses to load.
pub const STRIP_FLAG: Option<&str> =
    if cfg!(target_os = "macos") { None } else { Some("-Cstrip=symbols") };

/// How far the compiler and the program are confined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sandbox {
    /// They run with the user's own rights, as under `cargo test`.
    Off,
    /// The same, but a file is refused unless all that it calls is known to be harmless.
    HarmlessOnly,
    /// Landlock, seccomp and resource limits; anything less is an error.
    Full,
    /// For a container that holds nothing secret: Landlock is used only if it is there.
    Container,
}

impl Sandbox {
    pub fn confines(self) -> bool {
        matches!(self, Sandbox::Full | Sandbox::Container)
    }
}
