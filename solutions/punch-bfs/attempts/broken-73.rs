use std::collections::VecDeque;
use puzzles::punch::Town;

type Count = u8;

pub fn min_punches(town: &Town) -> usize {
	let last_r = town.rows() - 1;
	let last_c = town.cols() - 1;
	let mut score = vec![vec![Count::MAX; last_c + 1]; last_r + 1];
	let mut pending = VecDeque::new();
	score[0][0] = 0;
	pending.push_back((0usize, 0usize));

	while let Some((my_r, my_c)) = pending.pop_front() {
		let mine = score[my_r][my_c];
		for side in 0..4 {
			let (r, c) = match side {
				0 if my_r > 0 => (my_r - 1, my_c),
				1 if my_r < last_r => (my_r + 1, my_c),
				2 if my_c > 0 => (my_r, my_c - 1),
				3 if my_c < last_c => (my_r, my_c + 1),
				_ => continue,
			};
			if town.is_blocked(r, c) {
				for i in my_r.max(1) - 1..=last_r.min(my_r + 1) {
					for j in my_c.max(1) - 1..=last_c.min(my_c + 1) {
						if score[i][j] > mine + 1 {
							score[i][j] = mine + 1;
							pending.push_back((i, j));
						}
					}
				}
			} else if score[r][c] > mine {
				score[r][c] = mine;
				pending.push_front((r, c));
			}
		}
	}
	score[last_r][last_c] as usize
}
