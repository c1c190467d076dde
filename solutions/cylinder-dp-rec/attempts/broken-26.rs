use puzzles::cylinder::{Cylinder, Route};

fn best_to(grid: &Cylinder, row: usize, col: usize) -> Route {
    if col == 0 {
        return Route { cost: grid.weight(row, 0), rows: vec![row] };
    }
    let height = grid.rows();
    let above = (row - 1 + height) % height;
    let below = (row + 1) % height;

    let first = best_to(grid, above, col - 1);
    let second = best_to(grid, row, col - 1);
    let third = best_to(grid, below, col - 1);

    let mut chosen = first;
    if second.cost < chosen.cost {
        chosen = second;
    }
    if third.cost < chosen.cost {
        chosen = third;
    }
    chosen.cost += grid.weight(row, col);
    chosen.rows.push(row);
    chosen
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut answer = best_to(grid, 0, grid.cols() - 1);
    for row in 1..grid.rows() {
        let attempt = best_to(grid, row, grid.cols() - 1);
        if attempt.cost < answer.cost {
            answer = attempt;
        }
    }
    answer
}
