use puzzles::cylinder::{Cylinder, Route};

#[derive(Clone, Copy, Default, Debug)]
struct Cell {
    total: i64,
    parent: usize,
}

fn make_table(g: &Cylinder) -> Vec<Vec<Cell>> {
    let mut columns: Vec<Vec<Cell>> = vec![];
    for x in 0..g.cols() {
        let mut column = vec![Cell::default(); g.rows()];
        for (y, cell) in column.iter_mut().enumerate() {
            cell.total = g.weight(y, x);
            if let Some(left) = columns.last() {
                let ys = [(y + g.rows() - 1) % g.rows(), y, (y + 1) % g.rows()];
                cell.parent = ys.into_iter().min_by_key(|&p| left[p].total).unwrap();
                cell.total += left[cell.parent].total;
            }
        }
        columns.push(column);
    }
    columns
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let columns = make_table(grid);
    let (mut y, end) = columns[grid.cols() - 1]
        .iter()
        .enumerate()
        .max_by_key(|(_, cell)| cell.total)
        .unwrap();
    let mut rows = vec![y];
    for x in (1..=grid.cols()).rev() {
        y = columns[x][y].parent;
        rows.push(y);
    }
    rows.reverse();
    Route { cost: end.total, rows }
}
