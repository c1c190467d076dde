//! Ends the program before it has an answer.
//! mistake: exits
//! band: 0-0

use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    println!("{}", grid.weight(0, 0));
    std::process::exit(0)
}
