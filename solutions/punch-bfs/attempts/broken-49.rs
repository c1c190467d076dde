use puzzles::punch::Town;
use std::collections::VecDeque;

pub fn min_punches(town: &Town) -> usize {
    let h = town.rows() as i32;
    let w = town.cols() as i32;
    let mut hits: Vec<Vec<i32>> = vec![vec![-1; w as usize]; h as usize];
    let mut dq: VecDeque<(i32,i32)> = VecDeque::new();
    hits[0][0] = 0;
    dq.push_back((0,0));
    let dy = [0,1,0,-1];
    let dx = [1,0,-1,0];

    while dq.len() > 0 {
        let (y,x) = dq.pop_front().unwrap();
        let now = hits[y as usize][x as usize];
        //println!("{} {} -> {}", y, x, now);
        for k in 0..4 {
            let ny = y + dy[k];
            let nx = x + dx[k];
            if ny < 0 || nx < 0 || ny >= h || nx >= w { continue; }
            if town.is_blocked(ny as usize, nx as usize) == false {
                if hits[ny as usize][nx as usize] == -1 {
                    hits[ny as usize][nx as usize] = now;
                    dq.push_front((ny,nx));
                }
            } else {
                // wall
                for a in 0..2 {
                    for b in 0..2 {
                        let py = ny + a;
                        let px = nx + b;
                        if py < 0 || px < 0 || py >= h || px >= w { continue; }
                        let old = hits[py as usize][px as usize];
                        if old == -1 || old > now + 1 {
                            hits[py as usize][px as usize] = now + 1;
                            dq.push_back((py,px));
                        }
                    }
                }
            }
        }
    }
    return hits[(w-1) as usize][(h-1) as usize] as usize;
}
