use puzzles::punch::Town;

// round 0 = everything reachable on foot, round 1 = one punch, ...
pub fn min_punches(town: &Town) -> usize {
    let (nr, nc) = (town.rows() as i64, town.cols() as i64);
    let ok = |y: i64, x: i64| 0 <= y && y < nr && 0 <= x && x < nc;
    let mut reached = vec![false; (nr * nc) as usize];
    let mut frontier = vec![(0i64, 0i64)];
    reached[0] = true;
    let mut round = 0;
    loop {
        let mut i = 0;
        while i < frontier.len() {
            let (y, x) = frontier[i];
            i += 1;
            for (yy, xx) in [(y - 1, x), (y, x - 1), (y + 1, x), (y, x + 1)] {
                if ok(yy, xx) && !reached[(yy * nc + xx) as usize] && !town.is_blocked(yy as usize, xx as usize) {
                    reached[(yy * nc + xx) as usize] = true;
                    frontier.push((yy, xx));
                }
            }
        }
        round += 1;
        if *reached.last().unwrap() {
            return round;
        }
        let mut next = Vec::new();
        for &(y, x) in frontier.iter() {
            for dy in -2i64..=2 {
                for dx in -2i64..=2 {
                    if dy.abs() + dx.abs() > 2 || !ok(y + dy, x + dx) {
                        continue;
                    }
                    let k = ((y + dy) * nc + x + dx) as usize;
                    if !reached[k] {
                        reached[k] = true;
                        next.push((y + dy, x + dx));
                    }
                }
            }
        }
        frontier = next;
    }
}
