use puzzles::cylinder::{Cylinder, Route};

#[derive(Clone, Copy)]
struct Info {
    sum: i64,
    from: usize,
}

fn empty_memo(grid: &Cylinder) -> Vec<Vec<Option<Info>>> {
    vec![vec![None; grid.rows()]; grid.cols()]
}

fn visit(grid: &Cylinder, m: &mut Vec<Vec<Option<Info>>>, c: usize, r: usize) -> Info {
    match m[c][r] {
        Some(i) => i,
        None => {
            let mut i = Info { sum: 0, from: r };
            if c > 0 {
                i.sum = i64::MAX;
                for k in 0..3 {
                    let p = (r + k + grid.rows() - 1) % grid.rows();
                    let s = visit(grid, m, c - 1, p).sum;
                    if s < i.sum {
                        i = Info { sum: s, from: p };
                    }
                }
            }
            i.sum += grid.weight(r, c);
            m[c][r] = Some(i);
            i
        }
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut champion: Option<Route> = None;
    for exit in 0..grid.rows() {
        let mut m = empty_memo(grid);
        let cost = visit(grid, &mut m, grid.cols() - 1, exit).sum;
        if champion.is_none() || cost < champion.as_ref().unwrap().cost {
            let mut rows = vec![];
            let mut r = exit;
            for c in (0..grid.cols()).rev() {
                rows.push(r);
                r = m[c][r].unwrap().from;
            }
            rows.reverse();
            champion = Some(Route { cost, rows });
        }
    }
    champion.expect("no rows")
}
