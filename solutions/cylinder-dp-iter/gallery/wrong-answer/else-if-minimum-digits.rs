//! The else-if minimum skips the row below whenever the row above beats straight; i32; digit route.
//! mistake: slip, 32-bit-sums, route-as-digits
//! band: 40-90

use puzzles::cylinder::{Cylinder, Route};

struct Matrix {
    data: Vec<(i32, String)>,
    w: usize,
}
impl Matrix {
    fn cost(&self, r: usize, c: usize) -> i32 {
        self.data[r * self.w + c].0
    }
    fn text(&self, r: usize, c: usize) -> &String {
        &self.data[r * self.w + c].1
    }
    fn set(&mut self, r: usize, c: usize, v: i32, s: String) {
        self.data[r * self.w + c] = (v, s);
    }
    fn dump(&self) {
        println!("{:?}", self.data);
    }
}

pub fn shortest_path(input: &Cylinder) -> Route {
    let h = input.rows();
    let mut m = Matrix { data: vec![(0, String::new()); h * input.cols()], w: input.cols() };
    for r in 0..h {
        m.set(r, 0, input.weight(r, 0) as i32, r.to_string());
    }
    for c in 1..m.w {
        for r in 0..h {
            let up = (h + r - 1) % h;
            let dn = (h + r + 1) % h;
            let mut choice = r;
            if m.cost(up, c - 1) < m.cost(choice, c - 1) {
                choice = up;
            } else if m.cost(dn, c - 1) < m.cost(choice, c - 1) {
                choice = dn;
            }
            let s = format!("{}{}", m.text(choice, c - 1), r);
            m.set(r, c, m.cost(choice, c - 1) + input.weight(r, c) as i32, s);
        }
    }
    let mut low = h - 1;
    for r in 0..h {
        if m.cost(r, m.w - 1) < m.cost(low, m.w - 1) {
            low = r
        }
    }
    let rows = m.text(low, m.w - 1).chars().map(|x| x as usize - 48).collect();
    Route { cost: m.cost(low, m.w - 1) as i64, rows }
}
