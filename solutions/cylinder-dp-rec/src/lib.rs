//! The cylinder, top-down: recursion with a memo.
//!
//! The cheapest route to a cell is the cheapest route to one of three cells, and one step more:
//!
//! ```text
//! cost(row, 0)   = weight(row, 0)
//! cost(row, col) = weight(row, col) + the least cost(from, col - 1),
//!                  where `from` is the row above, the same row or the row below
//! ```

use puzzles::cylinder::{Cylinder, Route};

/// The cheapest way to a cell: its cost, and the row that it comes from.
#[derive(Clone, Copy)]
struct Best {
    cost: i64,
    from: usize,
}

/// `memo[row][col]` is the cheapest way to that cell, or `None` until it is worked out.
/// No number could stand for "not yet", as any number could be a cost.
type Memo = Vec<Vec<Option<Best>>>;

/// A cheapest route from the first column to the last.
///
/// Takes O(rows x cols) time and space, and a stack as deep as the grid is wide.
///
/// ```
/// let grid = puzzles::cylinder::Cylinder::from_rows(&[[1, 9], [9, 9], [9, 2]]);
/// assert_eq!(cylinder_dp_rec_solution::shortest_path(&grid).rows, [0, 2]);
/// ```
pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut memo = vec![vec![None; grid.cols()]; grid.rows()];
    let last = grid.cols() - 1;
    let exit = (0..grid.rows())
        .min_by_key(|&row| best(grid, &mut memo, row, last).cost)
        .expect("a cylinder has a row");
    route_to(grid, &mut memo, exit, last)
}

/// The cheapest way to a cell, worked out the first time that it is asked for.
fn best(grid: &Cylinder, memo: &mut Memo, row: usize, col: usize) -> Best {
    if let Some(known) = memo[row][col] {
        return known;
    }
    let weight = grid.weight(row, col);
    let found = if col == 0 {
        Best { cost: weight, from: row }
    } else {
        let mut cheapest = Best { cost: i64::MAX, from: row };
        for from in rows_before(grid, row) {
            let cost = best(grid, memo, from, col - 1).cost + weight;
            if cost < cheapest.cost {
                cheapest = Best { cost, from };
            }
        }
        cheapest
    };
    memo[row][col] = Some(found);
    found
}

/// The rows that lead to this one, in the order that breaks ties: up, same, down.
fn rows_before(grid: &Cylinder, row: usize) -> [usize; 3] {
    [(row + grid.rows() - 1) % grid.rows(), row, (row + 1) % grid.rows()]
}

/// Follows the `from` links from a cell back to the first column.
fn route_to(grid: &Cylinder, memo: &mut Memo, end_row: usize, end_col: usize) -> Route {
    let mut rows = vec![end_row; end_col + 1];
    for col in (1..=end_col).rev() {
        rows[col - 1] = best(grid, memo, rows[col], col).from;
    }
    Route { cost: best(grid, memo, end_row, end_col).cost, rows }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_memo_holds_the_worked_example() {
        let grid = Cylinder::from_rows(&[[3, 1, 4], [2, 3, 5], [4, 5, 4], [5, 2, 3]]);
        let mut memo = vec![vec![None; 3]; 4];
        let tables = [0, 1, 2, 3].map(|row| {
            let routes = [0, 1, 2].map(|col| route_to(&grid, &mut memo, row, col));
            format!(
                "{:?} {:?}",
                routes.each_ref().map(|to| to.cost),
                routes.each_ref().map(|to| &to.rows)
            )
        });
        insta::assert_snapshot!(tables.join("\n"), @"
        [3, 3, 7] [[0], [1, 0], [1, 0, 0]]
        [2, 5, 8] [[1], [1, 1], [1, 0, 1]]
        [4, 7, 9] [[2], [1, 2], [1, 1, 2]]
        [5, 5, 6] [[3], [0, 3], [1, 0, 3]]
        ");
    }
}
