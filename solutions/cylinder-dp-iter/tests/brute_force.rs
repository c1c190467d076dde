//! Holds both cylinder references against every route, and against each other.

use puzzles::cylinder::Cylinder;

fn every_route(grid: &Cylinder) -> Vec<Vec<usize>> {
    let mut routes: Vec<Vec<usize>> = (0..grid.rows()).map(|row| vec![row]).collect();
    for col in 1..grid.cols() {
        let longer = |route: &Vec<usize>| {
            [grid.rows() - 1, 0, 1]
                .map(|shift| [route, &[(route[col - 1] + shift) % grid.rows()][..]].concat())
        };
        routes = routes.iter().flat_map(longer).collect();
    }
    routes
}

#[test]
fn both_find_the_same_cheapest_route() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let (rows, cols) = (random.usize(1..=6), random.usize(1..=5));
        let scale = [1, 9, 1_000_000_000][random.usize(..3)];
        let grid = Cylinder::from_cells(
            cols,
            (0..rows * cols).map(|_| random.i64(-scale..=scale)).collect(),
        );
        let cost =
            |route: &Vec<usize>| -> i64 { (0..cols).map(|col| grid.weight(route[col], col)).sum() };
        let routes = every_route(&grid);

        let found = cylinder_dp_iter_solution::shortest_path(&grid);
        assert!(routes.contains(&found.rows), "{grid:?}");
        assert_eq!(found.cost, cost(&found.rows), "{grid:?}");
        assert_eq!(Some(found.cost), routes.iter().map(cost).min(), "{grid:?}");
        assert_eq!(found, cylinder_dp_rec_solution::shortest_path(&grid), "{grid:?}");
    }
}
