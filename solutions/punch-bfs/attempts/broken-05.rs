use puzzles::punch::Town;
use std::collections::VecDeque;

const INF: i32 = 99;
static DX: [i32; 4] = [-1, 1, 0, 0];
static DY: [i32; 4] = [0, 0, 1, 1];

struct Node {
    x: i32,
    y: i32,
}

#[allow(non_snake_case)]
fn isInside(x: i32, y: i32, n: i32, m: i32) -> bool {
    return x >= 0 && x < n && y >= 0 && y < m;
}

pub fn min_punches(town: &Town) -> usize {
    let n: i32 = town.rows() as i32;
    let m: i32 = town.cols() as i32;
    let mut dist: Vec<Vec<i32>> = Vec::new();
    for _i in 0..n {
        dist.push(vec![INF; m as usize]);
    }
    let mut deque: VecDeque<Node> = VecDeque::new();
    deque.push_front(Node { x: 0, y: 0 });
    dist[0][0] = 0;
    while deque.len() > 0 {
        let cur: Node = deque.pop_front().unwrap();
        let d: i32 = dist[cur.x as usize][cur.y as usize];
        for k in 0..4 {
            let nx = cur.x + DX[k];
            let ny = cur.y + DY[k];
            if (isInside(nx, ny, n, m) && !town.is_blocked(nx as usize, ny as usize)) {
                if (dist[nx as usize][ny as usize] > d) {
                    dist[nx as usize][ny as usize] = d;
                    deque.push_front(Node { x: nx, y: ny });
                }
            }
        }
        for i in -2..3 {
            for j in -2..3 {
                if (i32::abs(i) + i32::abs(j) == 4) {
                    continue;
                }
                let nx = cur.x + i;
                let ny = cur.y + j;
                if (isInside(nx, ny, n, m) && dist[nx as usize][ny as usize] > d + 1) {
                    dist[nx as usize][ny as usize] = d + 1;
                    deque.push_back(Node { x: nx, y: ny });
                }
            }
        }
    }
    return dist[(n - 1) as usize][(m - 1) as usize] as usize;
}
