use puzzles::cylinder::{Cylinder, Route};

#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Empty,
    Done(i64, usize),
}

fn index(g: &Cylinder, r: usize, c: usize) -> usize {
    r * g.rows() + c
}

fn lowest(g: &Cylinder, slots: &mut [Slot], r: usize, c: usize) -> i64 {
    if let Slot::Done(v, _) = slots[index(g, r, c)] {
        return v;
    }
    let mut v = g.weight(r, c);
    let mut src = r;
    if c >= 1 {
        let ra = (r + g.rows() - 1) % g.rows();
        let rb = (r + 1) % g.rows();
        let a = lowest(g, slots, ra, c - 1);
        let m = lowest(g, slots, r, c - 1);
        let b = lowest(g, slots, rb, c - 1);
        if a < m && a < b {
            v += a;
            src = ra;
        } else if m < a && m < b {
            v += m;
        } else {
            v += b;
            src = rb;
        }
    }
    slots[index(g, r, c)] = Slot::Done(v, src);
    v
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut slots = vec![Slot::Empty; grid.rows() * grid.cols()];
    let mut out = Route { cost: i64::MAX, rows: vec![] };
    let mut r = 0;
    for e in 0..grid.rows() {
        let v = lowest(grid, &mut slots, e, grid.cols() - 1);
        if v < out.cost {
            out.cost = v;
            r = e;
        }
    }
    for c in (0..grid.cols()).rev() {
        out.rows.push(r);
        match slots[index(grid, r, c)] {
            Slot::Done(_, p) => r = p,
            Slot::Empty => panic!("should not happen"),
        }
    }
    out.rows.reverse();
    out
}
