use puzzles::cylinder::{Cylinder, Route};

struct Tables {
    done: Vec<Vec<bool>>,
    cost: Vec<Vec<i64>>,
    back: Vec<Vec<usize>>,
}

fn neighbours(row: usize, total: usize) -> Vec<usize> {
    let mut list = vec![row];
    list.push((row + 1) % total);
    list.push((row + total - 1) % total);
    return list;
}

fn compute(t: &mut Tables, grid: &Cylinder, row: usize, col: usize) {
    if t.done[row][col] == true {
        return;
    }
    if col == 0 {
        t.cost[row][col] = grid.weight(row, col);
    } else {
        let mut pick = row;
        for nb in neighbours(row, grid.rows()) {
            compute(t, grid, nb, col - 1);
            if t.cost[nb][col - 1] < t.cost[pick][col - 1] {
                pick = nb;
            }
        }
        t.cost[row][col] = t.cost[pick][col - 1] + grid.weight(row, col);
        t.back[row][col] = row;
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let (h, w) = (grid.rows(), grid.cols());
    let mut t = Tables {
        done: vec![vec![false; w]; h],
        cost: vec![vec![0; w]; h],
        back: vec![vec![0; w]; h],
    };
    let mut exit = 0;
    for row in 0..h {
        compute(&mut t, grid, row, w - 1);
        if t.cost[row][w - 1] < t.cost[exit][w - 1] {
            exit = row;
        }
    }
    let mut route = Route { cost: t.cost[exit][w - 1], rows: vec![exit; w] };
    for col in (1..w).rev() {
        route.rows[col - 1] = t.back[route.rows[col]][col];
    }
    route
}
