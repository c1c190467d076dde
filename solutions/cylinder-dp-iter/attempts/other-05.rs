use puzzles::cylinder::{Cylinder, Route};

struct Visit { row: usize, col: usize, sum: i64, parent: Option<usize> }

pub fn shortest_path(grid: &Cylinder) -> Route {
    let n = grid.rows();
    // the queue is never emptied, head just moves along it
    let mut q: Vec<Visit> = Vec::new();
    let mut place: Vec<Option<usize>> = vec![None; n * grid.cols()];
    for row in 0..n {
        q.push(Visit { row, col: 0, sum: grid.weight(row, 0), parent: None });
    }
    let mut head = 0;
    let mut finish: Option<usize> = None;
    while head < q.len() {
        let Visit { row, col, sum, .. } = q[head];
        if col == grid.cols() - 1 {
            if finish.is_none() || sum < q[finish.unwrap()].sum {
                finish = Some(head);
            }
        } else {
            for d in 0..3 {
                let r = (row + n - 1 + d) % n;
                let v = Visit { row: r, col: col + 1, sum: sum + grid.weight(r, col + 1), parent: Some(head) };
                let id = (col + 1) * n + r;
                if let Some(p) = place[id] {
                    if v.sum < q[p].sum { q[p] = v; }
                } else {
                    place[id] = Some(q.len());
                    q.push(v);
                }
            }
        }
        head += 1;
    }
    let cost = q[finish.unwrap()].sum;
    let mut rows = vec![0; grid.cols()];
    while let Some(p) = finish {
        rows[q[p].col] = q[p].row;
        finish = q[p].parent;
    }
    Route { cost, rows }
}
