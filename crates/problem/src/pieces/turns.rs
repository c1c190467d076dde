//! A search, as the turns in which it works on one item each.

use super::{Action, Run};

/// The start, or the two moves from it.
const MOST_FIRST_PUTS: usize = 2;

pub struct Search<'a> {
    /// Of the recursive function, or of the stack or queue.
    pub name: &'a str,
    pub is_recursive: bool,
    /// In the order that they start.
    pub turns: Vec<Turn>,
    /// Whether it has worked on all that it put by for later.
    pub is_drained: bool,
}

#[derive(Default)]
pub struct Turn {
    /// The call, or the event that takes the item.
    pub start: usize,
    /// Those in the arguments, or in the item.
    pub numbers: Vec<i64>,
    /// Its other events, but not those of the turns inside it.
    pub events: Vec<usize>,
    /// The events among them that call or put another item.
    pub next: Vec<usize>,
    pub is_finished: bool,
}

impl<'a> Search<'a> {
    /// Nothing if the run neither recurses nor takes items from anywhere.
    pub fn of(run: &Run<'a>) -> Option<Search<'a>> {
        match run.recursive_function() {
            Some(function) => Some(Search::of_calls(run, function)),
            None => Search::of_items(run),
        }
    }

    fn of_calls(run: &Run, name: &'a str) -> Search<'a> {
        let (mut turns, mut open) = (Vec::<Turn>::new(), Vec::<usize>::new());
        for (index, event) in run.events().iter().enumerate() {
            let is_own = event.site.name == name;
            if let Some(&current) = open.last() {
                turns[current].events.push(index);
                if is_own && event.action() == Action::Call {
                    turns[current].next.push(index);
                } else if is_own && event.action() == Action::Return {
                    turns[current].is_finished = true;
                    open.pop();
                }
            }
            if is_own && event.action() == Action::Call {
                open.push(turns.len());
                turns.push(Turn {
                    start: index,
                    numbers: event.key_numbers.clone(),
                    ..Turn::default()
                });
            }
        }
        Search { name, is_recursive: true, turns, is_drained: open.is_empty() }
    }

    fn of_items(run: &Run<'a>) -> Option<Search<'a>> {
        let takes = run.events().iter().filter(|event| matches!(event.action(), Action::Pop(_)));
        let names = Vec::from_iter(takes.map(|event| event.site.name.as_str()));
        let mut different = names.clone();
        different.sort_unstable();
        different.dedup();
        let name = different
            .into_iter()
            .max_by_key(|&name| names.iter().filter(|&&it| it == name).count())?;

        // Code that works on an item while it stays on the stack has no turns that can be read.
        let own = run.events().iter().filter(|event| event.site.name == name);
        let first_puts = own
            .take_while(|it| !matches!(it.action(), Action::Pop(_)))
            .filter(|it| matches!(it.action(), Action::Push(_)));
        // Nor has code that puts items in where no note sees each of them, as `append` does.
        let puts_many =
            run.events().iter().any(|it| {
                it.site.name == name && it.action() == Action::Update && it.keys.is_empty()
            }) && !run.events().iter().any(|it| matches!(it.action(), Action::Push(_)));
        if first_puts.count() > MOST_FIRST_PUTS || puts_many {
            return None;
        }

        let mut turns = Vec::<Turn>::new();
        let mut is_over = false;
        for (index, event) in run.events().iter().enumerate() {
            let is_own = event.site.name == name;
            if is_own && matches!(event.action(), Action::Pop(_)) {
                if let Some(last) = turns.last_mut() {
                    last.is_finished = true;
                }
                is_over = event.item().is_none();
                if !is_over {
                    turns.push(Turn {
                        start: index,
                        numbers: event.numbers.clone(),
                        ..Turn::default()
                    });
                }
            } else if let Some(current) = turns.last_mut().filter(|_| !is_over) {
                current.events.push(index);
                if is_own && matches!(event.action(), Action::Push(_)) {
                    current.next.push(index);
                }
            }
        }
        let is_drained =
            is_over || turns.iter().map(|turn| turn.next.len()).sum::<usize>() < turns.len();
        if let Some(last) = turns.last_mut() {
            last.is_finished |= is_drained && run.answer().is_some();
        }
        Some(Search { name, is_recursive: false, turns, is_drained })
    }

    /// The numbers of the item that an event calls or puts.
    pub fn numbers_of<'r>(&self, run: &'r Run, event: usize) -> &'r [i64] {
        let event = &run.events()[event];
        if self.is_recursive { &event.key_numbers } else { &event.numbers }
    }
}
