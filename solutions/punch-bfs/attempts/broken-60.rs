use puzzles::punch::Town;
use std::collections::VecDeque;

enum Move {
    Walk(usize, usize),
    Punch(usize, usize),
}

fn moves_from(x: usize, y: usize, town: &Town) -> Vec<Move> {
    let w = town.cols() as i32;
    let h = town.rows() as i32;
    let mut list = Vec::new();
    for (dx, dy) in vec![(1, 0), (-1, 0), (0, 1), (0, -1)] {
        let nx = x as i32 + dx;
        let ny = y as i32 + dy;
        if (0..w).contains(&nx) && (0..h).contains(&ny) {
            if town.is_blocked(nx as usize, ny as usize) {
                for px in nx - 1..nx + 2 {
                    for py in ny - 1..ny + 2 {
                        if (0..w).contains(&px) && (0..h).contains(&py) {
                            list.push(Move::Punch(px as usize, py as usize));
                        }
                    }
                }
            } else {
                list.push(Move::Walk(nx as usize, ny as usize));
            }
        }
    }
    list
}

pub fn min_punches(town: &Town) -> usize {
    let mut score = vec![vec![0; town.cols()]; town.rows()];
    let mut open = VecDeque::new();
    score[0][0] = 0;
    open.push_back((0, 0));
    while let Some((x, y)) = open.pop_front() {
        let s: usize = score[y][x];
        for m in moves_from(x, y, town) {
            match m {
                Move::Walk(a, b) => if s + 1 < score[b][a] {
                    score[b][a] = s + 1;
                    open.push_front((a, b));
                },
                Move::Punch(a, b) => if s + 1 < score[b][a] {
                    score[b][a] = s + 1;
                    open.push_back((a, b));
                },
            }
        }
    }
    let answer = score[town.rows() - 1][town.cols() - 1];
    println!("answer = {answer}");
    answer
}
