use puzzles::cylinder::{Cylinder, Route};

fn up(g: &Cylinder, r: usize) -> usize {
    if r == 0 { (g.cols() - 1) % g.rows() } else { r - 1 }
}
fn down(g: &Cylinder, r: usize) -> usize {
    if r == g.rows() - 1 { 0 } else { r + 1 }
}

fn rec(g: &Cylinder, r: usize, c: usize, mem: &mut Vec<Vec<i64>>) -> i64 {
    if mem[r][c] != -1 {
        return mem[r][c];
    }
    let mut ret = g.weight(r, c);
    if c >= 1 {
        let x = rec(g, up(g, r), c - 1, mem);
        let y = rec(g, r, c - 1, mem);
        let z = rec(g, down(g, r), c - 1, mem);
        ret += x.min(y).min(z);
    }
    mem[r][c] = ret;
    return ret;
}

fn build(g: &Cylinder, r: usize, c: usize, mem: &Vec<Vec<i64>>, v: &mut Vec<usize>) {
    if c > 0 {
        let need = mem[r][c] - g.weight(r, c);
        if mem[r][c - 1] == need {
            build(g, r, c - 1, mem, v);
        } else if mem[up(g, r)][c - 1] == need {
            build(g, up(g, r), c - 1, mem, v);
        } else {
            build(g, down(g, r), c - 1, mem, v);
        }
    }
    v.push(r);
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    // memset(mem, -1, sizeof mem)
    let mut mem = vec![vec![-1; grid.cols()]; grid.rows()];
    let e = grid.cols() - 1;
    let mut idx = 0;
    for r in 0..grid.rows() {
        rec(grid, r, e, &mut mem);
        if mem[r][e] < mem[idx][e] { idx = r; }
    }
    let mut v = vec![];
    build(grid, idx, e, &mem, &mut v);
    Route { cost: mem[idx][e], rows: v }
}
