use puzzles::punch::Town;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

struct Edge {
    to: u32,
    weight: u8,
}

fn build_graph(town: &Town) -> Vec<Vec<Edge>> {
    let (rows, cols) = (town.rows() as i64, town.cols() as i64);
    let mut graph = Vec::new();
    for r in 0..rows {
        for c in 0..cols {
            let mut edges = Vec::with_capacity(20);
            for (dr, spread) in [(-2i64, 1i64), (-1, 2), (0, 2), (1, 2), (2, 1)] {
                for dc in -spread..=spread {
                    let (y, x) = (r + dr, c + dc);
                    if (dr, dc) == (0, 0) || y < 0 || x < 0 || y >= rows || x >= cols {
                        continue;
                    }
                    let walkable = dr.abs() + dc.abs() == 1 && !town.is_blocked(y as usize, x as usize);
                    edges.push(Edge { to: (y * cols + x) as u32, weight: if walkable { 0 } else { 1 } });
                }
            }
            graph.push(edges);
        }
    }
    graph
}

fn shortest_distances(graph: &[Vec<Edge>], source: usize) -> Vec<usize> {
    let mut dist = vec![usize::MAX; graph.len()];
    let mut done = vec![false; graph.len()];
    let mut queue = BinaryHeap::new();
    dist[source] = 0;
    queue.push(Reverse((0, source)));
    while let Some(Reverse((_, u))) = queue.pop() {
        if done[u] {
            continue;
        }
        done[u] = true;
        for edge in &graph[u] {
            let v = edge.to as usize;
            let alt = dist[u] + edge.weight as usize;
            if alt < dist[v] {
                dist[v] = alt;
                queue.push(Reverse((alt, v)));
            }
        }
    }
    dist
}

pub fn min_punches(town: &Town) -> usize {
    let graph = build_graph(town);
    shortest_distances(&graph, 0).pop().unwrap()
}
