use puzzles::cylinder::{Cylinder, Route};

#[derive(Clone)]
struct Node {
    dist: i64,
    parent: Option<usize>,
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut layers: Vec<Vec<Node>> = vec![];
    layers.push(vec![]);
    for lane in 0..grid.rows() {
        let dist = grid.weight(lane, 0);
        layers[0].push(Node { dist, parent: None });
    }

    for step in 1..grid.cols() {
        let mut layer = vec![];
        let mut low = i64::MAX;
        let mut who = 0;
        for lane in 0..grid.rows() {
            let higher = match lane {
                0 => grid.cols() - 1,
                _ => lane - 1,
            };
            let lower = (lane + 1) % grid.rows();
            for l in [higher, lane, lower] {
                if layers[step - 1][l].dist < low {
                    low = layers[step - 1][l].dist;
                    who = l;
                }
            }
            layer.push(Node {
                dist: low + grid.weight(lane, step),
                parent: Some(who),
            });
        }
        layers.push(layer);
    }

    let end = layers.last().unwrap();
    let mut lane = 0;
    for l in 0..end.len() {
        if end[l].dist < end[lane].dist {
            lane = l;
        }
    }
    let cost = end[lane].dist;
    let mut rows = vec![];
    while let Some(layer) = layers.pop() {
        rows.push(lane);
        lane = layer[lane].parent.unwrap_or(0);
    }
    rows.reverse();
    println!("{:?}", rows);
    Route { cost, rows }
}
