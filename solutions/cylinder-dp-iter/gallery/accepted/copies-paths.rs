//! Copies a whole path, item by item, for each of the three ways into each cell.
//! band: 100-100

use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let rows = grid.rows();
    let mut table: Vec<Vec<Route>> =
        vec![(0..rows).map(|row| Route { cost: grid.weight(row, 0), rows: vec![row] }).collect()];
    for col in 1..grid.cols() {
        let column = (0..rows).map(|row| {
            let longer = |from: usize| {
                let before = &table[col - 1][from];
                Route {
                    cost: before.cost + grid.weight(row, col),
                    rows: before.rows.iter().copied().chain([row]).collect(),
                }
            };
            [rows - 1, 0, 1]
                .map(|shift| longer((row + shift) % rows))
                .into_iter()
                .min_by_key(|route| route.cost)
                .unwrap()
        });
        table.push(column.collect());
    }
    table.pop().unwrap().into_iter().min_by_key(|route| route.cost).unwrap()
}
