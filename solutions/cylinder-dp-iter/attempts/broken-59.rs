use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
	let nr = grid.rows();
	let nc = grid.cols();
	let mut a = vec![vec![(0i64, 0usize); nc]; nr];

	let mut i = 0;
	while i < nr {
		a[i][0] = (grid.weight(i, 0), i);
		i += 1;
	}

	i = 0;
	let mut j = 1;
	while j < nc {
		while i < nr {
			let mut t = i + nr - 1;
			let mut lo = (i64::MAX, 0);
			while t <= i + nr + 1 {
				if a[t % nr][j - 1].0 < lo.0 {
					lo = (a[t % nr][j - 1].0, t % nr);
				}
				t += 1;
			}
			a[i][j] = (lo.0 + grid.weight(i, j), lo.1);
			i += 1;
		}
		j += 1;
	}

	let mut res = i64::MAX;
	let mut pos = 0;
	i = 0;
	while i < nr {
		if a[i][nc - 1].0 < res {
			res = a[i][nc - 1].0;
		}
		i += 1;
	}

	let mut out = vec![0; nc];
	j = nc;
	while j > 0 {
		j -= 1;
		out[j] = pos;
		pos = a[pos][j].1;
	}
	Route { cost: res, rows: out }
}
