//! What a replay and a comparison ask of a problem.

/// How a problem makes sense of a recorded run.
pub trait Lesson {}
