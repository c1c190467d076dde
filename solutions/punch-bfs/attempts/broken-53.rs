use puzzles::punch::Town;
use std::collections::{HashMap, VecDeque};

/* 0-1 bfs
   key = (row, col), value = punches so far */
pub fn min_punches(town: &Town) -> usize {
    let R = town.rows() as i64;
    let C = town.cols() as i64;
    let inside = |p: (i64, i64)| p.0 >= 0 && p.0 < R && p.1 >= 0 && p.1 < C;

    let mut known: HashMap<(i64, i64), usize> = HashMap::new();
    known.insert((0, 0), 0);
    let mut frontier = VecDeque::from([(0i64, 0i64)]);

    while let Some(me) = frontier.pop_front() {
        let k = known[&me];
        if me == (R - 1, C - 1) {
            break;
        }
        for other in [(me.0 + 1, me.1), (me.0 - 1, me.1), (me.0, me.1 + 1), (me.0, me.1 - 1)] {
            if !inside(other) { continue }
            if !town.is_blocked(other.0 as usize, other.1 as usize) {
                if known.get(&other).map_or(true, |v| *v > k) {
                    known.insert(other, k);
                    frontier.push_front(other);
                }
                continue;
            }
            for n in 0..9 {
                let land = (me.0 + n / 3 - 1, me.1 + n % 3 - 1);
                if inside(land) && known.get(&land).map_or(true, |v| *v > k + 1) {
                    known.insert(land, k + 1);
                    frontier.push_back(land);
                }
            }
        }
    }
    *known.get(&(R - 1, C - 1)).unwrap()
}
