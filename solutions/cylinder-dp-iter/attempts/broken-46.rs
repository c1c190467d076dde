use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
	let hh = grid.rows();
	let ww = grid.cols();
	let nb = |r: usize| vec![(r + hh - 1) % hh, r, (r + 1) % hh];

	let mut tab = vec![0i64; hh * ww];
	for c in 0..ww {
		for r in 0..hh {
			let before = match c {
				0 => 0,
				_ => nb(r).iter().map(|p| tab[(c - 1) * hh + p]).min().unwrap(),
			};
			tab[c * hh + r] = before + grid.weight(r, c);
		}
	}

	let off = (ww - 1) * hh;
	let mut cost = tab[off];
	let mut cur = 0;
	for r in 1..hh {
		if tab[off + r] < cost {
			cost = tab[off + r];
		}
	}

	// walk back through the costs
	let mut rows = vec![cur];
	for c in (1..ww).rev() {
		let want = tab[c * hh + cur] + grid.weight(cur, c);
		for p in nb(cur) {
			if tab[(c - 1) * hh + p] == want {
				cur = p;
				break;
			}
		}
		rows.push(cur);
	}
	rows.reverse();
	Route { cost, rows }
}
