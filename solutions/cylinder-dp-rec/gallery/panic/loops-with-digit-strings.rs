//! No recursion at all: two loops fill the table; i32 sums and a route of digits.
//! mistake: 32-bit-sums, route-as-digits, not-recursive
//! band: 30-60

use puzzles::cylinder::{Cylinder, Route};

#[derive(Clone)]
struct Entry {
    sum: i32,
    way: String,
}

// TODO make this recursive
fn cost(grid: &Cylinder) -> Vec<Entry> {
    let h = grid.rows();
    let mut old: Vec<Entry> = Vec::new();
    for y in 0..h {
        old.push(Entry { sum: grid.weight(y, 0) as i32, way: y.to_string() });
    }
    for x in 1..grid.cols() {
        let mut new = Vec::new();
        for y in 0..h {
            let mut e = &old[y];
            if old[(y + 1) % h].sum < e.sum {
                e = &old[(y + 1) % h];
            }
            if old[(y + h - 1) % h].sum < e.sum {
                e = &old[(y + h - 1) % h];
            }
            new.push(Entry {
                sum: e.sum + grid.weight(y, x) as i32,
                way: format!("{}{}", e.way, y),
            });
        }
        old = new;
    }
    old
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut all = cost(grid);
    all.sort_by_key(|e| e.sum);
    let mut answer = Route::default();
    answer.cost = all[0].sum as i64;
    for i in 0..all[0].way.len() {
        answer.rows.push(all[0].way[i..i + 1].parse().unwrap());
    }
    answer
}
