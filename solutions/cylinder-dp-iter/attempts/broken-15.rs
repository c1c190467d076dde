use puzzles::cylinder::{Cylinder, Route};

#[derive(Clone)]
struct State { spent: i64, history: Vec<usize> }

fn offer(slot: &mut Option<State>, s: State) {
    match slot {
        Some(old) if old.spent <= s.spent => {}
        _ => *slot = Some(s),
    }
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let k = grid.rows();
    let mut now: Vec<Option<State>> = vec![None; k];
    now[0] = Some(State { spent: grid.weight(0, 0), history: vec![0] });

    for col in 0..grid.cols() - 1 {
        let mut later = vec![None; k];
        for from in 0..k {
            let Some(s) = &now[from] else { continue };
            for to in [(from + k - 1) % k, from, (from + 1) % k] {
                let mut history = s.history.clone();
                history.push(to);
                let spent = s.spent + grid.weight(from, col);
                offer(&mut later[to], State { spent, history });
            }
        }
        now = later;
    }

    let mut winner = None;
    for s in now.into_iter().flatten() {
        offer(&mut winner, s);
    }
    let winner = winner.unwrap();
    Route { cost: winner.spent, rows: winner.history }
}
