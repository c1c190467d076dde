//! The cylinder, bottom-up: a table filled column by column.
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

/// `table[row][col]` is the cheapest way to that cell.
type Table = Vec<Vec<Best>>;

/// A cheapest route from the first column to the last.
///
/// Takes O(rows x cols) time and space, and the same small stack on any grid.
///
/// ```
/// let grid = puzzles::cylinder::Cylinder::from_rows(&[[1, 9], [9, 9], [9, 2]]);
/// assert_eq!(cylinder_dp_iter_solution::shortest_path(&grid).rows, [0, 2]);
/// ```
pub fn shortest_path(grid: &Cylinder) -> Route {
    let table = fill(grid);
    let last = grid.cols() - 1;
    let exit =
        (0..grid.rows()).min_by_key(|&row| table[row][last].cost).expect("a cylinder has a row");
    route_to(&table, exit, last)
}

/// The cheapest way to every cell. A column needs only the one before, so they go left to right.
fn fill(grid: &Cylinder) -> Table {
    let mut table = vec![vec![Best { cost: 0, from: 0 }; grid.cols()]; grid.rows()];
    for col in 0..grid.cols() {
        for row in 0..grid.rows() {
            table[row][col] = best(grid, &table, row, col);
        }
    }
    table
}

/// The cheapest way to a cell, given the columns before it.
fn best(grid: &Cylinder, table: &Table, row: usize, col: usize) -> Best {
    let weight = grid.weight(row, col);
    if col == 0 {
        return Best { cost: weight, from: row };
    }
    let mut cheapest = Best { cost: i64::MAX, from: row };
    for from in rows_before(grid, row) {
        let cost = table[from][col - 1].cost + weight;
        if cost < cheapest.cost {
            cheapest = Best { cost, from };
        }
    }
    cheapest
}

/// The rows that lead to this one, in the order that breaks ties: up, same, down.
fn rows_before(grid: &Cylinder, row: usize) -> [usize; 3] {
    [(row + grid.rows() - 1) % grid.rows(), row, (row + 1) % grid.rows()]
}

/// Follows the `from` links from a cell back to the first column.
fn route_to(table: &Table, end_row: usize, end_col: usize) -> Route {
    let mut rows = vec![end_row; end_col + 1];
    for col in (1..=end_col).rev() {
        rows[col - 1] = table[rows[col]][col].from;
    }
    Route { cost: table[end_row][end_col].cost, rows }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_holds_the_worked_example() {
        let table = fill(&Cylinder::from_rows(&[[3, 1, 4], [2, 3, 5], [4, 5, 4], [5, 2, 3]]));
        let tables = [0, 1, 2, 3].map(|row| {
            let routes = [0, 1, 2].map(|col| route_to(&table, row, col));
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
