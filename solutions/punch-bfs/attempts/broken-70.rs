use puzzles::punch::Town;
use std::collections::VecDeque;

const BIG: usize = 1 << 30;
const DX: [isize; 4] = [1, -1, 0, 0];
const DY: [isize; 4] = [0, 0, 1, -1];

pub fn min_punches(town: &Town) -> usize {
    let H = town.rows() as isize;
    let W = town.cols() as isize;
    let mut d = vec![BIG; (H * W) as usize];
    let mut q: VecDeque<isize> = VecDeque::new();
    q.push_back(0);

    while q.len() > 0 {
        let u = q.pop_front().unwrap();
        let du = d[u as usize];
        for k in 0..4 {
            let y = u / W + DY[k];
            let x = u % W + DX[k];
            if y < 0 || y >= H || x < 0 || x >= W { continue }
            if town.is_blocked(y as usize, x as usize) == false {
                let v = y * W + x;
                if du < d[v as usize] {
                    d[v as usize] = du;
                    q.push_front(v);
                }
            } else {
                for t in 0..9 {
                    let yy = y + t / 3 - 1;
                    let xx = x + t % 3 - 1;
                    if yy < 0 || yy >= H || xx < 0 || xx >= W { continue }
                    let v = yy * W + xx;
                    if du + 1 < d[v as usize] {
                        d[v as usize] = du + 1;
                    }
                }
            }
        }
    }
    d[d.len() - 1]
}
