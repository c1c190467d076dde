use puzzles::cylinder::{Cylinder, Route};

/// Rows that touch `row`, including itself.
fn around(row: usize, height: usize) -> Vec<usize> {
    vec![(row + height - 1) % height, row, (row + 1) % height]
}

fn argmin(values: &[i64], among: Vec<usize>) -> usize {
    among.into_iter().min_by_key(|i| values[*i]).expect("empty")
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let height = grid.rows();
    let mut totals: Vec<i64> = (0..height).map(|r| grid.weight(r, 0)).collect();
    let mut history: Vec<Vec<usize>> = Vec::new();

    for col in 1..grid.cols() {
        let mut links = Vec::new();
        for row in 0..height {
            let src = argmin(&totals, around(row, height));
            totals[row] = totals[src] + grid.weight(row, col);
            links.push(src);
        }
        history.push(links);
    }

    let mut row = argmin(&totals, (0..height).collect());
    let cost = totals[row];
    let mut rows = vec![row];
    while let Some(links) = history.pop() {
        row = links[row];
        rows.insert(0, row);
    }
    Route { cost, rows }
}

#[test]
fn tiny() {
    let g = Cylinder::from_rows(&[[1, 2, 3]]);
    assert_eq!(shortest_path(&g).cost, 6);
}
