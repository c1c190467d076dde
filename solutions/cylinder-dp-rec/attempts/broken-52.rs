use puzzles::cylinder::{Cylinder, Route};

#[derive(Clone, Copy)]
enum Slot {
    Empty,
    Filled { cost: i64, came_from: usize },
}

fn lowest(map: &Cylinder, notes: &mut [Vec<Slot>], row: usize, col: usize) -> i64 {
    if col == 0 {
        return map.weight(row, 0);
    }
    match notes[col][row] {
        Slot::Filled { cost, .. } => cost,
        Slot::Empty => {
            let mut cost = i64::MAX;
            let mut came_from = row;
            for step in [-1, 0, 1] {
                let other = (row as isize + step).rem_euclid(map.rows() as isize) as usize;
                let attempt = lowest(map, notes, other, col - 1);
                if attempt < cost {
                    cost = attempt;
                    came_from = other;
                }
            }
            notes[col][row] = Slot::Filled { cost, came_from };
            cost + map.weight(row, col)
        }
    }
}

pub fn shortest_path(map: &Cylinder) -> Route {
    let mut notes = vec![vec![Slot::Empty; map.rows()]; map.cols()];
    let mut col = map.cols() - 1;
    let finals: Vec<i64> = (0..map.rows()).map(|r| lowest(map, &mut notes, r, col)).collect();
    // eprintln!("{finals:?}");
    let cost = *finals.iter().min().unwrap();
    let mut row = finals.iter().position(|&f| f == cost).unwrap();

    let mut rows = vec![row];
    while let Slot::Filled { came_from, .. } = notes[col][row] {
        row = came_from;
        col -= 1;
        rows.insert(0, row);
    }
    Route { cost, rows }
}
