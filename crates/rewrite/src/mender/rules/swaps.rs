//! Two things in the wrong order: indices, arguments, or the names in a pattern.

use syn::punctuated::Punctuated;
use syn::{Expr, Pat, Token};

use crate::mender::change::{Edit, Risk, Rule};
use crate::mender::list::ChangeList;
use crate::mender::syntax::*;

pub fn add(list: &mut ChangeList, expr: &Expr) {
    if matches!(expr, Expr::Call(_) | Expr::Struct(_)) {
        positions(list, expr);
    }
    match expr {
        Expr::Index(outer) => {
            if let Expr::Index(inner) = &*outer.expr {
                list.swap(Rule::new("swap", 83), &inner.index, &outer.index);
            }
        }
        Expr::Call(call) => neighbours(list, &call.args, false),
        Expr::MethodCall(call) => {
            neighbours(list, &call.args, false);
            if call.method == "cmp"
                && let Some(Expr::Reference(other)) = call.args.first()
            {
                list.swap(Rule::new("swap", 75), &call.receiver, &other.expr);
            }
        }
        // `after = before.clone()`
        Expr::Assign(both) => {
            let source = match &*both.right {
                Expr::MethodCall(call) if call.method == "clone" => &*call.receiver,
                source => source,
            };
            let is_mutable = |name: String| list.variable(&name).is_some_and(|it| it.is_mutable);
            if name_of(&both.left).is_some() && name_of(source).is_some_and(is_mutable) {
                list.swap(Rule::new("swap", 70).at_risk(Risk::High), &both.left, source);
            }
        }
        Expr::Tuple(tuple) => neighbours(list, &tuple.elems, true),
        Expr::Binary(both)
            if matches!(both.op, syn::BinOp::Sub(_))
                && !needs_brackets_before_dot(&both.left)
                && literal_of(&both.right).is_none() =>
        {
            list.swap(Rule::new("swap", 65), &both.left, &both.right);
        }
        Expr::Struct(literal) => {
            if let [first, second] = Vec::from_iter(&literal.fields)[..]
                && first.colon_token.is_some()
                && second.colon_token.is_some()
                && list.names.is_number(&first.expr)
                && list.names.is_number(&second.expr)
            {
                list.swap(Rule::new("swap", 70), &first.expr, &second.expr);
            }
        }
        // `vec![vec![0; rows]; cols]`
        Expr::Macro(_) => {
            if let Some(Expr::Repeat(outer)) = inside_vec(expr)
                && let Some(Expr::Repeat(inner)) = inside_vec(&outer.expr)
            {
                list.swap(Rule::new("swap", 85), &inner.len, &outer.len);
            }
        }
        Expr::ForLoop(each) => in_pattern(list, &each.pat),
        Expr::Let(binding) => in_pattern(list, &binding.pat),
        _ => {}
    }
}

/// The start for the target, and the target for the start, wherever they stand in an expression.
fn positions(list: &mut ChangeList, expr: &Expr) {
    let (squares, mut at) = (list.positions(), bytes_of(expr).start);
    let mut found = Vec::new();
    for piece in list.text(expr).split_inclusive(|it: char| !it.is_alphanumeric() && it != '_') {
        let word = piece.trim_end_matches(|it: char| !it.is_alphanumeric() && it != '_');
        if squares.iter().any(|square| square == word) && !piece.ends_with([':', '(']) {
            found.push((at..at + word.len(), word));
        }
        at += piece.len();
    }
    let Some(&(_, one)) = found.first() else { return };
    let Some(&(_, other)) = found.iter().find(|(_, word)| *word != one) else { return };
    let edits = found
        .iter()
        .map(|(bytes, word)| Edit::new(bytes.clone(), if *word == one { other } else { one }));
    list.edit(Rule::new("swap the squares", 61).at_risk(Risk::High), edits.collect());
}

fn neighbours(list: &mut ChangeList, values: &Punctuated<Expr, Token![,]>, is_tuple: bool) {
    for (first, second) in values.iter().zip(values.iter().skip(1)) {
        let is_literal = |value| literal_of(value).is_some();
        // A number that is looked up is mostly a cost, and one that is not is mostly an index.
        let is_looked_up =
            |value: &Expr| list.text(value).contains('[') || list.text(value).contains("weight(");
        let are_numbers = list.names.is_number(first)
            && list.names.is_number(second)
            && is_looked_up(first) == is_looked_up(second);
        let are_alike =
            term_of(first).is_some_and(|term| list.names.like(&term).contains(&list.text(second)));
        // A literal would take on the other's type, and pass it on to a variable.
        if are_numbers && (!is_tuple || is_literal(first) == is_literal(second)) || are_alike {
            let rule = Rule::new("swap", 79).at_risk(if is_tuple { Risk::Low } else { Risk::None });
            list.swap(rule, first, second);
        }
    }
}

fn in_pattern(list: &mut ChangeList, pattern: &Pat) {
    match pattern {
        Pat::Tuple(tuple) => {
            for (first, second) in tuple.elems.iter().zip(tuple.elems.iter().skip(1)) {
                if matches!((first, second), (Pat::Ident(_), Pat::Ident(_))) {
                    list.swap(Rule::new("swap", 74).at_risk(Risk::Low), first, second);
                }
            }
        }
        Pat::TupleStruct(some) => {
            for inner in &some.elems {
                in_pattern(list, inner);
            }
        }
        Pat::Reference(borrow) => in_pattern(list, &borrow.pat),
        _ => {}
    }
}
