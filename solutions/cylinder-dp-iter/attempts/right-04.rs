use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let n = grid.rows();
    let seeds: Vec<Route> = vec![Route::default(); n];

    (0..grid.cols())
        .fold(seeds, |done, col| {
            (0..n)
                .map(|row| {
                    let base = done
                        .iter()
                        .chain(&done)
                        .chain(&done)
                        .skip(row + n - 1)
                        .take(3)
                        .reduce(|a, b| if b.cost <= a.cost { b } else { a })
                        .unwrap();
                    Route {
                        cost: base.cost + grid.weight(row, col),
                        rows: [base.rows.as_slice(), &[row]].concat(),
                    }
                })
                .collect()
        })
        .into_iter()
        .min_by_key(|r| r.cost)
        .unwrap()
}
