//! The cylinder, bottom-up.

use puzzles::cylinder::{Cylinder, Route};

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    total: i64,
    prev: usize,
}

fn print_table(t: &Vec<Vec<Entry>>) {
    for line in t {
        for e in line {
            print!("{:4}", e.total);
        }
        println!();
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let (h, w) = (grid.rows(), grid.cols());
    let mut t = vec![vec![Entry::default(); w]; h];
    for x in 0..w {
        for y in 0..h {
            if x == 0 {
                t[y][x].total = grid.weight(y, x);
                continue;
            }
            let north = if y == 0 { h - 1 } else { y - 1 };
            let south = if y == h - 1 { 0 } else { y + 1 };
            let mut pick = y;
            if t[north][x - 1].total < t[pick][x - 1].total {
                pick = north;
            } else if t[south][x - 1].total < t[pick][x - 1].total {
                pick = south;
            }
            t[y][x] = Entry {
                total: t[pick][x - 1].total + grid.weight(y, x),
                prev: pick,
            };
        }
    }
    //print_table(&t);
    let mut y = (0..h).min_by_key(|&y| t[y][w - 1].total).unwrap();
    let mut route = Route::default();
    route.cost = t[y][w - 1].total;
    for x in (0..w).rev() {
        route.rows.insert(0, y);
        y = t[y][x].prev;
    }
    route
}
