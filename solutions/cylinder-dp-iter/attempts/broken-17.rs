use puzzles::cylinder::{Cylinder, Route};

const MOVES: [i32; 3] = [0, -1, 1];

pub fn shortest_path(grid: &Cylinder) -> Route {
	let h = grid.rows() as i32;
	let mut prev = vec![0i64; grid.rows()];
	let mut taken: Vec<Vec<i32>> = Vec::new();

	for x in 0..grid.cols() {
		let mut cur = vec![i64::MAX; grid.rows()];
		let mut mv = vec![0; grid.rows()];
		for y in 0..h {
			for m in MOVES {
				let ny = ((y + m + h) % h) as usize;
				let c = prev[y as usize] + grid.weight(ny, x);
				if c < cur[ny] {
					cur[ny] = c;
					mv[ny] = m;
				}
			}
		}
		taken.push(mv);
		prev = cur;
	}

	let mut y = 0;
	for i in 0..h {
		if prev[i as usize] < prev[y as usize] { y = i; }
	}
	let cost = prev[y as usize];
	let mut rows = vec![];
	while let Some(mv) = taken.pop() {
		rows.push(y as usize);
		y = (y + mv[y as usize] + h) % h;
	}
	rows.reverse();
	Route { cost, rows }
}
