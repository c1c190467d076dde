use puzzles::cylinder::{Cylinder, Route};

struct Snail<'a> {
    map: &'a Cylinder,
    known: Vec<Vec<Option<i32>>>,
    came: Vec<Vec<usize>>,
}

impl<'a> Snail<'a> {
    fn cost(&mut self, r: usize, c: usize) -> i32 {
        if let Some(v) = self.known[r][c] {
            return v;
        }
        let mut total = self.map.weight(r, c) as i32;
        if c > 0 {
            let h = self.map.rows();
            let mut pick = r;
            let mut low = self.cost(r, c - 1);
            for other in [(r + h - 1) % h, (r + 1) % h] {
                let v = self.cost(other, c - 1);
                if v < low {
                    low = v;
                    pick = other;
                }
            }
            self.came[r][c] = pick;
            total += low;
        }
        self.known[r][c] = Some(total);
        total
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let (h, w) = (grid.rows(), grid.cols());
    let mut s = Snail { map: grid, known: vec![vec![None; w]; h], came: vec![vec![0; w]; h] };
    let mut end = 0;
    for r in 1..h {
        if s.cost(r, w - 1) < s.cost(r - 1, w - 1) {
            end = r;
        }
    }
    let cost = s.cost(end, w - 1) as i64;
    let mut rows = vec![end];
    for c in (1..w).rev() {
        end = s.came[end][c];
        rows.insert(0, end);
    }
    Route { cost, rows }
}
