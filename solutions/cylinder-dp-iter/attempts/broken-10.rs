use puzzles::cylinder::{Cylinder, Route};

struct Matrix { data: Vec<i64>, h: usize }

impl Matrix {
    fn get(&self, r: i32, c: usize) -> i64 {
        let h = self.h as i32;
        self.data[c * self.h + ((r + h) % h) as usize]
    }
    fn set(&mut self, r: i32, c: usize, v: i64) {
        self.data[c * self.h + r as usize] = v;
    }
    #[allow(dead_code)]
    fn show(&self) {
        for chunk in self.data.chunks(self.h) { println!("{:?}", chunk); }
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let h = grid.rows() as i32;
    let mut m = Matrix { data: vec![0; grid.rows() * grid.cols()], h: grid.rows() };
    for r in 0..h {
        m.set(r, 0, grid.weight(r as usize, 0));
    }
    for c in 1..grid.cols() {
        for r in 0..h {
            let low = m.get(r - 1, c - 1).min(m.get(r, c - 1)).min(m.get(r + 1, c - 1));
            m.set(r, c, low + grid.weight(r as usize, c));
        }
    }
    // m.show();
    let mut cost = m.get(0, grid.cols() - 1);
    for r in 1..h {
        cost = cost.min(m.get(r, grid.cols() - 1));
    }
    let rows: Vec<usize> = todo!("route");
    Route { cost, rows }
}
