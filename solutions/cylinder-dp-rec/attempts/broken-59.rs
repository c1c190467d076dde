use puzzles::cylinder::{Cylinder, Route};
use std::cell::RefCell;
use std::collections::HashMap;

struct Snail<'g> {
    world: &'g Cylinder,
    brain: RefCell<HashMap<[usize; 2], (i64, Option<usize>)>>,
}

impl Snail<'_> {
    fn think(&self, lane: usize, step: usize) -> (i64, Option<usize>) {
        let remembered = self.brain.borrow().get(&[lane, step]).copied();
        if let Some(r) = remembered {
            return r;
        }
        let toll = self.world.weight(lane, step);
        let lanes = self.world.rows();
        let idea = match step {
            0 => (toll, None),
            _ => [lane + lanes - 1, lane, lane + 1]
                .map(|l| l % lanes)
                .map(|l| (self.think(l, step - 1).0 + toll, Some(l)))
                .into_iter()
                .min()
                .unwrap(),
        };
        self.brain.borrow_mut().insert([lane, step], idea);
        idea
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let gary = Snail { world: grid, brain: RefCell::new(HashMap::new()) };
    let mut step = grid.cols();
    let (cost, mut lane) = (0..grid.rows()).map(|l| (gary.think(l, step).0, l)).min().unwrap();

    let mut rows = vec![lane];
    while let Some(l) = gary.think(lane, step).1 {
        lane = l;
        step -= 1;
        rows.push(l);
    }
    rows.reverse();
    Route { cost, rows }
}

fn main() {
    let g = Cylinder::from_rows(&[[3, 1, 4], [2, 3, 5], [4, 5, 4], [5, 2, 3]]);
    println!("{:?}", shortest_path(&g));
}
