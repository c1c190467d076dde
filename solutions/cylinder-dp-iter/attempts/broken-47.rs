//! The cylinder, bottom-up. The task is in this exercise's README.md.

use puzzles::cylinder::{Cylinder, Route};

#[derive(Clone)]
struct Node {
    price: i64,
    history: Vec<usize>,
}

fn sources(row: usize, count: usize) -> Vec<usize> {
    if row == 0 {
        unimplemented!()
    } else if row + 1 == count {
        vec![row - 1, row, 0]
    } else {
        vec![row - 1, row, row + 1]
    }
}

fn advance(grid: &Cylinder, layer: &[Node], col: usize) -> Vec<Node> {
    let mut out = Vec::new();
    for row in 0..layer.len() {
        let s = sources(row, layer.len());
        let cheapest = s.iter().map(|&i| &layer[i]).min_by_key(|n| n.price);
        let mut node = cheapest.unwrap().clone();
        node.price += grid.weight(row, col);
        node.history.push(row);
        out.push(node);
    }
    out
}

/// A cheapest route from the first column to the last.
pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut layer = Vec::new();
    for row in 0..grid.rows() {
        layer.push(Node { price: grid.weight(row, 0), history: vec![row] });
    }
    for col in 1..grid.cols() {
        layer = advance(grid, &layer, col);
    }
    layer.sort_by(|a, b| a.price.cmp(&b.price));
    let winner = layer.remove(0);
    Route { cost: winner.price, rows: winner.history }
}
