//! Places that can be written to, such as `self.cost[row][col].total`.

use syn::{Expr, Member, UnOp};

/// Stands for an index in [`Place::code`] and [`Place::shown`].
pub const HOLE: &str = "[]";

pub struct Place<'a> {
    /// The last name before any index: `cost`.
    pub name: String,
    /// Code that reads the place again, once its holes are filled.
    pub code: String,
    /// The same without what only opens a cell or a lock.
    pub shown: String,
    pub indices: Vec<&'a Expr>,
}

impl<'a> Place<'a> {
    /// Nothing if reading it a second time might do something.
    pub fn of(expr: &'a Expr) -> Option<Place<'a>> {
        match expr {
            Expr::Path(path) => {
                let name = path.path.get_ident()?.to_string();
                Some(Place { code: name.clone(), shown: name.clone(), name, indices: Vec::new() })
            }
            Expr::Field(field) => {
                let mut place = Place::of(&field.base)?;
                let member = match &field.member {
                    Member::Named(name) => name.to_string(),
                    Member::Unnamed(position) => position.index.to_string(),
                };
                place.append(&format!(".{member}"));
                if place.indices.is_empty() {
                    place.name = member;
                }
                Some(place)
            }
            Expr::Index(index) if !matches!(*index.index, Expr::Range(_)) => {
                let mut place = Place::of(&index.expr)?;
                place.append(HOLE);
                place.indices.push(&index.index);
                Some(place)
            }
            Expr::Paren(inner) => Place::of(&inner.expr),
            Expr::Unary(unary) if matches!(unary.op, UnOp::Deref(_)) => {
                let place = Place::of(&unary.expr)?;
                Some(Place { code: format!("(*{})", place.code), ..place })
            }
            Expr::MethodCall(call) if call.args.is_empty() => {
                let place = Place::of(&call.receiver)?;
                let only_opens = call.method == "borrow_mut"
                    || call.method == "lock"
                    || call.method == "unwrap" && place.code.ends_with(".lock()");
                let code = format!("{}.{}()", place.code, call.method);
                if only_opens { Some(Place { code, ..place }) } else { None }
            }
            _ => None,
        }
    }

    fn append(&mut self, text: &str) {
        self.code.push_str(text);
        self.shown.push_str(text);
    }
}

/// Puts an index in each hole, in order.
pub fn filled(text: &str, indices: &[String]) -> String {
    let mut parts = text.split(HOLE);
    let mut whole = parts.next().expect("a split has a first part").to_owned();
    for (index, part) in indices.iter().zip(parts) {
        whole += &format!("[{index}]{part}");
    }
    whole
}

/// The variable that an expression is a part of, through any indices and methods.
pub fn owner(expr: &Expr) -> Option<String> {
    match expr {
        Expr::MethodCall(call) => owner(&call.receiver),
        Expr::Index(index) => owner(&index.expr),
        Expr::Paren(inner) => owner(&inner.expr),
        Expr::Reference(borrowed) => owner(&borrowed.expr),
        _ => Place::of(expr).map(|place| place.name),
    }
}
