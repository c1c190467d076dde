use puzzles::cylinder::{Cylinder, Route};

fn dp(g: &Cylinder, r: usize, c: usize, mem: &mut Vec<Vec<Option<i64>>>, par: &mut Vec<Vec<usize>>) -> i64 {
    if c == 0 { return g.weight(r, 0); }
    if mem[r][c] != None { return mem[r][c].unwrap(); }

    let r_up = if r > 0 { r - 1 } else { g.rows() - 1 };
    let r_dn = if r < g.rows() - 1 { r + 1 } else { 0 };
    let c_up = dp(g, r_up, c - 1, mem, par);
    let c_dn = dp(g, r_dn, c - 1, mem, par);
    let mut best = dp(g, r, c - 1, mem, par);
    par[r][c] = r;
    if c_up < best {
        best = c_up;
        par[r][c] = r_up;
    } else if c_dn < best {
        best = c_dn;
        par[r][c] = r_dn;
    }
    mem[r][c] = Some(best + g.weight(r, c));
    mem[r][c].unwrap()
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut final_route = Route { cost: i64::MAX, rows: vec![] };
    for end in 0..grid.rows() {
        let mut mem = vec![vec![None; grid.cols()]; grid.rows()];
        let mut par = vec![vec![0; grid.cols()]; grid.rows()];
        let cost = dp(grid, end, grid.cols() - 1, &mut mem, &mut par);
        if cost < final_route.cost {
            let mut rows = vec![end];
            for c in (0..grid.cols()).rev() {
                rows.insert(0, par[rows[0]][c]);
            }
            final_route = Route { cost, rows };
        }
    }
    final_route
}
