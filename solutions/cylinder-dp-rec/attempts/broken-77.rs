use puzzles::cylinder::{Cylinder, Route};

struct Memo {
    cost: Vec<Vec<Option<i64>>>,
    last_row: Vec<Vec<usize>>,
}

fn cost_to(row: usize, col: usize, cyl: &Cylinder, memo: &mut Memo) -> i64 {
    if memo.cost[row][col].is_none() {
        let mut smallest = 0;
        if col > 0 {
            let h = cyl.rows();
            for p in [(h + row - 1) % h, row, (row + 1) % h] {
                let c = cost_to(p, col - 1, cyl, memo);
                if c <= smallest {
                    smallest = c;
                    memo.last_row[row][col] = p;
                }
            }
        }
        memo.cost[row][col] = Some(smallest + cyl.weight(row, col));
    }
    memo.cost[row][col].expect("just filled")
}

fn build(row: usize, col: usize, memo: &Memo, out: &mut Vec<usize>) {
    if col > 0 {
        build(memo.last_row[row][col], col - 1, memo, out);
    }
    out.push(row);
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let w = grid.cols();
    let mut memo = Memo { cost: vec![vec![None; w]; grid.rows()], last_row: vec![vec![0; w]; grid.rows()] };
    let exit = (0..grid.rows()).min_by_key(|&r| grid.weight(r, w - 1)).unwrap();
    let cost = cost_to(exit, w - 1, grid, &mut memo);
    let mut rows = vec![];
    build(exit, w - 1, &memo, &mut rows);
    Route { cost, rows }
}
