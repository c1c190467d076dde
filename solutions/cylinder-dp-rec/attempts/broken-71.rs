use puzzles::cylinder::{Cylinder, Route};

#[derive(Clone)]
struct Entry { cost: i64, via: usize }

fn go(cy: &Cylinder, m: &mut Vec<Vec<Option<Entry>>>, r: usize, c: usize) -> i64
{
    if m[c][r].is_some() {
        return m[c][r].as_ref().unwrap().cost;
    }
    let mut e = Entry { cost: 0, via: r };
    if c != 0 {
        e.cost = i64::MAX;
        for cand in [r + cy.rows() - 1, r, r + 1] {
            let cand = cand % cy.rows();
            let sub = go(cy, m, cand, c - 1);
            if sub < e.cost {
                e.cost = sub;
            }
            e.via = cand;
        }
    }
    e.cost += cy.weight(r, c);
    m[c][r] = Some(e.clone());
    e.cost
}

pub fn shortest_path(grid: &Cylinder) -> Route
{
    let mut m = vec![vec![None; grid.rows()]; grid.cols()];
    let finals: Vec<i64> = (0..grid.rows()).map(|r| go(grid, &mut m, r, grid.cols())).collect();
    let cost = *finals.iter().min().unwrap();
    let mut r = finals.iter().position(|&x| x == cost).unwrap();
    let mut rows = vec![];
    for column in m.iter().rev() {
        rows.push(r);
        r = column[r].as_ref().unwrap().via;
    }
    rows.reverse();
    Route { cost, rows }
}
