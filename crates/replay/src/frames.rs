//! A run as the page plays it: one frame for each event.

use std::collections::HashSet;

use puzzles::trace::CALL_NAMES;
use rewrite::recorder::{Action, End, Event, value};
use runner::TracedCall;
use serde::Serialize;

use crate::board::BoardView;
use crate::positions::{Fill, Positions};
use crate::recursion::{Recursion, Repetition};

/// A placeholder this large stands for infinity.
const HUGE: i64 = 1_000_000;
/// No real cost is this large, so it comes from an "infinity" too.
const BEYOND_ANY_COST: u64 = 1 << 56;

#[derive(Default, Serialize)]
pub struct Frame {
    says: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_visit: bool,
    /// Whether it adds its cell to the answer's route.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_on_trail: bool,
    /// A cell of the table, its new text, and whether that is a placeholder.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    fills: Vec<(usize, String, bool)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    effect: Option<Effect>,
}

/// What an event does to the call stack or to a container.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Effect {
    Call {
        call: String,
        /// The line that makes the call, if that is known.
        from_line: Option<u32>,
        label: String,
        /// Only a call of the recursion has one.
        #[serde(rename = "novelty")]
        repetition: Option<Repetition>,
    },
    Return,
    Push {
        name: String,
        item: String,
        at_front: bool,
    },
    Pop {
        name: String,
        item: String,
        at_front: bool,
    },
    Replace {
        name: String,
        items: Vec<String>,
    },
}

pub fn of_calls(trace: &[TracedCall], board: &BoardView) -> Vec<Frame> {
    let frame = |&[method, first, second, _]: &TracedCall| {
        let (name, point) = (CALL_NAMES.get(method as usize).unwrap_or(&"call"), (first, second));
        let cell = board.cell(point);
        let remark = if cell.is_none() { " is outside the grid" } else { "" };
        let says = format!("`{name}` → {}{remark}", board.name(point));
        Frame { says, cell, is_visit: true, ..Frame::default() }
    };
    trace.iter().map(frame).collect()
}

pub fn of_panic(message: &str, line: Option<u32>) -> Frame {
    let place = if line.is_some() { "" } else { "a library call " };
    Frame { says: format!("{place}panics: {message}"), line, ..Frame::default() }
}

pub fn of_events(
    events: &[Event],
    positions: &Positions,
    recursion: &Recursion,
    board: &BoardView,
) -> Vec<Frame> {
    let containers = containers(events, positions);
    let fill = |&Fill { point, value, is_placeholder }: &Fill| {
        let text =
            if is_placeholder && value >= HUGE { "∞".to_owned() } else { brief_number(value) };
        Some((board.cell(point)?, text, is_placeholder))
    };
    let mut frames = Vec::new();
    for (index, event) in events.iter().enumerate() {
        frames.push(Frame {
            says: event.describe(),
            line: Some(event.site.line),
            cell: positions.points.get(&index).and_then(|&point| board.cell(point)),
            is_visit: false,
            is_on_trail: false,
            fills: positions.fills.get(&index).into_iter().flatten().filter_map(fill).collect(),
            effect: effect(event, recursion.calls.get(&index).copied(), &containers),
        });
    }
    for &(event, _) in &positions.visits {
        frames[event].is_visit = true;
    }
    frames
}

/// The stacks and queues or, if nothing is popped, whatever else is pushed to but the table.
fn containers<'a>(events: &'a [Event], positions: &Positions) -> HashSet<&'a String> {
    let names = |does: fn(Action) -> bool| -> HashSet<&String> {
        events
            .iter()
            .filter(|event| does(event.site.action))
            .map(|event| &event.site.name)
            .collect()
    };
    let mut containers = names(|action| matches!(action, Action::Pop(_)));
    if containers.is_empty() {
        containers = names(|action| matches!(action, Action::Push(_)));
        containers.retain(|&name| Some(name) != positions.table.as_ref());
    }
    containers
}

fn effect(
    event: &Event,
    repetition: Option<Repetition>,
    containers: &HashSet<&String>,
) -> Option<Effect> {
    // `self.queue` and `search.queue` are one container, but `layers[0]` and `layers[1]` are two.
    let mut name = event.site.name.clone();
    for key in &event.keys {
        name += &format!("[{}]", event.site.in_code(key));
    }
    let brief = |item: &str| event.site.in_code(&value::compact(item));
    let item = event.item().map(brief);
    Some(match event.site.action {
        Action::Call => Effect::Call {
            call: event.named_call(),
            from_line: if event.site.is_at_caller() { Some(event.site.line) } else { None },
            label: label(event),
            repetition,
        },
        Action::Return => Effect::Return,
        _ if !containers.contains(&event.site.name) => return None,
        Action::Push(end) => Effect::Push { name, item: item?, at_front: end == End::Front },
        Action::Pop(end) => Effect::Pop { name, item: item?, at_front: end == End::Front },
        Action::Set | Action::Update => Effect::Replace {
            name,
            items: value::items(event.item()?)?.into_iter().map(brief).collect(),
        },
        _ => return None,
    })
}

/// A number for a cell or a tree's node, which have no room for twenty digits.
fn brief_number(number: i64) -> String {
    if number.unsigned_abs() < BEYOND_ANY_COST {
        number.to_string()
    } else if number < 0 {
        "-∞".to_owned()
    } else {
        "∞".to_owned()
    }
}

/// A call in as few letters as may be: the first two numbers among its arguments.
fn label(event: &Event) -> String {
    let arguments = event.keys.iter().filter(|key| value::items(key).is_none());
    let numbers = arguments.flat_map(|key| value::numbers(key)).take(2);
    numbers.map(brief_number).collect::<Vec<_>>().join(",")
}
