//! Changes to a whole number: one more or less, another number, or a wrap round the edge.
//! They are most of all the changes, so the harness makes them, and they need no arm.

use std::ops::Range;

use syn::{BinOp, Expr, RangeLimits};
use wire::Effect;

use super::lookups;
use crate::mender::change::{Edit, HowToTry, Rule};
use crate::mender::list::ChangeList;
use crate::mender::names::NUMBER_TYPES;
use crate::mender::syntax::*;

/// More would make the program slow to build. The newest variables are kept.
const MOST_TERMS: usize = 20;

/// The code around a number.
pub struct Surroundings<'a> {
    parent: Option<&'a Expr>,
    /// Whether a sum in its place would need brackets.
    needs_brackets: bool,
    /// See `ChangeSite::label`.
    label: String,
}

impl<'a> Surroundings<'a> {
    pub fn in_expression(expr: &Expr, parent: Option<&'a Expr>) -> Surroundings<'a> {
        let needs_brackets = match parent {
            Some(Expr::Binary(both)) => match both.op {
                BinOp::Mul(_) | BinOp::Div(_) | BinOp::Rem(_) => true,
                BinOp::Sub(_) => std::ptr::eq(&*both.right, expr),
                _ => false,
            },
            Some(Expr::MethodCall(call)) => std::ptr::eq(&*call.receiver, expr),
            Some(Expr::Unary(_) | Expr::Cast(_)) => true,
            _ => false,
        };
        Surroundings { parent, needs_brackets, label: String::new() }
    }

    /// For the `cost` of `Route { cost, rows }`.
    pub fn as_field(expr: &Expr, parent: &'a Expr) -> Surroundings<'a> {
        let label = format!("{}: ", name_of(expr).unwrap_or_default());
        Surroundings { parent: Some(parent), needs_brackets: false, label }
    }
}

/// One number, while its changes are added.
struct NumberChanges<'a, 'b> {
    list: &'a mut ChangeList<'b>,
    expr: &'a Expr,
    around: Surroundings<'a>,
    site: usize,
    text: &'b str,
}

pub fn add(list: &mut ChangeList, expr: &Expr, around: Surroundings) {
    if matches!(expr, Expr::Paren(_)) || is_block(expr) {
        return;
    }
    let (site, text) = (list.site(bytes_of(expr)), list.text(expr));
    list.sites[site].label = around.label.clone();
    list.context = around.parent.map_or(bytes_of(expr), bytes_of);
    let mut number = NumberChanges { list, expr, around, site, text };
    number.one_more_or_less();
    number.other_constants();
    for term in terms_in_scope(number.list) {
        if term != text {
            number.by_term(&term);
        }
    }
    for lookup in lookups::in_scope(number.list, number.around.parent) {
        number.by_lookup(&lookup);
    }
}

fn terms_in_scope(list: &ChangeList) -> Vec<String> {
    let mut terms: Vec<String> = Vec::new();
    for variable in list.scope.iter().rev() {
        for term in &list.names.numbers {
            let is_its = term.split('.').next() == Some(&variable.name);
            if is_its && list.is_in_scope(term) && !terms.contains(term) {
                terms.push(term.clone());
            }
        }
    }
    terms.extend(list.names.constants.intersection(&list.names.numbers).cloned());
    terms.truncate(MOST_TERMS);
    terms
}

impl NumberChanges<'_, '_> {
    fn one_more_or_less(&mut self) {
        for (amount, sign) in [(1, '+'), (-1, '-')] {
            let how = HowToTry::Amount(Effect::Add, amount);
            let name = format!("{sign} 1");
            if let Some(edit) = self.other_kind_of_range(amount) {
                self.list.add(self.site, how, Rule::new(name, 90), vec![edit]);
            } else if let Some(literal) = literal_of(self.expr) {
                let new = literal.saturating_add(amount).to_string();
                self.write(how, Rule::new(name, 80), new);
            } else {
                let new = self.bracketed(format!("{} {sign} 1", self.text));
                self.write(how, Rule::new(name, 69), new);
            }
        }
    }

    /// `..=end` is `..end + 1`, and is what people write.
    fn other_kind_of_range(&self, amount: i64) -> Option<Edit> {
        let Some(Expr::Range(range)) = self.around.parent else { return None };
        if !std::ptr::eq(range.end.as_deref()?, self.expr) {
            return None;
        }
        match (&range.limits, amount) {
            (RangeLimits::HalfOpen(dots), 1) => Some(Edit::new(bytes_of(dots), "..=")),
            (RangeLimits::Closed(dots), -1) => Some(Edit::new(bytes_of(dots), "..")),
            _ => None,
        }
    }

    fn other_constants(&mut self) {
        let literal = literal_of(self.expr);
        let is_limit = last_word(self.expr).is_some_and(|word| word == "MAX" || word == "MIN");
        let is_simple = literal.is_some() || is_limit || term_of(self.expr).is_some();
        for new in [0_i64, 1] {
            if literal.is_none_or(|old| old.abs_diff(new) > 1) {
                let rule = Rule::new(format!("to {new}"), if is_simple { 56 } else { 36 });
                self.write(HowToTry::Amount(Effect::Become, new), rule, new.to_string());
            }
        }
        if let Some(old @ 1..) = literal {
            let negative = self.bracketed(format!("-{old}"));
            self.write(HowToTry::Amount(Effect::Become, -old), Rule::new("negate", 72), negative);
        }
        if term_of(self.expr).is_some() {
            let size = format!("{}.abs()", self.text);
            self.write(HowToTry::Amount(Effect::Abs, 0), Rule::new("add abs", 44), size);
        }
        // An "infinity" that is too small, or so large that adding to it overflows.
        let is_operand =
            matches!(self.around.parent, Some(Expr::Binary(_) | Expr::Index(_) | Expr::Range(_)));
        if is_limit || literal.is_some_and(|old| old > 8 || !is_operand) {
            for number_type in &NUMBER_TYPES[..6] {
                if ["i64", "usize"].contains(number_type) || self.list.source.contains(number_type)
                {
                    let largest = format!("{number_type}::MAX");
                    self.become_term(&largest, largest.clone(), 76);
                    let half = format!("{largest} / 2");
                    self.become_term(&half, self.bracketed(half.clone()), 46);
                }
            }
        }
    }

    fn by_term(&mut self, term: &str) {
        let text = self.text;
        let is_literal = literal_of(self.expr).is_some();
        let is_simple = is_literal || term_of(self.expr).is_some();
        let likelihood = match (is_literal, is_simple) {
            (true, _) => 54,
            (_, true) => 68,
            _ => 48,
        };
        self.become_term(term, term.to_owned(), likelihood);
        if is_simple {
            let how = self.term(Effect::BecomeTermLessOne, term);
            let new = self.bracketed(format!("{term} - 1"));
            self.write(
                how,
                Rule::new(format!("to {term} - 1"), if is_literal { 50 } else { 34 }),
                new,
            );
        }
        // Anywhere else, adding a variable can make a wrong test pass by accident.
        if !is_literal && is_kept_by(self.around.parent) {
            let how = self.term(Effect::AddTerm, term);
            let new = self.bracketed(format!("{text} + {term}"));
            self.write(how, Rule::new(format!("+ {term}"), 35), new);
        }

        let wrap = Rule::new(format!("wrap at {term}"), 64);
        if matches!(self.expr, Expr::Binary(both) if matches!(both.op, BinOp::Add(_) | BinOp::Sub(_)))
        {
            let how = self.term(Effect::RemainderByTerm, term);
            let new = self.bracketed(format!("({text}) % {term}"));
            let sum = bytes_of(self.expr);
            let clamp = format!(").min({term} - 1)");
            if self.list.source[sum.end..].starts_with(&clamp) {
                let edit = Edit::new(sum.end..sum.end + clamp.len(), format!(") % {term}"));
                self.list.add(self.site, how, wrap, vec![edit]);
            } else if !text.ends_with("- 1") || text.contains('+') {
                self.write(how, wrap, new);
            }
        } else if let Some(mut difference) = self.less_one() {
            let remainder = format!(" % {term}");
            if self.list.source[difference.end..].starts_with(&remainder) {
                difference.end += remainder.len();
            }
            let how = self.term(Effect::TermForZero, term);
            let new = format!("({text} + {term} - 1) % {term}");
            self.list.add(self.site, how, wrap, vec![Edit::new(difference, new)]);
        }
    }

    fn by_lookup(&mut self, lookup: &str) {
        let is_weight = grid_read_in(lookup).is_some();
        let is_likely = is_weight && literal_of(self.expr).is_some();
        self.become_term(lookup, lookup.to_owned(), if is_likely { 63 } else { 45 });
        if is_weight && grid_read_in(self.text).is_none() {
            let how = self.term(Effect::AddTerm, lookup);
            // If a memo lacks the weight, that is to be mended where it is stored, not where it is
            // read.
            let is_stored = !matches!(self.around.parent, Some(Expr::Return(_)) | None);
            self.write(
                how,
                Rule::new("add the weight", if is_stored { 47 } else { 44 }),
                format!("{} + {lookup}", self.text),
            );
        }
    }

    /// The code around this number, if it takes 1 from it.
    fn less_one(&self) -> Option<Range<usize>> {
        let parent = self.around.parent?;
        let (from, amount) = match parent {
            Expr::Binary(both) if matches!(both.op, BinOp::Sub(_)) => (&both.left, &*both.right),
            Expr::MethodCall(call) if call.method.to_string().ends_with("ing_sub") => {
                (&call.receiver, call.args.first()?)
            }
            _ => return None,
        };
        let takes_one = std::ptr::eq(&**from, self.expr) && literal_of(amount) == Some(1);
        if takes_one { Some(bytes_of(parent)) } else { None }
    }

    fn become_term(&mut self, term: &str, new: String, likelihood: u8) {
        if term != self.text {
            let how = self.term(Effect::BecomeTerm, term);
            self.write(how, Rule::new(format!("{} to {term}", self.text), likelihood), new);
        }
    }

    fn term(&mut self, effect: Effect, term: &str) -> HowToTry {
        let terms = &mut self.list.sites[self.site].terms;
        if terms.last().is_none_or(|last| last != term) {
            terms.push(term.to_owned());
        }
        HowToTry::Term(effect, terms.len() - 1)
    }

    fn bracketed(&self, sum: String) -> String {
        if self.around.needs_brackets { format!("({sum})") } else { sum }
    }

    fn write(&mut self, how: HowToTry, rule: Rule, new: String) {
        let mut bytes = self.list.sites[self.site].bytes.clone();
        // Nobody writes `-0`.
        if let (Some(negative @ Expr::Unary(_)), "0") = (self.around.parent, new.as_str()) {
            bytes = bytes_of(negative);
        }
        let edit = Edit::new(bytes, format!("{}{new}", self.around.label));
        self.list.add(self.site, how, rule, vec![edit]);
    }
}
