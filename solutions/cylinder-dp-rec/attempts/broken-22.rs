use puzzles::cylinder::{Cylinder, Route};
use std::collections::{HashMap, VecDeque};

#[derive(Hash, PartialEq, Eq, Clone, Copy, Debug)]
struct Pos { row: usize, col: usize }

#[derive(Clone, Copy, Debug)]
struct Info { total: i64, via: usize }

fn wrap(v: i64, n: usize) -> usize {
    ((v + n as i64) % n as i64) as usize
}

fn lookup(p: Pos, grid: &Cylinder, store: &mut HashMap<Pos, Info>) -> Info {
    if let Some(info) = store.get(&p) {
        return *info;
    }
    let mut info = Info { total: 0, via: p.row };
    if p.col > 0 {
        info.total = i64::MAX;
        for delta in -1..1 {
            let row = wrap(p.row as i64 + delta, grid.rows());
            let t = lookup(Pos { row, col: p.col - 1 }, grid, store).total;
            if t < info.total {
                info = Info { total: t, via: row };
            }
        }
    }
    info.total += grid.weight(p.row, p.col);
    store.insert(p, info);
    info
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut store = HashMap::new();
    let goal = (0..grid.rows())
        .map(|row| Pos { row, col: grid.cols() - 1 })
        .min_by_key(|p| lookup(*p, grid, &mut store).total)
        .unwrap();
    let mut deque = VecDeque::new();
    let mut row = goal.row;
    for col in (0..grid.cols()).rev() {
        row = store[&Pos { row, col }].via;
        deque.push_front(row);
    }
    Route { cost: store[&goal].total, rows: deque.into() }
}
