use puzzles::cylinder::{Cylinder, Route};

#[derive(Clone, Copy, Debug)]
struct Node { done: bool, dist: i64, prev: usize }

fn neighbours(r: usize, n: usize) -> Vec<usize> {
    vec![(r + n - 1) % n, r, (r + 1) % n]
}

fn visit(r: usize, c: usize, nodes: &mut Vec<Vec<Node>>, cyl: &Cylinder) -> i64
{
    if c == 0
    {
        return 0;
    }
    if nodes[c][r].done == false
    {
        for q in neighbours(r, cyl.rows())
        {
            let d = visit(q, c - 1, nodes, cyl) + cyl.weight(r, c);
            if d < nodes[c][r].dist
            {
                nodes[c][r].dist = d;
                nodes[c][r].prev = q;
            }
        }
        nodes[c][r].done = true;
    }
    nodes[c][r].dist
}

pub fn shortest_path(grid: &Cylinder) -> Route
{
    let blank = Node { done: false, dist: i64::MAX, prev: 0 };
    let mut nodes = vec![vec![blank; grid.rows()]; grid.cols()];
    let mut ends = vec![];
    for r in 0..grid.rows() { ends.push(visit(r, grid.cols() - 1, &mut nodes, grid)); }
    let cost = *ends.iter().min().unwrap();
    let mut r = ends.iter().position(|e| *e == cost).unwrap();
    let mut rows = vec![0; grid.cols()];
    for c in (1..grid.cols()).rev()
    {
        rows[c] = r;
        r = nodes[c][r].prev;
    }
    Route { cost, rows }
}
