use puzzles::cylinder::Cylinder;
use puzzles::cylinder::Route;

#[derive(Clone, Copy, Debug)]
struct Entry {
    total: i64,
    parent: usize,
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let num_rows = grid.rows();
    let num_cols = grid.cols();
    let mut table = vec![vec![Entry { total: 0, parent: 0 }; num_cols]; num_rows];

    // Step 1: base case
    for i in 0..num_rows {
        table[i][0].total = grid.weight(i, 0);
    }

    // Step 2: the rest
    for i in 0..num_rows {
        for j in 1..num_cols {
            let options = [(i + num_rows - 1) % num_rows, i, (i + 1) % num_rows];
            let mut chosen = options[0];
            for o in options {
                if table[o][j - 1].total < table[chosen][j - 1].total {
                    chosen = o;
                }
            }
            table[i][j] = Entry {
                total: table[chosen][j - 1].total + grid.weight(i, j),
                parent: chosen,
            };
        }
    }

    // Step 3: answer
    let mut current = (0..num_rows).min_by_key(|&i| table[i][num_cols - 1].total).unwrap();
    let cost = table[current][num_cols - 1].total;

    // Step 4: backtrack
    let mut rows = vec![current];
    let mut j = num_cols - 1;
    while j > 0 {
        current = table[current][j].parent;
        rows.push(current);
    }
    rows.reverse();
    return Route { cost: cost, rows: rows };
}
