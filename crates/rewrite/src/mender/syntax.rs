//! Small questions about a piece of syntax.

use std::ops::Range;

use proc_macro2::{Delimiter, Group, TokenTree};
use syn::spanned::Spanned;
use syn::{Attribute, BinOp, Expr, Lit, Member, UnOp};

pub fn bytes_of(syntax: &impl Spanned) -> Range<usize> {
    syntax.span().byte_range()
}

pub fn without_brackets(expr: &Expr) -> &Expr {
    match expr {
        Expr::Paren(inner) => without_brackets(&inner.expr),
        _ => expr,
    }
}

/// The name, if the expression is just one.
pub fn name_of(expr: &Expr) -> Option<String> {
    match expr {
        Expr::Path(path) => path.path.get_ident().map(ToString::to_string),
        _ => None,
    }
}

pub fn literal_of(expr: &Expr) -> Option<i64> {
    match expr {
        Expr::Lit(syn::ExprLit { lit: Lit::Int(number), .. }) => number.base10_parse().ok(),
        _ => None,
    }
}

/// The last word of a path: `min` in `std::cmp::min`.
pub fn last_word(expr: &Expr) -> Option<&syn::Ident> {
    match expr {
        Expr::Path(path) => Some(&path.path.segments.last()?.ident),
        _ => None,
    }
}

pub fn member_name(member: &Member) -> String {
    match member {
        Member::Named(name) => name.to_string(),
        Member::Unnamed(index) => index.index.to_string(),
    }
}

/// The text of an expression that can be read anywhere without harm: `n`, `to.x` or `grid.rows()`.
pub fn term_of(expr: &Expr) -> Option<String> {
    match expr {
        Expr::Field(field) => {
            Some(format!("{}.{}", term_of(&field.base)?, member_name(&field.member)))
        }
        Expr::MethodCall(call) if call.method == "rows" || call.method == "cols" => {
            Some(format!("{}.{}()", term_of(&call.receiver)?, call.method))
        }
        _ => name_of(expr),
    }
}

/// The term in `x`, `&x` or `x.clone()`.
pub fn variable_in(expr: &Expr) -> Option<String> {
    match expr {
        Expr::Reference(borrow) => term_of(&borrow.expr),
        Expr::MethodCall(call) if call.method == "clone" => term_of(&call.receiver),
        _ => term_of(expr),
    }
}

/// `cost[][]`, for any cell `cost[row][col]`.
pub fn table_of(expr: &Expr) -> Option<String> {
    let Expr::Index(index) = expr else { return None };
    Some(table_of(&index.expr).or_else(|| term_of(&index.expr))? + "[]")
}

/// What is inside `vec![...]`, read as an array.
pub fn inside_vec(expr: &Expr) -> Option<Expr> {
    let Expr::Macro(call) = expr else { return None };
    if !call.mac.path.is_ident("vec") {
        return None;
    }
    let array = Group::new(Delimiter::Bracket, call.mac.tokens.clone());
    syn::parse2(TokenTree::Group(array).into()).ok()
}

pub fn is_arithmetic(op: &BinOp) -> bool {
    matches!(op, BinOp::Add(_) | BinOp::Sub(_) | BinOp::Mul(_) | BinOp::Div(_) | BinOp::Rem(_))
}

pub fn is_ordering(op: &BinOp) -> bool {
    matches!(op, BinOp::Lt(_) | BinOp::Le(_) | BinOp::Gt(_) | BinOp::Ge(_))
}

pub fn is_logical(op: &BinOp) -> bool {
    matches!(op, BinOp::And(_) | BinOp::Or(_))
}

pub fn is_assigning(op: &BinOp) -> bool {
    matches!(
        op,
        BinOp::AddAssign(_)
            | BinOp::SubAssign(_)
            | BinOp::MulAssign(_)
            | BinOp::DivAssign(_)
            | BinOp::RemAssign(_)
            | BinOp::BitOrAssign(_)
            | BinOp::BitAndAssign(_)
    )
}

/// Whether a condition binds a name, as `if let` does. It cannot be put in brackets then.
pub fn has_let(expr: &Expr) -> bool {
    match expr {
        Expr::Let(_) => true,
        Expr::Binary(both) => has_let(&both.left) || has_let(&both.right),
        _ => false,
    }
}

/// Whether the code around a value stores it or returns it, as `Some(...)` and `push(...)` do.
pub fn is_kept_by(parent: Option<&Expr>) -> bool {
    match parent {
        Some(Expr::Call(call)) => name_of(&call.func).is_some_and(|name| name == "Some"),
        Some(Expr::MethodCall(call)) => call.method == "insert" || call.method == "push",
        Some(Expr::Assign(_) | Expr::Return(_) | Expr::Struct(_)) | None => true,
        _ => false,
    }
}

pub fn is_block(expr: &Expr) -> bool {
    matches!(
        expr,
        Expr::If(_)
            | Expr::ForLoop(_)
            | Expr::While(_)
            | Expr::Loop(_)
            | Expr::Match(_)
            | Expr::Block(_)
    )
}

/// Whether it would need brackets to be the receiver of a method.
pub fn needs_brackets_before_dot(expr: &Expr) -> bool {
    match expr {
        Expr::Unary(unary) => !matches!(unary.op, UnOp::Not(_)),
        _ => matches!(expr, Expr::Binary(_) | Expr::Cast(_) | Expr::Range(_)) || is_block(expr),
    }
}

/// Whether an item is only for the student's own tests.
pub fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|it| it.path().is_ident("test") || it.path().is_ident("cfg"))
}

/// If some code reads a number from a grid, the code before that call.
pub fn grid_read_in(code: &str) -> Option<&str> {
    Some(code.split_once(&format!(".{}(", puzzles::words::NUMBER_IN_A_CELL))?.0)
}
