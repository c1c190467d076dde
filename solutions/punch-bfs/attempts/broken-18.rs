use puzzles::punch::Town;
use std::collections::VecDeque;

fn show(grid: &Vec<Vec<usize>>) {
    for line in grid {
        println!("{:?}", line);
    }
}

pub fn min_punches(town: &Town) -> usize {
    let size_y = town.rows() as isize;
    let size_x = town.cols() as isize;
    let mut grid = vec![vec![0; town.cols()]; town.rows()];
    let mut list: VecDeque<(isize, isize)> = VecDeque::new();
    list.push_back((0, 0));

    while list.len() != 0 {
        let (y, x) = list.pop_front().unwrap();
        let value = grid[y as usize][x as usize];

        for (ny, nx) in vec![(y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x)] {
            if ny >= 0 && nx >= 0 && ny < size_y && nx < size_x {
                let old = grid[ny as usize][nx as usize];
                if old == 0 || value < old {
                    grid[ny as usize][nx as usize] = value;
                    list.push_front((ny, nx));
                }
            }
        }
        for ny in y - 1..=y + 1 {
            for nx in x - 1..=x + 1 {
                if ny >= 0 && nx >= 0 && ny < size_y && nx < size_x {
                    let old = grid[ny as usize][nx as usize];
                    if old == 0 || value + 1 < old {
                        grid[ny as usize][nx as usize] = value + 1;
                        list.push_back((ny, nx));
                    }
                }
            }
        }
    }
    // show(&grid);
    grid[town.rows() - 1][town.cols() - 1]
}
