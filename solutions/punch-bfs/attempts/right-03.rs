use puzzles::punch::Town;
use std::collections::{HashMap, VecDeque, hash_map::Entry};

type Cell = (i32, i32);

enum Move {
    Walk(Cell),
    Punch(Cell),
}

fn moves(town: &Town, (r, c): Cell) -> impl Iterator<Item = Move> + '_ {
    let inside = move |&(a, b): &Cell| (0..town.rows() as i32).contains(&a) && (0..town.cols() as i32).contains(&b);
    let sides = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)].into_iter().filter(inside);
    sides.flat_map(move |(a, b)| {
        if town.is_blocked(a as usize, b as usize) {
            (0..9).map(|n| (a + n / 3 - 1, b + n % 3 - 1)).filter(inside).map(Move::Punch).collect()
        } else {
            vec![Move::Walk((a, b))]
        }
    })
}

fn improve(table: &mut HashMap<Cell, usize>, cell: Cell, n: usize) -> bool {
    match table.entry(cell) {
        Entry::Occupied(e) if *e.get() <= n => false,
        e => {
            *e.or_default() = n;
            true
        }
    }
}

pub fn min_punches(town: &Town) -> usize {
    let mut table = HashMap::from([((0, 0), 0)]);
    let mut deque = VecDeque::from([(0, 0)]);
    while let Some(cell) = deque.pop_front() {
        let n = table[&cell];
        moves(town, cell).for_each(|m| match m {
            Move::Walk(to) if improve(&mut table, to, n) => deque.push_front(to),
            Move::Punch(to) if improve(&mut table, to, n + 1) => deque.push_back(to),
            _ => (),
        });
    }
    table[&(town.rows() as i32 - 1, town.cols() as i32 - 1)]
}
