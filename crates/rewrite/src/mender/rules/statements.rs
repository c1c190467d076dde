//! A statement too many, a result that is thrown away, and a `let` that shadows.

use puzzles::words::MOVES;
use syn::{Expr, Pat, Stmt};

use crate::mender::change::{Edit, Risk, Rule};
use crate::mender::list::{ChangeList, Host};
use crate::mender::syntax::*;

pub fn add(list: &mut ChangeList, statement: &Stmt) {
    match statement {
        Stmt::Local(local) => of_let(list, local),
        Stmt::Expr(Expr::If(choice), _) if choice.else_branch.is_none() => {
            list.replace(Rule::new("remove", 40).switching_off(true), statement, "");
        }
        Stmt::Expr(expr, _) if list.gives_first_value(expr) => {}
        // The old value may have been moved, and then the file cannot do without the new one.
        Stmt::Expr(Expr::Assign(both), _)
            if name_of(&both.left).is_some() && !list.names.is_number(&both.left) => {}
        Stmt::Expr(Expr::Return(leave), _) if leave.expr.is_some() => {}
        Stmt::Expr(expr, Some(_)) => {
            let is_jump = matches!(expr, Expr::Break(_) | Expr::Continue(_) | Expr::Return(_));
            if !(is_jump && list.is_in_let) {
                let code = list.text(expr);
                let is_a_mark = code.ends_with("= true") || code.contains(".insert(");
                let rule = Rule::new("remove", if is_jump { 66 } else { 42 });
                list.replace(rule.switching_off(is_jump || is_a_mark), statement, "");
            }
            kept_results(list, expr);
            stop_at_zero(list, statement, expr);
        }
        _ => {}
    }
}

/// `while col >= 0` is always true of a `usize`, so the last `col -= 1` panics.
fn stop_at_zero(list: &mut ChangeList, statement: &Stmt, expr: &Expr) {
    let words: Vec<&str> = list.text(expr).split_whitespace().collect();
    if let [name, "-=", "1"] | [name, "=", _, "-", "1"] = words[..]
        && list.is_in_loop
    {
        let guarded = format!("if {name} == 0 {{ break; }} {}", list.text(statement));
        list.replace(Rule::new("stop at 0", 74), statement, guarded);
    }
}

fn kept_results(list: &mut ChangeList, expr: &Expr) {
    let call = list.text(expr);
    match expr {
        Expr::MethodCall(method)
            if ["min", "max", MOVES[0], MOVES[1]].iter().any(|it| method.method == it) =>
        {
            let kept = format!("{} = {call}", list.text(&method.receiver));
            list.replace(Rule::new("keep the result", 85), expr, kept);
        }
        Expr::Binary(both) if matches!(both.op, syn::BinOp::Eq(_)) => {
            list.replace(Rule::new("== to =", 92), &both.op, "=");
        }
        Expr::Call(called)
            if last_word(&called.func).is_some_and(|it| list.names.gives_number(it)) =>
        {
            for total in list.mutable_numbers() {
                for sign in ["+=", "="] {
                    let rule = Rule::new(format!("{total} {sign} the result"), 70);
                    let edits = vec![Edit::new(bytes_of(expr), format!("{total} {sign} {call}"))];
                    // The cast keeps a wrong guess from deciding the variable's type.
                    let arm =
                        format!("let mut __it = {total}; __it = {call} as _; {total} {sign} __it;");
                    list.edit_tried_as(rule, edits, arm);
                }
            }
        }
        _ => {}
    }
}

/// A `let` cannot stand in an arm, as its names would end there. So its value is the host.
fn of_let(list: &mut ChangeList, local: &syn::Local) {
    let Some(init) = local.init.as_ref().filter(|init| init.diverge.is_none()) else { return };
    list.host = Host { bytes: bytes_of(&init.expr), is_block: is_block(&init.expr) };
    let value = list.text(&init.expr);
    let pattern = match &local.pat {
        Pat::Type(typed) => &*typed.pat,
        pattern => pattern,
    };
    let names: Vec<&Pat> = match pattern {
        Pat::Tuple(tuple) => tuple.elems.iter().collect(),
        _ => vec![pattern],
    };
    let mut words = Vec::new();
    for name in &names {
        let Pat::Ident(name) = name else { return };
        words.push(name.ident.to_string());
    }
    let together = |words: &[String]| match words {
        [word] => word.clone(),
        _ => format!("({})", words.join(", ")),
    };
    let place = together(&words);

    if words.iter().all(|word| list.variable(word).is_some_and(|outer| outer.is_mutable)) {
        let start = bytes_of(&local.let_token).start..bytes_of(&local.pat).end;
        let arm = format!("{place} = {value}; {place}.clone()");
        list.edit_tried_as(Rule::new("drop let", 92), vec![Edit::new(start, &place)], arm);
    }
    if matches!(*init.expr, Expr::Tuple(_)) {
        return;
    }
    for second in 1..names.len() {
        let (one, other) = (names[second - 1], names[second]);
        let edits = vec![
            Edit::new(bytes_of(one), list.text(other)),
            Edit::new(bytes_of(other), list.text(one)),
        ];
        let mut swapped = words.clone();
        swapped.swap(second - 1, second);
        let arm = format!("let {place} = {value}; {}", together(&swapped));
        list.edit_tried_as(Rule::new("swap", 74).at_risk(Risk::Low), edits, arm);
    }
}
