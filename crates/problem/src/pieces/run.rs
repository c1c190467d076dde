//! One recorded run.

use std::collections::{HashMap, HashSet};

use rewrite::recorder::Recording;
use runner::Failure;

use super::{Action, Event, Fault, Findings, Loop, Outline, Piece};
use crate::Grid;

/// An endless loop is known by where this many of the last events are.
const TAIL: usize = 200;
/// A search or a table changes its lists at least this often.
const LEAST_WORK: usize = 5;

pub const OUT_OF_BOUNDS: &str = "panics: index out of bounds";

pub struct Run<'a> {
    /// Its place among the runs that are read together.
    pub number: usize,
    pub input: Grid,
    pub recording: Recording<'a>,
    pub result: Result<Vec<i64>, Failure>,
    /// How often it called into `puzzles`.
    pub looks: u64,
    /// Whether only the recording ends early, and the file itself gives an answer.
    pub is_only_long: bool,
}

/// How a run ended, if it gave no answer.
pub struct Stop {
    pub fault: Fault,
    pub is_todo: bool,
    pub is_endless: bool,
}

impl<'a> Run<'a> {
    pub fn events(&self) -> &[Event<'a>] {
        &self.recording.events
    }

    pub fn answer(&self) -> Option<&[i64]> {
        self.result.as_deref().ok()
    }

    /// Whether the program ended in a way that takes its notes with it.
    pub fn is_lost(&self) -> bool {
        matches!(self.result, Err(Failure::Time | Failure::Output | Failure::Exit))
    }

    /// A fault for a run that gives an answer with next to no work, if this is one.
    pub fn without_work(&self) -> Option<Fault> {
        let is_work = |it: &&Event| it.site.changes_a_part();
        let end = self.last_return().filter(|_| {
            self.events().iter().filter(is_work).count() < LEAST_WORK
                && self.recursive_function().is_none()
        })?;
        Some(Fault::new("gives an answer with no search before it").after(self, end, None))
    }

    /// A fault for a run whose loop over a stack or a queue has no turn at all, if this is one.
    pub fn without_a_turn(&self, outline: &Outline) -> Option<Fault> {
        // A stack in an array has an index that goes down.
        let takes_one =
            |line| [".pop", ".remove(", "-= 1"].iter().any(|it| outline.code(line).contains(it));
        let takes = |it: &&Loop| !it.is_for && it.lines.clone().any(takes_one);
        let lines = &outline.loops.iter().find(takes).filter(|_| self.answer().is_some())?.lines;
        let is_a_turn = |it: &Event| {
            lines.contains(&it.line()) && it.item().is_some_and(|item| item != "false")
        };
        let before = self.events().iter().rposition(|it| it.line() <= *lines.start()).unwrap_or(0);
        let fault = Fault::new(
            "never lets its loop take the start: the start is not put there, or the test is wrong",
        )
        .on_line(*lines.start());
        (!self.events().iter().any(is_a_turn)).then(|| fault.after(self, before, None))
    }

    /// The first call of a function that is written to call itself, if it never does.
    pub fn without_a_second_call(&self, outline: &Outline) -> Option<usize> {
        if self.answer().is_none() || self.recursive_function().is_some() {
            return None;
        }
        let is_it =
            |it: &Event| it.action() == Action::Call && outline.recursive.contains(&it.site.name);
        self.events().iter().position(is_it)
    }

    pub fn is_todo(&self) -> bool {
        let starts = ["not yet implemented", "not implemented"];
        matches!(&self.result, Err(Failure::Panic { message, .. }) if starts.iter().any(|it| message.starts_with(it)))
    }

    /// The event that starts the call in which this one happens.
    pub fn call_of(&self, event: usize) -> Option<usize> {
        let depth = self.events()[event].depth;
        self.events()[..=event]
            .iter()
            .rposition(|it| it.action() == Action::Call && it.depth == depth)
    }

    pub fn line_of(&self, event: usize) -> u32 {
        self.events()[event].line()
    }

    pub fn last_event(&self) -> usize {
        self.events().len().saturating_sub(1)
    }

    /// The function that is most often called from inside itself.
    pub fn recursive_function(&self) -> Option<&'a str> {
        let (mut open, mut counts) = (HashMap::<&str, usize>::new(), Vec::<(&str, usize)>::new());
        for event in self.events() {
            let name = event.site.name.as_str();
            if event.action() == Action::Return {
                open.entry(name).and_modify(|calls| *calls = calls.saturating_sub(1));
            } else if event.action() == Action::Call {
                let calls = open.entry(name).or_default();
                *calls += 1;
                match counts.iter_mut().find(|(it, _)| *it == name) {
                    _ if *calls == 1 => {}
                    Some((_, count)) => *count += 1,
                    None => counts.push((name, 1)),
                }
            }
        }
        counts.into_iter().rev().max_by_key(|&(_, count)| count).map(|(name, _)| name)
    }

    /// The first call that is the same as one that has not returned.
    pub fn circle(&self) -> Option<usize> {
        let mut open = HashSet::new();
        for (index, event) in self.events().iter().enumerate() {
            let call = (&event.site.name, &event.keys);
            match event.action() {
                Action::Call if !event.keys.is_empty() && !open.insert(call) => return Some(index),
                Action::Return => _ = open.remove(&call),
                _ => {}
            }
        }
        None
    }

    pub fn stop(&self, outline: &Outline) -> Option<Stop> {
        let (is_todo, mut is_endless) = (self.is_todo(), false);
        let fault = match self.result.as_ref().err()? {
            Failure::Panic { message, line } => {
                // Its numbers are about an input that the student has not seen.
                let start = message.split(": ").next().unwrap_or(message);
                let does = if is_todo {
                    "reaches a `todo!()`".to_owned()
                } else if start.contains("out of bounds") {
                    OUT_OF_BOUNDS.to_owned()
                } else {
                    format!("panics: {}", text::one_line(start, 60))
                };
                Fault::new(does).on_line(*line).at(self, self.events().len(), None)
            }
            Failure::Steps | Failure::Stack | Failure::Heap
                if self.is_only_long || self.events().len() < TAIL =>
            {
                return None;
            }
            Failure::Steps | Failure::Stack | Failure::Heap => {
                is_endless = true;
                self.endless(outline)
            }
            Failure::Time | Failure::Output | Failure::Exit => return None,
        };
        Some(Stop { fault: Fault { is_stop: true, ..fault }, is_todo, is_endless })
    }

    fn endless(&self, outline: &Outline) -> Fault {
        if let Some(event) = self.circle() {
            let does = "makes a call that is the same as one that has not returned, so the calls never end";
            return Fault::new(does).on_line(self.line_of(event)).at(self, event, None);
        }
        let tail = &self.events()[self.events().len().saturating_sub(TAIL)..];
        let top = tail.iter().map(|event| event.depth).min();
        let lines = Vec::from_iter(tail.iter().filter(|it| Some(it.depth) == top).map(Event::line));
        let mut loops = outline.loops.iter().filter(|it| !it.is_for);
        let Some(endless) = loops.rfind(|it| lines.iter().all(|line| it.lines.contains(line)))
        else {
            return Fault::new("never ends");
        };
        let start = self.events().iter().position(|it| endless.lines.contains(&it.line()));
        Fault::new("starts a loop that never ends").on_line(*endless.lines.start()).at(
            self,
            start.unwrap_or(0),
            None,
        )
    }

    /// The event at which the solution's function returns.
    pub fn last_return(&self) -> Option<usize> {
        self.answer().and(self.events().iter().rposition(|event| event.action() == Action::Return))
    }

    /// The last event before this one that gives a number to a variable which its statement uses.
    pub fn origin(&self, user: usize, number: i64, outline: &Outline) -> Option<usize> {
        let statement = outline.statement_around(self.line_of(user));
        let mut seen = Vec::new();
        for (index, event) in self.events()[..user].iter().enumerate().rev() {
            let name = &event.site.name;
            if event.depth < self.events()[user].depth {
                break;
            }
            let is_variable =
                matches!(event.action(), Action::Let | Action::Set) && event.keys.is_empty();
            if is_variable && event.depth == self.events()[user].depth && !seen.contains(&name) {
                if event.numbers.contains(&number)
                    && statement.clone().any(|it| outline.has_word(it, name))
                {
                    return Some(index);
                }
                seen.push(name);
            }
        }
        None
    }

    /// The same, but it goes on into a function that returned the number, unless that recurses.
    pub fn deep_origin(&self, user: usize, number: i64, outline: &Outline) -> Option<usize> {
        let origin = self.origin(user, number, outline);
        let holder = origin.unwrap_or(user);
        let mut before = (0..holder).rev().take_while(|&it| {
            self.events()[it].depth > self.events()[holder].depth
                || self.line_of(it) == self.line_of(holder)
        });
        let returned = before.find(|&it| self.events()[it].action() == Action::Return);
        match returned {
            Some(end)
                if self.events()[end].numbers.contains(&number)
                    && self.recursive_function() != Some(&self.events()[end].site.name) =>
            {
                self.deep_origin(end, number, outline).or(Some(end))
            }
            _ => origin,
        }
    }
}

impl Findings {
    /// The run stopped in this piece.
    pub fn stopped(&mut self, piece: &Piece, stop: Stop) {
        if stop.is_todo { self.missing(piece, stop.fault) } else { self.wrong(piece, stop.fault) }
    }
}
