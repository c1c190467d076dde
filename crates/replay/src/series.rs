//! Sorts a recording's events into series, any of which could be the solution's table.

use std::collections::{BTreeMap, HashMap};

use rewrite::recorder::{Action, Event, value};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SeriesName {
    pub kind: SeriesKind,
    pub variable: String,
    /// What is written after the indices, such as `.total`.
    pub field: String,
}

/// Where several series are tables, the kind that is listed first has the better lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SeriesKind {
    /// Values under their indices or keys.
    Stored,
    /// A function's results under its arguments.
    Returned,
    /// Items that hold both a cell and its value.
    Queued,
    /// The same items, as they are taken out.
    Taken,
    /// Arguments and marked items, which say only where the run is.
    Visited,
}

impl SeriesKind {
    /// Whether keys and values are the same numbers: those of an item.
    pub fn is_of_items(self) -> bool {
        matches!(self, SeriesKind::Queued | SeriesKind::Taken)
    }
}

/// One value, and the numbers that could say which cell it is for.
pub struct NotedValue<'a> {
    pub event: usize,
    pub line: u32,
    /// For a stored value, the first is how often its variable had been made anew: a solution may
    /// keep only one column at a time.
    pub keys: Vec<i64>,
    pub values: Vec<i64>,
    /// Where it lies in a whole list that the event stored, and its text.
    pub part: Option<(Vec<i64>, &'a str)>,
}

pub type AllSeries<'a> = BTreeMap<SeriesName, Vec<NotedValue<'a>>>;

pub fn sort<'a>(events: &'a [Event]) -> AllSeries<'a> {
    let mut sorter = Sorter::default();
    for (index, event) in events.iter().enumerate() {
        sorter.add(index, event);
    }
    // Where an item stands in a queue has nothing to do with its cell.
    let mut series = sorter.series;
    let drained = series
        .iter()
        .filter(|(name, noted_values)| name.kind == SeriesKind::Taken && noted_values.len() > 1);
    let queues: Vec<String> = drained.map(|(name, _)| name.variable.clone()).collect();
    series.retain(|name, _| name.kind != SeriesKind::Stored || !queues.contains(&name.variable));
    series
}

#[derive(Default)]
struct Sorter<'a> {
    series: AllSeries<'a>,
    generations: HashMap<&'a str, i64>,
    /// Of each list, by its variable and keys, so that a push is known by its index.
    lengths: HashMap<(&'a str, Vec<i64>), i64>,
}

impl<'a> Sorter<'a> {
    fn add(&mut self, index: usize, event: &'a Event) {
        let variable = event.site.name.as_str();
        let is_call = matches!(event.site.action, Action::Call | Action::Return);
        // A list among the arguments is a table or a path that is passed along.
        let keys = event.keys.iter().filter(|key| !is_call || value::items(key).is_none());
        let mut keys: Vec<i64> = keys.flat_map(|key| value::numbers(key)).collect();
        let item = event.item().unwrap_or_default();
        let numbers = value::numbers(item);
        let noted = |keys, values| NotedValue {
            event: index,
            line: event.site.line,
            keys,
            values,
            part: None,
        };

        match event.site.action {
            Action::Call => self.push(SeriesKind::Visited, event, noted(keys, Vec::new())),
            Action::Return => self.push(SeriesKind::Returned, event, noted(keys, numbers)),
            Action::Add => self.push(SeriesKind::Visited, event, noted(numbers, Vec::new())),
            Action::Pop(_) => self.push(SeriesKind::Taken, event, noted(numbers.clone(), numbers)),
            Action::Push(_) => {
                self.push(SeriesKind::Queued, event, noted(numbers.clone(), numbers));
                keys.insert(0, *self.generations.entry(variable).or_default());
                let length = self.lengths.entry((variable, keys.clone())).or_default();
                keys.push(*length);
                *length += 1;
                self.store(index, event, keys, Vec::new(), item);
            }
            Action::Set | Action::Update => {
                if !event.site.changes_a_part() {
                    self.generations.entry(variable).and_modify(|count| *count += 1).or_default();
                }
                keys.insert(0, *self.generations.entry(variable).or_default());
                self.store(index, event, keys, Vec::new(), item);
            }
            Action::Let | Action::Test | Action::Sum | Action::Look => {}
        }
    }

    /// Stores a value, or each item of a list under its own index.
    fn store(
        &mut self,
        index: usize,
        event: &'a Event,
        keys: Vec<i64>,
        within: Vec<i64>,
        text: &'a str,
    ) {
        if value::is_cut(text) {
            return;
        }
        if let Some(items) = value::items(text) {
            self.lengths.insert((&event.site.name, keys.clone()), items.len() as i64);
            for (position, item) in (0..).zip(items) {
                let extended = |start: &[i64]| [start, &[position]].concat();
                self.store(index, event, extended(&keys), extended(&within), item);
            }
        } else if keys.len() > 1 {
            let part = if within.is_empty() { None } else { Some((within, text)) };
            let values = value::numbers(text);
            self.push(
                SeriesKind::Stored,
                event,
                NotedValue { event: index, line: event.site.line, keys, values, part },
            );
        }
    }

    fn push(&mut self, kind: SeriesKind, event: &Event, noted: NotedValue<'a>) {
        let (variable, field) = (event.site.name.clone(), event.site.field().to_owned());
        if !noted.keys.is_empty() {
            self.series.entry(SeriesName { kind, variable, field }).or_default().push(noted);
        }
    }
}
