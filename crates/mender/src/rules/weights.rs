//! The weights that may have been left out of a sum.

use syn::Expr;

use crate::list::List;

/// Calls such as `grid.weight(row, col)`, for a number that is stored or returned. They are the
/// file's own calls, and the one for the cell that is written.
pub fn at_hand(list: &List, parent: Option<&Expr>) -> Vec<String> {
    let place = match parent {
        Some(Expr::Assign(both)) => Some(&*both.left),
        Some(Expr::Return(_)) | None => None,
        _ => return Vec::new(),
    };
    let mut weights = Vec::new();
    for weight in &list.names.weights {
        if weight.variables.iter().all(|variable| list.is_at_hand(variable)) {
            weights.push(weight.text.clone());
        }
        let grid = &weight.variables[0];
        if let Some(Expr::Index(col)) = place
            && let Expr::Index(row) = &*col.expr
            && list.is_at_hand(grid)
        {
            let (row, col) = (list.text(&row.index), list.text(&col.index));
            weights.push(format!("{grid}.weight({row}, {col})"));
            weights.push(format!("{grid}.weight({col}, {row})"));
        }
    }
    weights.sort();
    weights.dedup();
    weights
}
