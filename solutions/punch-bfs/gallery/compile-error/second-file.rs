//! Keeps a helper in another file.
//! band: 0-0

mod search;

pub fn min_punches(town: &puzzles::punch::Town) -> usize {
    search::run(town)
}
