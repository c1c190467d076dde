use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    fn cheapest(grid: &Cylinder, seen: &mut Vec<Option<i64>>, y: usize, x: usize) -> i64 {
        if x == 0 {
            return grid.weight(y, x);
        }
        if seen[y].is_some() {
            return seen[y].unwrap();
        }
        let h = grid.rows();
        let mut results = vec![];
        results.push(cheapest(grid, seen, (y + h - 1) % h, x - 1));
        results.push(cheapest(grid, seen, y, x - 1));
        results.push(cheapest(grid, seen, (y + 1) % h, x - 1));
        let here = results.iter().min().unwrap() + grid.weight(y, x);
        seen[y] = Some(here);
        here
    }

    let mut seen = vec![None; grid.rows()];
    let mut best = None;
    let mut best_y = 0;
    for y in 0..grid.rows() {
        let c = cheapest(grid, &mut seen, y, grid.cols() - 1);
        if best.is_none() || Some(c) < best {
            best = Some(c);
            best_y = y;
        }
    }
    println!("best = {:?} (y = {})", best, best_y);

    let rows: Vec<usize> = unimplemented!("part 3");
    Route { cost: best.unwrap(), rows }
}
