//! What a recorded run did, one event after another.

use crate::recorder::extremes::Extremes;
use crate::recorder::place::{HOLE, filled};
use crate::recorder::{Script, value};

/// Values are cut to this many characters where they are put into a sentence.
const SHOWN_CHARS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Call,
    Return,
    /// A write to a variable, a table's cell or a map's entry.
    Set,
    /// A call that may have changed one of those, such as `swap`.
    Update,
    /// An insertion into a set.
    Add,
    Push(End),
    Pop(End),
    /// From here on they are details, which are noted only on request. This one gives a variable its
    /// first value.
    Let,
    /// The condition of an `if` or a `while`.
    Test,
    /// An addition. Its key is one of the two numbers.
    Sum,
    /// A number is read from the input. Its keys are the row and the column.
    Look,
}

impl Action {
    pub fn is_detail(self) -> bool {
        matches!(self, Action::Let | Action::Test | Action::Sum | Action::Look)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum End {
    Front,
    Back,
}

/// A place in the source where a note is taken.
#[derive(Debug)]
pub struct Site {
    /// For a call, the line that makes it if that is known, and else the function's first line.
    pub line: u32,
    pub action: Action,
    /// The function, or the variable that changes.
    pub name: String,
    /// The parameters of a call that are noted, apart by commas.
    /// For a test, a sum or a look, its code. Otherwise the place, with `[]` for each index.
    pub(super) form: String,
    pub(super) is_at_caller: bool,
    pub(super) extremes: Extremes,
}

#[derive(Debug)]
pub struct Event<'a> {
    pub site: &'a Site,
    /// A call's arguments, which its return has too, or a place's indices.
    pub keys: Vec<String>,
    /// What was returned, written, pushed or popped.
    pub value: Option<String>,
    /// The whole numbers in the keys, and in the value. Those in a list are left out.
    pub key_numbers: Vec<i64>,
    pub numbers: Vec<i64>,
    /// How many of the file's own calls are open. A call and its return count themselves.
    pub depth: usize,
}

#[derive(Debug)]
pub struct Recording<'a> {
    pub events: Vec<Event<'a>>,
    /// Whether the run was ended because no more notes would fit.
    pub is_cut: bool,
}

impl Script {
    /// Reads the notes of a run of [`Script::text`].
    pub fn read(&self, notes: &str) -> Recording<'_> {
        let mut events = Vec::new();
        let mut open_calls = Vec::new();
        for note in notes.lines() {
            let mut fields = note.split('\t');
            let Some(number) = fields.next().and_then(|it| it.parse::<usize>().ok()) else {
                continue;
            };
            let Some(mut site) = self.sites.get(number) else { continue };
            if site.action == Action::Call {
                let caller = fields.next().and_then(|line| line.parse().ok()).unwrap_or(0);
                site = self.call_sites.get(&(number, caller)).unwrap_or(site);
            }
            let mut keys: Vec<String> = fields.map(str::to_owned).collect();
            let value = if site.action == Action::Call { None } else { keys.pop() };
            let depth = open_calls.len() + usize::from(site.action == Action::Call);
            match site.action {
                Action::Call => open_calls.push(keys.clone()),
                Action::Return => keys = open_calls.pop().unwrap_or_default(),
                _ => {}
            }
            let mut key_numbers = Vec::new();
            for key in keys.iter().filter(|key| !key.starts_with('[')) {
                key_numbers.extend(value::numbers(key));
            }
            let numbers =
                value.as_deref().map(value::without_some).map(value::numbers).unwrap_or_default();
            events.push(Event { site, keys, value, key_numbers, numbers, depth });
        }
        Recording { events, is_cut: notes.trim_end().ends_with("\ncut") }
    }
}

impl Site {
    /// Whether it changes a part of a table or a container, and not a whole variable.
    pub fn changes_a_part(&self) -> bool {
        match self.action {
            Action::Set | Action::Update => self.form.contains(HOLE),
            Action::Add | Action::Push(_) | Action::Pop(_) => true,
            _ => false,
        }
    }

    /// One of its values, for a sentence. A huge number is named, as "the largest `usize`".
    pub fn in_words(&self, value: &str) -> String {
        short(&self.extremes.words(value))
    }

    /// One of its values, as code. A huge number is named, as `usize::MAX`.
    pub fn in_code(&self, value: &str) -> String {
        short(&self.extremes.code(value))
    }

    /// For a call, whether `line` is the line that makes it.
    pub fn is_at_caller(&self) -> bool {
        self.is_at_caller
    }

    /// What follows the last index: `.total` in `cost[row].total`.
    pub fn field(&self) -> &str {
        self.form.rsplit_once(HOLE).map_or("", |(_, field)| field)
    }
}

impl Event<'_> {
    pub fn line(&self) -> u32 {
        self.site.line
    }

    /// It is the same for all events at one place in the code, and for no others.
    pub fn site_key(&self) -> usize {
        std::ptr::from_ref(self.site).addr()
    }

    pub fn action(&self) -> Action {
        self.site.action
    }

    /// The value, if it is one number. That may be in a `Some`.
    pub fn number(&self) -> Option<i64> {
        let is_list = value::without_some(self.value.as_deref()?).starts_with('[');
        match self.numbers[..] {
            [only] if !is_list => Some(only),
            _ => None,
        }
    }

    pub fn is_true(&self) -> bool {
        self.value.as_deref() == Some("true")
    }

    /// The place, as `cost[0][1]`, or the call, as `best(0, 1)`.
    pub fn subject(&self) -> String {
        let keys: Vec<String> = self.keys.iter().map(|key| self.site.in_code(key)).collect();
        match self.site.action {
            Action::Call | Action::Return => format!("{}({})", self.site.name, keys.join(", ")),
            _ => filled(&self.site.form, &keys),
        }
    }

    /// The item that was pushed or popped, or nothing for a pop that found none.
    pub fn item(&self) -> Option<&str> {
        match (self.site.action, self.value.as_deref()?) {
            (Action::Pop(_), "None") => None,
            (Action::Pop(_), popped) => Some(value::without_some(popped)),
            (_, pushed) => Some(pushed),
        }
    }

    /// A call with its parameters' names: `best(row: 0, col: 1)`.
    pub fn named_call(&self) -> String {
        let names = self.site.form.split(',');
        let arguments: Vec<String> = names
            .zip(&self.keys)
            .map(|(name, argument)| {
                format!("{name}: {}", self.site.in_code(&value::compact(argument)))
            })
            .collect();
        format!("{}({})", self.site.name, arguments.join(", "))
    }

    /// What the event does, to follow "line 17".
    pub fn describe(&self) -> String {
        let subject = self.subject();
        match (self.site.action, self.item().map(|item| self.site.in_words(item))) {
            (Action::Call, _) if self.site.is_at_caller => format!("calls `{}`", self.named_call()),
            (Action::Call, _) => format!("starts `{}`", self.named_call()),
            (Action::Return, Some(result)) => format!("returns {result} from `{subject}`"),
            (Action::Test, Some(truth)) => {
                let words = Vec::from_iter(self.site.form.split_whitespace());
                format!("finds that `{}` is {truth}", short(&words.join(" ")))
            }
            (Action::Sum | Action::Look, Some(value)) => {
                format!("works out `{}` as {value}", short(&self.site.form))
            }
            (Action::Set | Action::Let, Some(value)) => format!("sets `{subject}` to {value}"),
            (Action::Update, Some(value)) => {
                format!("makes a call, and `{subject}` is then {value}")
            }
            (Action::Add, Some(item)) => format!("adds {item} to `{subject}`"),
            (Action::Push(End::Back), Some(item)) => format!("pushes {item} onto `{subject}`"),
            (Action::Push(End::Front), Some(item)) => {
                format!("pushes {item} onto the front of `{subject}`")
            }
            (Action::Pop(_), Some(item)) => format!("takes {item} from `{subject}`"),
            (Action::Pop(_), None) => format!("finds that `{subject}` is empty"),
            (_, None) => format!("returns from `{subject}`"),
        }
    }
}

/// A value, short and safe enough for a sentence.
pub fn short(value: &str) -> String {
    text::one_line(value, SHOWN_CHARS)
}
