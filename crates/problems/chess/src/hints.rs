//! The hints, which pieces, parts and mistakes share.

pub const DRAW_THE_TREE: &str = "Draw the paths from (1 1) to (3 2) as a tree, with one branch for each move. Which places in the tree do you need to count?";
pub const END_A_BRANCH: &str = "From each square there are two moves: right and up. A branch that reaches the target counts 1. A branch whose x or y is larger than the target's counts 0. Both kinds of branch end there.";
pub const USE_A_STACK: &str = "Push the start square onto a `Vec`. Then repeat: pop a square, and count it if it is the target. If it is not, push the square to its right and the square above it, but not one that has gone past the target.";
pub const STOP_EARLY: &str = "No move goes left or down. So when a square's x or y is larger than the target's, end that branch. Keep only a count: you do not need to store or compare the paths.";
pub const COUNT_EVERY_PATH: &str = "Follow your code by hand from (1 1) to (2 2). It must reach (2 2) twice: once from (2 1), and once from (1 2). What stops it the second time?";
pub const COUNT_FROM_ONE: &str = "A square with x = 8 or y = 8 is still on the board. You need no array for the board: compare each square with the target.";
pub const BEGIN_AT_FROM: &str = "Print the first square that your search works on. It must be `from`, with its x and its y in that order.";
pub const HAND_IT_BACK: &str = "Print your count each time that it grows, and print the value that you return. Are they the same variable? A `let` makes a new one, and so does passing a number to a function.";
