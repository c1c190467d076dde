use puzzles::cylinder::{Cylinder, Route};

const UNKNOWN: i64 = i64::MIN;

fn value(a: usize, b: usize, cyl: &Cylinder, val: &mut Vec<Vec<i64>>, dir: &mut Vec<Vec<usize>>) -> i64 {
	if val[a][b] == UNKNOWN {
		if b == 0 {
			val[a][b] = cyl.weight(a, b);
		} else {
			let a_minus = (a + cyl.rows() - 1) % cyl.rows();
			let a_plus = (a + 1) % cyl.rows();
			let v1 = value(a_minus, b - 1, cyl, val, dir);
			let v2 = value(a, b - 1, cyl, val, dir);
			let v3 = value(a_plus, b, cyl, val, dir);
			let v = v1.min(v2.min(v3));
			dir[a][b] = if v == v1 { a_minus } else if v == v2 { a } else { a_plus };
			val[a][b] = v + cyl.weight(a, b);
		}
	}
	val[a][b]
}

pub fn shortest_path(grid: &Cylinder) -> Route {
	let mut val = vec![vec![UNKNOWN; grid.cols()]; grid.rows()];
	let mut dir = vec![vec![0; grid.cols()]; grid.rows()];
	let z = grid.cols() - 1;
	let mut least = i64::MAX;
	let mut who = 0;
	for a in 0..grid.rows() {
		let v = value(a, z, grid, &mut val, &mut dir);
		if v < least {
			who = a;
		}
	}
	let cost = val[who][z];
	let mut rows = vec![who];
	for b in (1..=z).rev() {
		who = dir[who][b];
		rows.insert(0, who);
	}
	Route { cost, rows }
}
