use puzzles::cylinder::{Cylinder, Route};

#[derive(Clone, Copy)]
struct Slot {
    known: bool,
    value: i64,
    parent: usize,
}

fn go(y: usize, x: usize, map: &Cylinder, slots: &mut Vec<Vec<Slot>>) -> i64
{
    if slots[x][y].known
    {
        return slots[x][y].value;
    }
    let mut value = 0;
    let mut parent = y;
    if x > 0
    {
        let mut ys = vec![y];
        if y > 0
        {
            ys.push(y - 1);
        }
        if y < map.rows() - 1
        {
            ys.push(y + 1);
        }
        value = i64::MAX;
        for y2 in ys
        {
            let v = go(y2, x - 1, map, slots);
            if v < value
            {
                value = v;
                parent = y2;
            }
        }
    }
    value += map.weight(y, x);
    slots[x][y] = Slot { known: true, value, parent };
    value
}

pub fn shortest_path(grid: &Cylinder) -> Route
{
    let blank = Slot { known: false, value: 0, parent: 0 };
    let mut slots = vec![vec![blank; grid.rows()]; grid.cols()];
    let mut x = grid.cols() - 1;
    let mut y = (0..grid.rows()).min_by_key(|&y| go(y, x, grid, &mut slots)).unwrap();
    let cost = slots[x][y].value;
    let mut rows = vec![y];
    while x != 0
    {
        y = slots[x][y].parent;
        rows.push(y);
        x -= 1;
    }
    Route { cost, rows }
}
