//! One word for another: a method, a field or a variable. Also a call too many.

use puzzles::words::{MOVES, POSITION};
use syn::{Expr, Lit};

use crate::mender::change::{Edit, Risk, Rule};
use crate::mender::list::ChangeList;
use crate::mender::syntax::*;

/// Either of each pair may be written for the other.
const OPPOSITES: [(&str, &str); 21] = [
    ("min", "max"),
    ("min_by", "max_by"),
    ("min_by_key", "max_by_key"),
    ("push_front", "push_back"),
    ("pop_front", "pop_back"),
    ("front", "back"),
    ("first", "last"),
    ("any", "all"),
    ("sum", "product"),
    ("is_some", "is_none"),
    ("is_ok", "is_err"),
    ("checked_add", "checked_sub"),
    ("saturating_add", "saturating_sub"),
    ("wrapping_add", "wrapping_sub"),
    ("wrapping_sub", "saturating_sub"),
    ("rotate_left", "rotate_right"),
    ("rows", "cols"),
    (MOVES[0], MOVES[1]),
    ("x", "y"),
    ("0", "1"),
    ("MIN", "MAX"),
];
/// Calls that give what they were called on, a little changed.
const NEEDLESS: [&str; 10] =
    ["rev", "skip", "take", "step_by", "filter", "abs", "min", "max", MOVES[0], MOVES[1]];

pub fn add(list: &mut ChangeList, expr: &Expr, parent: Option<&Expr>) {
    match expr {
        Expr::MethodCall(call) => {
            opposites(list, &call.method);
            let borrows_a_copy =
                call.method == "clone" && matches!(parent, Some(Expr::Reference(_)));
            if borrows_a_copy || NEEDLESS.contains(&call.method.to_string().as_str()) {
                let the_call = bytes_of(&call.dot_token).start..bytes_of(expr).end;
                let likelihood = if call.method == "rev" { 75 } else { 52 };
                list.edit(Rule::new("drop a call", likelihood), vec![Edit::new(the_call, "")]);
            }
        }
        Expr::Call(call) => {
            if let Some(function) = last_word(&call.func) {
                opposites(list, function);
            }
            if list.text(&call.func) == "Vec::with_capacity"
                && let Some(length) = call.args.first()
            {
                let length = list.text(length);
                let edits = vec![Edit::new(bytes_of(expr), format!("vec![0; {length}]"))];
                let arm = format!("vec![Default::default(); {length}]");
                list.edit_tried_as(Rule::new("a length", 85), edits, arm);
            }
        }
        Expr::Unary(unary) => {
            let look = list.text(unary);
            for (method, take) in [(".last()", ".pop()"), (".front()", ".pop_front()")] {
                if look.starts_with('*') && look.contains(method) {
                    list.replace(Rule::new("take it", 75), expr, look[1..].replace(method, take));
                }
            }
        }
        Expr::Assign(both) if literal_of(&both.right).is_some() => other_counters(list, &both.left),
        Expr::Binary(both) if is_assigning(&both.op) => other_counters(list, &both.left),
        Expr::Struct(literal) if literal.path.is_ident(POSITION) => {
            for square in list.positions() {
                list.replace(Rule::new("a square", 60), expr, square);
            }
        }
        Expr::Field(field) => other_fields(list, &field.member),
        Expr::Lit(syn::ExprLit { lit: Lit::Bool(truth), .. }) => {
            let is_a_mark = truth.value && matches!(parent, Some(Expr::Assign(_)));
            list.replace(
                Rule::new("the other truth", 80).switching_off(is_a_mark),
                expr,
                (!truth.value).to_string(),
            );
        }
        _ => {}
    }
    if let Some(word) = last_word(expr)
        && name_of(expr).is_none()
    {
        opposites(list, word);
    }
    if let Some(term) = term_of(expr).filter(|term| !list.names.numbers.contains(term)) {
        other_variables(list, expr, &term, parent);
    }
}

fn other_variables(list: &mut ChangeList, expr: &Expr, term: &str, parent: Option<&Expr>) {
    if list.names.is_position(term) && matches!(parent, Some(Expr::Call(_) | Expr::MethodCall(_))) {
        for direction in MOVES {
            list.replace(Rule::new(direction, 58), expr, format!("{term}.{direction}()"));
        }
    }
    // A name that stands alone would be moved, unless it is a square.
    let is_moved = matches!(parent, Some(Expr::Assign(_) | Expr::Return(_)) | None);
    if is_moved && !list.names.is_position(term) {
        return;
    }
    let others: Vec<String> = list.names.like(term).into_iter().map(str::to_owned).collect();
    for other in others {
        if list.is_in_scope(&other) {
            list.replace(
                Rule::new(format!("{term} to {other}"), 62).at_risk(Risk::High),
                expr,
                other,
            );
        }
    }
}

/// `i += 1` for `j += 1`.
fn other_counters(list: &mut ChangeList, place: &Expr) {
    let Some(name) = name_of(place).filter(|name| list.names.numbers.contains(name)) else {
        return;
    };
    for other in list.mutable_numbers() {
        if other != name {
            list.replace(Rule::new(format!("set {other}"), 66).at_risk(Risk::High), place, other);
        }
    }
}

fn opposite_words(word: &str) -> Vec<&'static str> {
    let mut others = Vec::new();
    for (one, other) in OPPOSITES {
        if word == one {
            others.push(other);
        } else if word == other {
            others.push(one);
        }
    }
    others
}

fn opposites(list: &mut ChangeList, word: &syn::Ident) {
    for other in opposite_words(&word.to_string()) {
        list.replace(
            Rule::new(format!("the opposite of {}", other.min(&word.to_string())), 82),
            word,
            other,
        );
    }
}

fn other_fields(list: &mut ChangeList, member: &syn::Member) {
    let field = member_name(member);
    let mut others: Vec<String> = opposite_words(&field).into_iter().map(str::to_owned).collect();
    if field == "2" || list.names.fields.contains("2") && field.parse::<u8>().is_ok() {
        others = ["0", "1", "2"].map(str::to_owned).to_vec();
    }
    for other in others {
        let exists = list.names.fields.contains(&other) || ["x", "y", "0", "1"].contains(&&*other);
        if other != field && exists {
            list.replace(Rule::new("another field", 78).at_risk(Risk::Low), member, other);
        }
    }
}
