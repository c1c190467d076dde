//! Another operator, a missing or needless operand, and missing brackets.

use syn::{BinOp, Expr, ExprBinary, UnOp};

use crate::mender::change::{Edit, Risk, Rule};
use crate::mender::list::ChangeList;
use crate::mender::syntax::*;

/// For each operator, those that may have been meant, and how likely each is.
const MEANT: [(&str, &[(&str, u8)]); 16] = [
    ("<", &[("<=", 90), (">", 75), (">=", 60), ("==", 45), ("!=", 45)]),
    ("<=", &[("<", 90), (">=", 70), (">", 60), ("==", 45)]),
    (">", &[(">=", 90), ("<", 75), ("<=", 60), ("==", 45), ("!=", 45)]),
    (">=", &[(">", 90), ("<=", 70), ("<", 60), ("==", 45)]),
    ("==", &[("!=", 75), (">", 55), ("<", 55), (">=", 50), ("<=", 50)]),
    ("!=", &[("==", 75), ("<", 50), (">", 50), ("<=", 45), (">=", 45)]),
    ("+", &[("-", 78), ("*", 45)]),
    ("-", &[("+", 78)]),
    ("*", &[("+", 70)]),
    ("/", &[("%", 70), ("*", 50)]),
    ("%", &[("/", 65)]),
    ("&&", &[("||", 85)]),
    ("||", &[("&&", 85)]),
    ("+=", &[("=", 75), ("-=", 55)]),
    ("-=", &[("+=", 75)]),
    ("*=", &[("+=", 75)]),
];

pub fn add(list: &mut ChangeList, expr: &Expr, parent: Option<&Expr>) {
    match expr {
        Expr::Binary(both) if !has_let(expr) => {
            other_operators(list, both);
            dropped_operands(list, both);
            remainders(list, both);
            whole_positions(list, both);
        }
        Expr::Assign(both)
            if list.names.is_number(&both.right) || list.names.is_number(&both.left) =>
        {
            list.replace(Rule::new("= to +=", 72), &both.eq_token, "+=");
            let (place, value) = (list.text(&both.left), list.text(&both.right));
            list.replace(
                Rule::new("keep the least", 50).at_risk(Risk::Low),
                &both.right,
                format!("{place}.min({value})"),
            );
        }
        Expr::Unary(unary) if !matches!(unary.op, UnOp::Deref(_)) => {
            list.replace(Rule::new("drop the sign", 80), &unary.op, "");
        }
        Expr::MethodCall(_) | Expr::Call(_) | Expr::Index(_) | Expr::Path(_) | Expr::Field(_)
            if is_tested_by(parent) =>
        {
            let test = list.text(expr);
            list.replace(Rule::new("add !", 80), expr, format!("!{test}"));
            // Without this call, the compiler could not tell the type of the set.
            if matches!(expr, Expr::MethodCall(call) if call.method == "insert") {
                let advice = Some(format!("remove the test `{test}`"));
                let rule = Rule { advice, ..Rule::new("visit again", 64) };
                list.replace(rule, expr, format!("({test} || true)"));
            }
        }
        _ => {}
    }
}

fn is_tested_by(parent: Option<&Expr>) -> bool {
    match parent {
        Some(Expr::Binary(both)) => is_logical(&both.op),
        Some(Expr::If(_) | Expr::While(_)) => true,
        _ => false,
    }
}

fn other_operators(list: &mut ChangeList, both: &ExprBinary) {
    let written = list.text(&both.op);
    let Some((_, meant)) = MEANT.iter().find(|(operator, _)| *operator == written) else { return };
    for &(other, likelihood) in *meant {
        let rule = Rule::new(format!("{written} to {other}"), likelihood);
        let mut edits = vec![Edit::new(bytes_of(&both.op), other)];
        // After a type, `<` would open a list of types.
        if other == "<" && ends_with_cast(&both.left) {
            edits.push(Edit::new(bytes_of(&both.left), format!("({})", list.text(&both.left))));
        }
        list.edit(rule, edits);
    }
}

fn ends_with_cast(expr: &Expr) -> bool {
    match expr {
        Expr::Binary(both) => ends_with_cast(&both.right),
        _ => matches!(expr, Expr::Cast(_)),
    }
}

fn dropped_operands(list: &mut ChangeList, both: &ExprBinary) {
    if !is_arithmetic(&both.op) && !is_logical(&both.op) {
        return;
    }
    let (left, operator, right) = (bytes_of(&both.left), bytes_of(&both.op), bytes_of(&both.right));
    let is_needless_one = literal_of(&both.right) == Some(1);
    let rule = Rule::new(
        format!("drop {} and its right side", list.text(&both.op)),
        if is_needless_one { 84 } else { 63 },
    );
    let is_on_one_line = !list.source[left.end..operator.start].contains('\n');
    let start = if is_on_one_line { left.end } else { operator.start };
    list.edit(rule, vec![Edit::new(start..right.end, "")]);
    if !matches!(both.op, BinOp::Sub(_) | BinOp::Div(_) | BinOp::Rem(_)) {
        list.edit(
            Rule::new("drop the left side", 52),
            vec![Edit::new(left.start..right.start, "")],
        );
    }

    if matches!(both.op, BinOp::Sub(_))
        && literal_of(&both.right).is_some()
        && !needs_brackets_before_dot(&both.left)
    {
        for (method, likelihood) in [("saturating_sub", 58), ("wrapping_sub", 57)] {
            let call = format!(".{method}({})", list.text(&both.right));
            list.edit(Rule::new(method, likelihood), vec![Edit::new(left.end..right.end, call)]);
        }
    }
}

/// `at.x == to.x`, for `at == to`.
fn whole_positions(list: &mut ChangeList, both: &ExprBinary) {
    if let (BinOp::Eq(_), Expr::Field(left), Expr::Field(right)) =
        (&both.op, &*both.left, &*both.right)
        && term_of(&right.base).is_some_and(|term| list.names.is_position(&term))
    {
        let whole = format!("{} == {}", list.text(&left.base), list.text(&right.base));
        list.replace(Rule::new("the whole square", 91), both, whole);
    }
}

fn remainders(list: &mut ChangeList, both: &ExprBinary) {
    // `-1 as usize + rows` is right, if the sum may wrap round.
    if let (BinOp::Add(_), Expr::Cast(cast)) = (&both.op, &*both.left)
        && list.text(&cast.ty) == "usize"
    {
        let sum = format!("({}).wrapping_add({})", list.text(cast), list.text(&both.right));
        list.replace(Rule::new("wrapping_add", 56), both, sum);
    }
    // `row + 1 % rows`
    if let (BinOp::Add(_) | BinOp::Sub(_), Expr::Binary(inner)) = (&both.op, &*both.right)
        && matches!(inner.op, BinOp::Rem(_) | BinOp::Mul(_))
    {
        let sum = bytes_of(&both.left).start..bytes_of(&inner.left).end;
        let bracketed = format!("({})", &list.source[sum.clone()]);
        list.edit(Rule::new("add brackets", 80), vec![Edit::new(sum, bracketed)]);
    }
    // `(row - 1) % rows`
    if matches!(both.op, BinOp::Rem(_))
        && let Expr::Binary(inner) = without_brackets(&both.left)
        && matches!(inner.op, BinOp::Add(_) | BinOp::Sub(_))
    {
        let lifted = format!("{} + {}", list.text(&inner.left), list.text(&both.right));
        list.replace(Rule::new("add before the remainder", 86), &inner.left, lifted);
    }
}
