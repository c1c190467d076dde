//! The weights and table cells that a stored or returned number may have been meant to use.

use puzzles::words::NUMBER_IN_A_CELL;
use syn::Expr;

use crate::mender::list::ChangeList;
use crate::mender::syntax::{grid_read_in, is_kept_by};

/// More would make the program slow to build.
const MOST_LOOKUPS: usize = 6;

/// The file's own lookups that can be made here, and the weight of the cell that is written.
pub fn in_scope(list: &ChangeList, parent: Option<&Expr>) -> Vec<String> {
    let place = match parent {
        Some(Expr::Assign(both)) => Some(&*both.left),
        _ if is_kept_by(parent) || matches!(parent, Some(Expr::Tuple(_))) => None,
        _ => return Vec::new(),
    };
    let mut lookups = Vec::new();
    for lookup in &list.names.lookups {
        if lookup.variables.iter().all(|variable| list.is_in_scope(variable)) {
            lookups.push(lookup.text.clone());
        }
        if let Some(grid) = grid_read_in(&lookup.text)
            && let Some(Expr::Index(col)) = place
            && let Expr::Index(row) = &*col.expr
            && list.is_in_scope(grid)
        {
            let (row, col) = (list.text(&row.index), list.text(&col.index));
            lookups.push(format!("{grid}.{NUMBER_IN_A_CELL}({row}, {col})"));
            lookups.push(format!("{grid}.{NUMBER_IN_A_CELL}({col}, {row})"));
        }
    }
    lookups.sort_by_key(|lookup| (grid_read_in(lookup).is_none(), lookup.clone()));
    lookups.dedup();
    lookups.truncate(MOST_LOOKUPS);
    lookups
}
