//! The hints, which pieces, parts and mistakes share.

pub const ASK_ABOUT_ONE_CELL: &str = "Choose one cell in the last column. Suppose that you already know the lowest cost of reaching each cell in the column before it. How do you find the lowest cost of reaching your cell?";
pub const WRITE_BEST: &str = "Write a function `best(grid, row, col)`. In column 0, it returns the cell's weight. In any other column, it calls itself for three cells in the column before, takes the smallest result, and adds the cell's weight.";
pub const FILL_BY_HAND: &str = "Fill in the example's cost table on paper. For each cell, which other cells did you need first?";
pub const FILL_A_CELL: &str = "In column 0, a cell's cost is its weight. For any other cell, take the smallest cost of three cells in the column before, and add the cell's weight.";
pub const WRAP: &str = "The row above is `(row + rows - 1) % rows`, and the row below is `(row + 1) % rows`. With 4 rows, the row above row 0 is row 3, and the row below row 3 is row 0.";
pub const COLUMNS_FIRST: &str = "A cell needs three rows of the column before it, so that whole column must be finished. Let the outer loop go over the columns, and the inner loop over the rows.";
pub const BEST_SO_FAR: &str = "To find the smallest of some costs, keep the best one so far. Start with the first cost. Compare each other cost with the best so far, and keep it, and its row, if it is smaller.";
pub const ANY_COST: &str = "A cost can be anything from -1,000,000,000,000 to 1,000,000,000,000. Keep every cost in an `i64`. When you look for the smallest, start from `i64::MAX`, not from 0 or 999999.";
pub const WHY_A_MEMO: &str = "Print `row` and `col` at the start of your recursive function, and run the first example. How often do you see the same cell? Where could you keep its answer after the first time?";
pub const KEEP_A_MEMO: &str = "Make one table of `Option`s before the first call, and pass it to every call as `&mut`. If the cell's entry is `Some`, return it. If not, find the answer, store it in the table, and then return it. docs/rust.md shows the Rust for this.";
pub const NOT_KNOWN_YET: &str = "Any number can be a real cost, so no number can mean \"not known yet\". Let each entry of the memo be an `Option`, and start with `None` everywhere. docs/rust.md has an example.";
pub const KEEP_THE_ROW: &str = "When you choose the cheapest of the three cells in the column before, you know its row. Store that row too, for example in a second table.";
pub const WALK_BACK: &str = "Start at the cheapest cell of the last column. In a loop, push the row onto a `Vec`, and then move to the stored row in the column before. Stop after you push the row for column 0. Then reverse the `Vec`.";
pub const START_ANYWHERE: &str = "What is the cheapest way to reach a cell of column 0? The route has only that one cell. Give every row of that column its cost, before any other column needs it.";
pub const MARK_THREE_CELLS: &str = "On paper, choose a cell in the middle of the example, and mark the three cells that a route can come from. Do the same for a cell in the top row, and for one in the bottom row. Which cells does your code use?";
pub const END_ANYWHERE: &str = "Print the costs of your last column. Which of them is the answer? Then print the one that your code picks.";
