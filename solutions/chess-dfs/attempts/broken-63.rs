use puzzles::chess::Square;

#[derive(PartialEq, Clone)]
struct Pt(i32, i32);

const MOVES: [(i32, i32); 2] = [(1, 0), (0, 1)];

pub fn count_paths(from: Square, to: Square) -> u64 {
    let begin = Pt(from.x as i32 - 1, from.y as i32 - 1);
    let finish = Pt(to.x as i32, to.y as i32);

    let mut routes: u8 = 0;
    let mut stk = Vec::<Pt>::new();
    stk.push(begin.clone());

    while !stk.is_empty() {
        let p = stk.remove(stk.len() - 1);
        if p == finish { routes += 1; continue; }

        for m in 0..MOVES.len() {
            let np = Pt(p.0 + MOVES[m].0, p.1 + MOVES[m].1);
            if np.0 > finish.0 { continue; }
            if np.1 > finish.1 { continue; }
            stk.push(np);
        }
    }

    routes as u64
}
