use puzzles::cylinder::*;

struct Ctx<'a> {
    g: &'a Cylinder,
    done: Vec<bool>,
    val: Vec<i64>,
    par: Vec<usize>,
}

impl<'a> Ctx<'a> {
    fn id(&self, i: usize, j: usize) -> usize { j * self.g.rows() + i }

    fn f(&mut self, i: usize, j: usize) -> i64 {
        let k = self.id(i, j);
        if self.done[k] { return self.val[k]; }
        let mut res = self.g.weight(i, j);
        if j != 0 {
            let n = self.g.rows();
            let u = if i == 0 { n - 1 } else { i - 1 };
            let d = (i + 1).min(n - 1);
            let x = (self.f(u, j - 1), u);
            let y = (self.f(i, j), i);
            let z = (self.f(d, j - 1), d);
            let b = x.min(y).min(z);
            res += b.0;
            self.par[k] = b.1;
        }
        self.done[k] = true;
        self.val[k] = res;
        res
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let sz = grid.rows() * grid.cols();
    let mut cx = Ctx { g: grid, done: vec![false; sz], val: vec![0; sz], par: vec![0; sz] };
    let m = grid.cols();
    let (cost, mut i) = (0..grid.rows()).map(|i| (cx.f(i, m - 1), i)).min().unwrap();
    let mut rows = Vec::with_capacity(m);
    for j in (0..m).rev() {
        rows.push(i);
        i = cx.par[cx.id(i, j)];
    }
    Route { cost, rows }
}
