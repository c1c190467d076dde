use puzzles::cylinder::{Cylinder, Route};
use std::collections::BTreeMap;

struct Entry { price: i64, back: Option<(usize, usize)> }

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut map: BTreeMap<(usize, usize), Entry> = BTreeMap::new();
    let tall = grid.rows();
    for n in 0..tall * grid.cols() {
        let (x, y) = (n / tall, n % tall);
        let mut e = Entry { price: grid.weight(y, x), back: None };
        if x > 0 {
            let keys = [(x - 1, (y + 1) % tall), (x - 1, y), (x - 1, (y + tall - 1) % tall)];
            let k = *keys.iter().min_by_key(|k| map[*k].price).unwrap();
            e.price += map[&k].price;
            e.back = Some(k);
        }
        map.insert((x, y), e);
    }

    let edge = grid.cols() - 1;
    let mut goal = (edge, 0);
    let mut cheapest = map[&goal].price;
    for y in 1..tall {
        if map[&(edge, y)].price < cheapest {
            goal = (edge, y);
        }
    }

    let mut rows = vec![0; grid.cols()];
    let mut walker = Some(goal);
    while let Some(k) = walker {
        rows[k.0] = k.1;
        walker = map[&k].back;
    }
    Route { cost: map[&goal].price, rows }
}
