//! Right answers with an ordinary queue (a Vec and a head index) that requeues any cell it improves.
//! mistake: out-of-order
//! band: 60-80

use puzzles::punch::Town;

pub fn min_punches(town: &Town) -> usize {
    let n = town.rows();
    let m = town.cols();
    let mut dis = vec![vec![999999999i32; m]; n];
    let mut inq = vec![vec![false; m]; n];
    let mut que = vec![(0usize, 0usize)];
    let mut head = 0;
    dis[0][0] = 0;
    while head < que.len() {
        let (a, b) = que[head];
        head += 1;
        inq[a][b] = false;
        for i in a.saturating_sub(2)..n.min(a + 3) {
            for j in b.saturating_sub(2)..m.min(b + 3) {
                let s = a.abs_diff(i) + b.abs_diff(j);
                if s > 3 {
                    continue;
                }
                let mut w = 1;
                if s == 1 && town.is_blocked(i, j) == false {
                    w = 0;
                }
                if dis[a][b] + w < dis[i][j] {
                    dis[i][j] = dis[a][b] + w;
                    if !inq[i][j] {
                        inq[i][j] = true;
                        que.push((i, j));
                    }
                }
            }
        }
    }
    eprintln!("pushed {}", que.len());
    dis[n - 1][m - 1] as usize
}
