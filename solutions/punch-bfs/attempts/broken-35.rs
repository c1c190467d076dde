use puzzles::punch::Town;
use std::collections::VecDeque;

pub fn min_punches(town: &Town) -> usize {
    let (R, C) = (town.rows() as isize, town.cols() as isize);

    // (dr, dc, price)
    let mut moves: Vec<(isize, isize, usize)> = vec![(0, 1, 0), (1, 0, 0), (0, -1, 0), (-1, 0, 0)];
    for a in -2..=2isize {
        for b in -2..=2isize {
            if (a * b).abs() < 4 {
                moves.push((a, b, 1));
            }
        }
    }

    let mut tab: Vec<Option<usize>> = vec![None; (R * C) as usize];
    tab[0] = Some(0);
    let mut q = VecDeque::new();
    q.push_back((0, 0));
    while let Some((r, c)) = q.pop_front() {
        let now = tab[(r * C + c) as usize].unwrap();
        for &(dr, dc, price) in moves.iter() {
            let rr = r + dr;
            let cc = c + dc;
            if !(0..R).contains(&rr) || !(0..C).contains(&cc) {
                continue;
            }
            if price == 0 && town.is_blocked(rr as usize, cc as usize) {
                continue;
            }
            if rr == R - 1 && cc == C - 1 {
                return now + price;
            }
            let i = (rr * C + cc) as usize;
            if tab[i].is_none() || tab[i].unwrap() > now + price {
                tab[i] = Some(now + price);
                match price {
                    0 => q.push_front((rr, cc)),
                    _ => q.push_back((rr, cc)),
                }
            }
        }
    }
    0
}
