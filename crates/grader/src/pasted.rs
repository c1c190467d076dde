//! Tells the grader's own solver, whose source is in every handout, from a student's work. This is
//! the one place where the spelling of a source decides a mark.

use std::collections::HashSet;

use problem::Exercise;
use runner::{CallGraph, Source, closing_bracket};

use crate::Wording;

/// Honest solutions share up to about 30 tokens with a solver, even by its own method. A copy that
/// was renamed, cut down and given another queue still shares 65 or more.
const LEAST_SHARED: usize = 60;

pub fn is_the_solver(exercise: &Exercise, source: &Source, graph: &CallGraph) -> bool {
    let Some(solver) = exercise.problem.solver_source() else { return false };
    let solver = Source::decode("", solver.as_bytes());
    let used = Wording::of(&used_functions(&source.tokens(), graph));
    Wording::of(&solver.tokens()).length_in(&used) >= LEAST_SHARED
}

/// The tokens of the functions that the answer can come from. A student may well test their own
/// code against the solver.
fn used_functions<'a>(tokens: &[&'a str], graph: &CallGraph) -> Vec<&'a str> {
    let mut used_names = HashSet::new();
    for function in graph.functions().iter().filter(|function| function.is_own()) {
        used_names.extend(function.bare_path().rsplit("::").next().map(String::from));
    }
    let (mut used, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let is_for_tests = tokens[at..].starts_with(&["#", "[", "cfg", "(", "test", ")", "]"]);
        let is_used = matches!(tokens[at..], ["fn", name, ..] if used_names.contains(name));
        if is_for_tests || is_used {
            let end = end_of_item(tokens, at);
            if is_used {
                used.extend(&tokens[at..=end]);
            }
            at = end;
        }
        at += 1;
    }
    used
}

/// The index of the `}` or the `;` that ends it.
fn end_of_item(tokens: &[&str], mut at: usize) -> usize {
    while at + 1 < tokens.len() {
        match tokens[at] {
            ";" => return at,
            "{" => return closing_bracket(tokens, at),
            "(" | "[" => at = closing_bracket(tokens, at) + 1,
            _ => at += 1,
        }
    }
    tokens.len() - 1
}
