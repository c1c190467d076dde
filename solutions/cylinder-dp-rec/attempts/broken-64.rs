use puzzles::cylinder::{Cylinder, Route};

static INF: i64 = 999999;

struct State {
    visited: Vec<Vec<bool>>,
    dist: Vec<Vec<i64>>,
    pred: Vec<Vec<usize>>,
}

fn make<T: Clone>(grid: &Cylinder, fill: T) -> Vec<Vec<T>> {
    vec![vec![fill; grid.rows()]; grid.cols()]
}

fn dfs(grid: &Cylinder, st: &mut State, row: usize, col: usize) -> i64 {
    if st.visited[row][col] {
        return INF;
    }
    st.visited[row][col] = true;

    let mut d = 0;
    if col > 0 {
        d = INF;
        let n = grid.rows();
        for r in vec![(n + row - 1) % n, row, (row + 1) % n] {
            let sub = dfs(grid, st, r, col - 1);
            if sub < d {
                d = sub;
                st.pred[row][col] = r;
            }
        }
    }
    st.dist[row][col] = d + grid.weight(row, col);
    st.dist[row][col]
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut st = State { visited: make(grid, false), dist: make(grid, INF), pred: make(grid, 0) };
    let mut route = Route { cost: INF, rows: Vec::new() };
    let mut node = 0;
    for row in 0..grid.rows() {
        let d = dfs(grid, &mut st, row, grid.cols() - 1);
        if d < route.cost {
            route.cost = d;
            node = row;
        }
    }
    for col in (0..grid.cols()).rev() {
        route.rows.push(node);
        node = st.pred[node][col];
    }
    route.rows.reverse();
    route
}
