//! The small changes that are tried. Each undoes a slip that people make.

mod flow;
mod lookups;
pub mod numbers;
mod operators;
pub mod statements;
mod swaps;
mod words;

use syn::Expr;

use crate::mender::list::ChangeList;

/// All but the changes to a whole number, which have a rule of their own.
pub fn of_expression(list: &mut ChangeList, expr: &Expr, parent: Option<&Expr>) {
    if list.gives_first_value(expr) {
        return;
    }
    operators::add(list, expr, parent);
    words::add(list, expr, parent);
    swaps::add(list, expr);
    flow::add(list, expr);
}
