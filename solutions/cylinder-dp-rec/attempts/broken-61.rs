use puzzles::cylinder::{Cylinder, Route};

// memo[c][r] = (cost, previous row)
fn dp(c: usize, r: usize, grid: &Cylinder, memo: &mut Vec<Vec<Option<(i64, usize)>>>) -> i64
{
	if memo[c][r].is_none()
	{
		if c == 0
		{
			memo[c][r] = Some((grid.weight(r, 0), r));
		}
		else
		{
			let H = grid.rows();
			let mut p = (r + H - 1) % H;
			if dp(c - 1, r, grid, memo) < dp(c - 1, p, grid, memo) { p = r; }
			if dp(c - 1, (r + 1) % H, grid, memo) < dp(c - 1, p, grid, memo) { p = (r + 1) % H; }
			let sum = dp(c - 1, p, grid, memo) + grid.weight(p, c);
			memo[c][r] = Some((sum, p));
		}
	}
	memo[c][r].unwrap().0
}

pub fn shortest_path(grid: &Cylinder) -> Route
{
	let W = grid.cols();
	let mut memo = vec![vec![None; grid.rows()]; W];

	let mut record = dp(W - 1, 0, grid, &mut memo);
	let mut cur = 0;
	for r in 1..grid.rows()
	{
		if dp(W - 1, r, grid, &mut memo) < record
		{
			cur = r;
		}
	}

	let cost = dp(W - 1, cur, grid, &mut memo);
	let mut rows = vec![0; W];
	for k in 1..=W
	{
		rows[W - k] = cur;
		cur = memo[W - k][cur].unwrap().1;
	}
	Route { cost, rows }
}
