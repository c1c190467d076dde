use puzzles::punch::Town;
use std::collections::VecDeque;

pub fn min_punches(town: &Town) -> usize {
    let height = town.rows() as i32;
    let width = town.cols() as i32;
    let mut distance = Vec::new();
    for _i in 0..height {
        let mut line = Vec::new();
        for _j in 0..width {
            line.push(i32::MAX);
        }
        distance.push(line);
    }
    distance[0][0] = 0;
    let mut queue = VecDeque::new();
    queue.push_back([0, 0]);

    while queue.is_empty() == false {
        let current = queue.pop_front().unwrap();
        let d = distance[current[0] as usize][current[1] as usize];
        if current == [height - 1, width - 1] {
            return d as usize;
        }
        for dir in [[-1, 0], [0, -1], [1, 0], [0, 1]] {
            let i = current[0] + dir[0];
            let j = current[1] + dir[1];
            if i < 0 || i >= height || j < 0 || j > width {
                continue;
            }
            if town.is_blocked(i as usize, j as usize) == true {
                // the 3x3 round the wall
                for a in i - 1..i + 2 {
                    for b in j - 1..j + 2 {
                        if a >= 0 && a < height && b >= 0 && b < width {
                            if distance[a as usize][b as usize] > d + 1 {
                                distance[a as usize][b as usize] = d + 1;
                                queue.push_back([a, b]);
                            }
                        }
                    }
                }
            } else if distance[i as usize][j as usize] > d {
                distance[i as usize][j as usize] = d;
                queue.push_back([i, j]);
            }
        }
    }
    return 0;
}
