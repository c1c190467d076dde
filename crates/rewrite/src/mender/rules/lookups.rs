//! The weights and table cells that a stored or returned number may have been meant to use.

use syn::Expr;

use crate::mender::list::ChangeList;
use crate::mender::syntax::is_kept_by;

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
        if let Some((grid, _)) = lookup.text.split_once(".weight(")
            && let Some(Expr::Index(col)) = place
            && let Expr::Index(row) = &*col.expr
            && list.is_in_scope(grid)
        {
            let (row, col) = (list.text(&row.index), list.text(&col.index));
            lookups.push(format!("{grid}.weight({row}, {col})"));
            lookups.push(format!("{grid}.weight({col}, {row})"));
        }
    }
    lookups.sort_by_key(|lookup| (!lookup.contains(".weight("), lookup.clone()));
    lookups.dedup();
    lookups.truncate(MOST_LOOKUPS);
    lookups
}
