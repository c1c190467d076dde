//! Where the problems are in the instructor's checkout.

pub const PROBLEMS: &str = "crates/problems";
pub const LIST: &str = "crates/problems/list.rs";
pub const LIST_MANIFEST: &str = "crates/problems/Cargo.toml";

/// The package of the crate in this folder of [`PROBLEMS`].
pub fn problem_package(folder: &str) -> String {
    format!("{folder}-problem")
}

/// A package's name, as Rust code writes it.
pub fn module_of(package: &str) -> String {
    package.replace('-', "_")
}
