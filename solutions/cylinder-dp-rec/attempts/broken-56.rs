use puzzles::cylinder::{Cylinder, Route};
use std::collections::BTreeMap;

#[derive(PartialEq, Eq, PartialOrd, Ord, Clone, Copy, Debug)]
struct Cell { row: usize, col: usize }

#[derive(Clone, Copy, Debug)]
struct Info { cost: i64, prev_row: usize }

fn solve(cell: Cell, grid: &Cylinder, memo: &mut BTreeMap<Cell, Info>) -> Info {
    if let Some(info) = memo.get(&cell) {
        return *info;
    }
    let own = grid.weight(cell.row, cell.col);
    let mut info = Info { cost: own, prev_row: cell.row };
    if cell.col >= 1 {
        info.cost = i64::MAX;
        for delta in -1..1 {
            let mut r = cell.row as i32 + delta;
            if r < 0 { r += grid.rows() as i32; }
            if r >= grid.rows() as i32 { r = 0; }
            let left = solve(Cell { row: r as usize, col: cell.col - 1 }, grid, memo);
            if left.cost + own < info.cost {
                info = Info { cost: left.cost + own, prev_row: r as usize };
            }
        }
    }
    memo.insert(cell, info);
    info
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut memo = BTreeMap::new();
    let mut col = grid.cols() - 1;
    let mut row = (0..grid.rows())
        .min_by_key(|&row| solve(Cell { row, col }, grid, &mut memo).cost)
        .unwrap();
    let cost = memo[&Cell { row, col }].cost;

    let mut rows = Vec::new();
    while col >= 0 {
        rows.push(row);
        row = memo[&Cell { row, col }].prev_row;
        col -= 1;
    }
    rows.reverse();
    Route { cost, rows }
}
