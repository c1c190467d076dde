//! Cylinders as text.

use super::{Flaw, oracle, route_cost, split};
use crate::picture::{panel, side_by_side};
use crate::{Case, Grid};

pub fn routes(case: &Case, answer: Option<&[i64]>) -> String {
    let grid = &case.input;
    let mut panels = vec![route("best", grid, &case.expected)];
    panels.extend(answer.map(|answer| route("yours", grid, answer)));
    let legend = match answer.map(|answer| (split(answer), route_cost(grid, split(answer).1))) {
        Some(((cost, rows), Ok(sum))) if sum != cost => {
            let weights: Vec<String> = rows
                .iter()
                .enumerate()
                .map(|(col, &row)| grid[(row as usize, col)].to_string())
                .collect();
            format!("[ ] route\n! wrong sum: {} = {sum}, not {cost}", weights.join(" + "))
        }
        Some((_, Err(Flaw::Jump { .. }))) => {
            "[ ] route    ! ! first move that is not allowed".to_owned()
        }
        _ => "[ ] route".to_owned(),
    };
    format!("{}{legend}\n", side_by_side(&panels))
}

pub fn tables(grid: &Grid) -> String {
    let costs = oracle::true_costs(grid);
    let table =
        |title, cell: &dyn Fn(usize, usize) -> String| panel(title, grid.rows(), grid.cols(), cell);
    let path = |row, col| {
        oracle::path_to(&costs, row, col).iter().map(usize::to_string).collect::<Vec<_>>().join(",")
    };
    side_by_side(&[
        route("route", grid, &oracle::solve(grid)),
        table("cost table", &|row, col| costs[(row, col)].to_string()),
        table("path table", &|row, col| {
            format!("{}{}", if col == 0 { "" } else { " " }, path(row, col))
        }),
    ])
}

fn route(name: &str, grid: &Grid, answer: &[i64]) -> Vec<String> {
    let (cost, rows) = split(answer);
    let flaw = route_cost(grid, rows).err();
    panel(&format!("{name}: cost {cost}"), grid.rows(), grid.cols(), |row, col| {
        let weight = grid[(row, col)];
        match rows.get(col) == Some(&(row as i64)) {
            true if flaw == Some(Flaw::Jump { col }) => format!("!{weight}!"),
            true => format!("[{weight}]"),
            false => format!(" {weight} "),
        }
    })
}
