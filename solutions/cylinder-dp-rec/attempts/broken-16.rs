use puzzles::cylinder::{Cylinder, Route};

pub fn shortest_path(grid: &Cylinder) -> Route {
    let mut route = Route { cost: i64::MAX, rows: vec![] };
    for finish in 0..grid.rows() {
        let mut notes: Vec<Vec<Option<i64>>> = vec![vec![None; grid.rows()]; grid.cols()];
        let mut chosen = vec![finish; grid.cols()];
        let price = price_of(grid.cols() - 1, finish, grid, &mut notes, &mut chosen);
        if price < route.cost {
            route.cost = price;
            route.rows = chosen;
        }
    }
    route
}

fn price_of(
    column: usize,
    line: usize,
    grid: &Cylinder,
    notes: &mut Vec<Vec<Option<i64>>>,
    chosen: &mut Vec<usize>,
) -> i64 {
    if column == 0 {
        return grid.weight(line, column);
    }
    if notes[column][line] == None {
        let mut cheapest: Option<(i64, usize)> = None;
        for shift in [grid.rows() - 1, 0, 1] {
            let l = (line + shift) % grid.rows();
            let p = price_of(column - 1, l, grid, notes, chosen);
            if cheapest.is_none() || p < cheapest.unwrap().0 {
                cheapest = Some((p, l));
            }
        }
        let (p, l) = cheapest.unwrap();
        chosen[column - 1] = l;
        notes[column][line] = Some(p + grid.weight(line, column));
    }
    notes[column][line].unwrap()
}
