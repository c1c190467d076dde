use puzzles::cylinder::{Cylinder, Route};

/* cost table + path table like in the README */
pub fn shortest_path(grid: &Cylinder) -> Route
{
    let rows = grid.rows();
    let cols = grid.cols();
    let mut costTable: Vec<Vec<i64>> = vec![vec![0; cols]; rows];
    let mut pathTable: Vec<Vec<usize>> = Vec::new();

    for r in 0..rows
    {
        costTable[r][0] = grid.weight(r, 0);
        pathTable.push(vec![r]);
    }

    for c in 1..cols
    {
        let mut newPaths = Vec::new();
        let mut smallest = i64::MAX;
        let mut smallestRow = 0;
        for r in 0..rows
        {
            for k in 0..3
            {
                let other = (r + rows + k - 1) % rows;
                if costTable[other][c - 1] < smallest
                {
                    smallest = costTable[other][c - 1];
                    smallestRow = other;
                }
            }
            costTable[r][c] = smallest + grid.weight(r, c);
            let mut p = pathTable[smallestRow].clone();
            p.push(smallestRow);
            newPaths.push(p);
        }
        pathTable = newPaths;
    }

    let mut winner = 0;
    for r in 0..rows
    {
        if costTable[r][cols - 1] < costTable[winner][cols - 1] { winner = r; }
    }
    Route { cost: costTable[winner][cols - 1], rows: pathTable[winner].clone() }
}
