use puzzles::cylinder::{Cylinder, Route};
use std::cmp::Ordering;
use std::collections::{BinaryHeap, HashMap};

#[derive(PartialEq, Eq)]
struct Candidate { distance: i64, cell: (usize, usize), came_from: usize }

impl Ord for Candidate {
    fn cmp(&self, other: &Self) -> Ordering {
        (other.distance, other.cell, other.came_from).cmp(&(self.distance, self.cell, self.came_from))
    }
}
impl PartialOrd for Candidate {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> { Some(self.cmp(other)) }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut floor = 0;
    for r in 0..grid.rows() {
        for c in 0..grid.cols() {
            floor = floor.min(grid.weight(r, c));
        }
    }
    let mut settled: HashMap<(usize, usize), usize> = HashMap::new();
    let mut pq: BinaryHeap<Candidate> = (0..grid.rows())
        .map(|r| Candidate { distance: grid.weight(r, 0) - floor, cell: (r, 0), came_from: r })
        .collect();

    let mut row = loop {
        let top = pq.pop().expect("the last column can be reached");
        if settled.contains_key(&top.cell) { continue; }
        settled.insert(top.cell, top.came_from);
        let (r, c) = top.cell;
        if c + 1 == grid.cols() { break r; }
        for d in -1..=1 {
            let to = (r as i32 + d).rem_euclid(grid.rows() as i32) as usize;
            if !settled.contains_key(&(to, c + 1)) {
                let distance = top.distance + grid.weight(to, c + 1) - floor;
                pq.push(Candidate { distance, cell: (to, c + 1), came_from: r });
            }
        }
    };

    let mut route = Route::default();
    for c in (0..grid.cols()).rev() {
        route.cost += grid.weight(row, c);
        route.rows.insert(0, row);
        row = settled[&(row, c)];
    }
    route
}
