use puzzles::cylinder::{Cylinder, Route};

#[derive(Clone)]
struct Partial(i64, Vec<usize>);

pub fn shortest_path(grid: &Cylinder) -> Route {
    let k = grid.rows();
    let mut prev: Vec<Partial> = (0..k).map(|r| Partial(grid.weight(r, 0), vec![r])).collect();
    let mut next = prev.clone();

    (1..grid.cols()).for_each(|c| {
        next = (0..k)
            .map(|r| {
                let Partial(sum, mut way) = [k - 1, 0, 1]
                    .iter()
                    .map(|shift| &prev[(r + shift) % k])
                    .min_by(|a, b| a.0.cmp(&b.0))
                    .cloned()
                    .unwrap();
                way.push(r);
                Partial(sum + grid.weight(r, c), way)
            })
            .collect();
    });

    // only two columns needed -> O(rows) memory!
    let Partial(cost, rows) = next
        .into_iter()
        .reduce(|keep, other| if other.0 > keep.0 { other } else { keep })
        .unwrap();
    Route { cost, rows }
}
