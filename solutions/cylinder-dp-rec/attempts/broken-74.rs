use puzzles::cylinder::{Cylinder, Route};
use std::cell::RefCell;
use std::collections::HashMap;

struct Ctx {
    g: Cylinder,
    memo: RefCell<HashMap<(usize, usize), (i64, usize)>>,
}

fn opt(ctx: &Ctx, i: usize, j: usize) -> (i64, usize) {
    if let Some(hit) = ctx.memo.borrow().get(&(i, j)) {
        return *hit;
    }
    let n = ctx.g.rows();
    let (sub, arg) = if j == 0 {
        (0, i)
    } else {
        [(i + n - 1) % n, i, (i + 1) % n].into_iter().map(|k| (opt(ctx, k, j - 1).0, k)).min().unwrap()
    };
    let out = (sub + ctx.g.weight(i, j), arg);
    ctx.memo.borrow_mut().insert((i, j), out);
    out
}

#[allow(unused_comparisons)]
pub fn shortest_path(grid: &Cylinder) -> Route {
    let ctx = Ctx { g: grid.clone(), memo: RefCell::new(HashMap::new()) };
    let mut j = grid.cols() - 1;
    let mut i = (0..grid.rows()).min_by_key(|&i| opt(&ctx, i, j).0).unwrap();
    let cost = opt(&ctx, i, j).0;

    let mut rows = Vec::new();
    while j >= 0 {
        rows.push(i);
        i = opt(&ctx, i, j).1;
        j -= 1;
    }
    rows.reverse();
    Route { cost, rows }
}
