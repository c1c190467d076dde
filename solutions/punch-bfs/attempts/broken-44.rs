use puzzles::punch::Town;
use std::collections::VecDeque;

#[derive(Clone)]
struct Cell {
    wall: bool,
    finished: bool,
    hits: i8,
}

pub fn min_punches(town: &Town) -> usize {
    let nrows = town.rows();
    let ncols = town.cols();
    let mut cells = Vec::with_capacity(nrows * ncols);
    for i in 0..nrows * ncols {
        cells.push(Cell { wall: town.is_blocked(i / ncols, i % ncols), finished: false, hits: -1 });
    }
    cells[0].hits = 0;
    let mut line = VecDeque::new();
    line.push_back(0);

    while let Some(i) = line.pop_front() {
        if cells[i].finished {
            continue;
        }
        cells[i].finished = true;
        let r = i / ncols;
        let c = i % ncols;
        for r2 in r.max(2) - 2..=(r + 2).min(nrows - 1) {
            for c2 in c.max(2) - 2..=(c + 2).min(ncols - 1) {
                let gap = r.abs_diff(r2) + c.abs_diff(c2);
                if gap == 4 {
                    continue;
                }
                let j = r2 * ncols + c2;
                let free = gap == 1 && !cells[j].wall;
                let hits = cells[i].hits + if free { 0 } else { 1 };
                if cells[j].hits == -1 || hits < cells[j].hits {
                    cells[j].hits = hits;
                    if free {
                        line.push_front(j);
                    } else {
                        line.push_back(j);
                    }
                }
            }
        }
    }
    cells[nrows * ncols - 1].hits as usize
}
