//! Changes to what runs next: `break`, `continue`, `return`, `else`, and a loop's direction.

use syn::Expr;

use crate::mender::change::{Edit, Rule};
use crate::mender::list::ChangeList;
use crate::mender::syntax::*;

pub fn add(list: &mut ChangeList, expr: &Expr) {
    match expr {
        Expr::Break(leave) if leave.expr.is_none() => {
            list.replace(Rule::new("break to continue", 85), expr, "continue");
        }
        Expr::Continue(_) => list.replace(Rule::new("continue to break", 60), expr, "break"),
        Expr::If(choice) => {
            if let Some((word, otherwise)) = &choice.else_branch {
                if matches!(**otherwise, Expr::If(_)) {
                    let the_else = bytes_of(word).start..bytes_of(otherwise).start;
                    list.edit(Rule::new("drop else", 80), vec![Edit::new(the_else, "")]);
                }
            } else if has_let(&choice.cond) || list.text(&choice.cond).contains("is_empty") {
                list.replace(Rule::new("if to while", 70), &choice.if_token, "while");
            }
            if !has_let(&choice.cond) && choice.else_branch.is_none() {
                let test = bytes_of(&choice.if_token).start..bytes_of(&choice.cond).end;
                let host = list.host.clone();
                list.host.bytes = bytes_of(&choice.cond);
                list.host.is_block = false;
                let edits = vec![Edit::new(test, "")];
                let advice = Some("remove the test, so that its block always runs".to_owned());
                let rule = Rule { advice, ..Rule::new("drop the test", 38).switching_off(true) };
                list.edit_tried_as(rule, edits, "true".to_owned());
                list.host = host;
            }
        }
        Expr::ForLoop(each) if matches!(without_brackets(&each.expr), Expr::Range(_)) => {
            let range = list.text(without_brackets(&each.expr));
            list.replace(Rule::new("add rev", 70), &each.expr, format!("({range}).rev()"));
            // A range cannot count down.
            if let Some((high, "0" | "=0" | "1" | "=1")) = range.split_once("..") {
                for up_to in ["0..", "0..=", "1..", "1..="] {
                    let down = format!("({up_to}{high}).rev()");
                    list.replace(Rule::new("count down", 88), &each.expr, down);
                }
            }
        }
        Expr::While(repeat) => missing_step(list, repeat),
        Expr::Return(_) if list.is_in_loop => {
            list.replace(Rule::new("return to continue", 78), expr, "continue");
        }
        _ => {}
    }
}

/// `while i < n { ... }`, where nothing changes `i`.
fn missing_step(list: &mut ChangeList, repeat: &syn::ExprWhile) {
    let Expr::Binary(test) = without_brackets(&repeat.cond) else { return };
    let Some(counter) = name_of(&test.left) else { return };
    let body = list.text(&repeat.body);
    let is_changed =
        [" +=", " -=", " = "].iter().any(|sign| body.contains(&format!("{counter}{sign}")));
    if !is_changed && list.variable(&counter).is_some_and(|it| it.is_mutable) {
        let sign = if list.text(&test.op).starts_with('>') { '-' } else { '+' };
        let end = repeat.body.brace_token.span.close().byte_range();
        list.edit(Rule::new("count", 88), vec![Edit::new(end, format!("{counter} {sign}= 1; }}"))]);
    }
}
