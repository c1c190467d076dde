//! Java-style class; picks the exit by comparing each row with the one before; i32, digit route, 0 as empty memo.
//! mistake: wrong-exit-row, 32-bit-sums, route-as-digits, zero-sentinel
//! band: 40-90

#![allow(non_snake_case)]
use puzzles::cylinder::*;

struct PathFinder {
    numRows: i32,
    numCols: i32,
    weights: Vec<i32>,
    costs: Vec<i32>,
    trails: Vec<String>,
}

impl PathFinder {
    fn new(g: &Cylinder) -> PathFinder {
        let mut weights = vec![];
        for r in 0..g.rows() {
            for c in 0..g.cols() {
                weights.push(g.weight(r, c) as i32);
            }
        }
        let n = weights.len();
        PathFinder {
            numRows: g.rows() as i32,
            numCols: g.cols() as i32,
            weights,
            costs: vec![0; n],
            trails: vec!["".to_string(); n],
        }
    }
    fn indexOf(&self, r: i32, c: i32) -> usize {
        (r * self.numCols + c) as usize
    }
    fn getTrail(&self, r: i32, c: i32) -> String {
        self.trails[self.indexOf(r, c)].clone()
    }

    fn calculateCost(&mut self, r: i32, c: i32) -> i32 {
        let me = self.indexOf(r, c);
        if self.costs[me] == 0 {
            if c == 0 {
                self.costs[me] = self.weights[me];
                self.trails[me] = format!("{}", r);
            } else {
                let above = if r == 0 { self.numRows - 1 } else { r - 1 };
                let below = if r == self.numRows - 1 { 0 } else { r + 1 };
                let a = self.calculateCost(above, c - 1);
                let s = self.calculateCost(r, c - 1);
                let b = self.calculateCost(below, c - 1);
                let smallest = a.min(s).min(b);
                let cameFrom = if smallest == a {
                    above
                } else if smallest == s {
                    r
                } else {
                    below
                };
                self.costs[me] = smallest + self.weights[me];
                self.trails[me] = format!("{}{}", self.getTrail(cameFrom, c - 1), r);
            }
        }
        self.costs[me]
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut finder = PathFinder::new(grid);
    let last = finder.numCols - 1;
    let mut results: Vec<i32> = Vec::new();
    for r in 0..finder.numRows {
        results.push(finder.calculateCost(r, last));
    }
    let mut bestRow = 0;
    for r in 1..results.len() {
        if results[r] < results[r - 1] {
            bestRow = r;
        }
    }
    let trail = finder.getTrail(bestRow as i32, last);
    return Route {
        cost: results[bestRow] as i64,
        rows: trail.bytes().map(|b| (b - 48) as usize).collect(),
    };
}
