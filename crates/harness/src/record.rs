//! Records a run: its calls to the traced methods of `puzzles`, or else the notes that the
//! recorder has written into the source.

use std::fmt::{self, Debug, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use puzzles::trace::{Call, OBSERVER};
use wire::{End, TracedCall, Usage};

use crate::meter::{self, Counter};

const MAX_NOTES_BYTES: usize = 4 << 20;
/// Enough for the whole table of a small input.
const MAX_VALUE_BYTES: usize = 2_000;
const MAX_DETAIL_BYTES: usize = 120;

static TRACE: Mutex<Vec<TracedCall>> = Mutex::new(Vec::new());
static TRACE_LIMIT: Counter = Counter::new(0);
static TRACED_CALLS: Counter = Counter::new(0);

/// A line for each note: its site's number and its values, apart by tabs.
static NOTES: Mutex<String> = Mutex::new(String::new());
static NOTE_COUNT: Counter = Counter::new(0);
/// The line of the call that is about to start, or 0 if that is not known.
static CALL_LINE: Counter = Counter::new(0);
/// A student's own `Debug` is no part of the run.
static IS_FORMATTING: AtomicBool = AtomicBool::new(false);

static NOTES_DETAILS: AtomicBool = AtomicBool::new(false);

pub(crate) fn start(trace_limit: u64, notes_details: bool) {
    NOTES_DETAILS.store(notes_details, Relaxed);
    TRACED_CALLS.set(0);
    NOTE_COUNT.set(0);
    CALL_LINE.set(0);
    IS_FORMATTING.store(false, Relaxed);
    TRACE_LIMIT.set(trace_limit);
    if trace_limit > 0 {
        OBSERVER.get_or_init(|| record);
    }
    // Reserved now, so that recording never counts against the solution's heap.
    if let Ok(mut trace) = TRACE.lock() {
        trace.reserve(trace_limit as usize);
    }
}

/// Gives the calls and the notes.
pub(crate) fn finish(usage: &mut Usage) -> (Vec<TracedCall>, String) {
    usage.traced_calls = TRACED_CALLS.get();
    let calls = TRACE.try_lock().map(|mut trace| std::mem::take(&mut *trace)).unwrap_or_default();
    let notes = NOTES.try_lock().map(|mut notes| std::mem::take(&mut *notes)).unwrap_or_default();
    // A recorded copy has no use for the calls, and they are many.
    (if notes.is_empty() { calls } else { Vec::new() }, notes)
}

fn record(call: Call, first: usize, second: usize) {
    if TRACED_CALLS.add(1) <= TRACE_LIMIT.get()
        && let Ok(mut trace) = TRACE.lock()
    {
        trace.push([call as i64, first as i64, second as i64, meter::depth() as i64]);
    }
}

/// Notes that the run has passed a site. When the notes are full, it ends the run with a last
/// line `cut`: nothing more could be shown.
#[inline(never)]
pub fn note(site: u32, values: &[Option<&dyn Debug>]) {
    write_note(site, values, MAX_VALUE_BYTES);
}

/// The same, if this run asks for details.
#[inline(never)]
pub fn detail(site: u32, values: &[Option<&dyn Debug>]) {
    if NOTES_DETAILS.load(Relaxed) {
        write_note(site, values, MAX_DETAIL_BYTES);
    }
}

fn write_note(site: u32, values: &[Option<&dyn Debug>], most_bytes: usize) {
    if IS_FORMATTING.load(Relaxed) {
        return;
    }
    let mut line = site.to_string();
    for &value in values {
        line.push('\t');
        line.push_str(&Text::cut_at(value, most_bytes).text);
    }
    let Ok(mut notes) = NOTES.lock() else { return };
    if NOTE_COUNT.add(1) > TRACE_LIMIT.get() || notes.len() + line.len() > MAX_NOTES_BYTES {
        notes.push_str("cut\n");
        drop(notes);
        crate::stop(End::OutOfSteps);
    }
    notes.push_str(&line);
    notes.push('\n');
}

/// Sets the line of the next call, and returns the one that was set before.
pub fn swap_call_line(line: u64) -> u64 {
    let before = CALL_LINE.get();
    CALL_LINE.set(line);
    before
}

/// Puts back the line of an outer call, as the call that gave `result` may be its argument.
pub fn after_call<T>(outer_line: u64, result: T) -> T {
    CALL_LINE.set(outer_line);
    result
}

/// Notes a site when a function ends, unless it is forgotten first.
pub struct Leaving(pub u32);

impl Drop for Leaving {
    fn drop(&mut self) {
        // After a panic the calls stay open, to show where it happened.
        if !std::thread::panicking() {
            note(self.0, &[]);
        }
    }
}

/// A value as `Debug` writes it, on one line and of bounded length.
pub struct Text {
    text: String,
    most_bytes: usize,
}

impl Text {
    pub fn of(value: Option<&dyn Debug>) -> Text {
        Text::cut_at(value, MAX_VALUE_BYTES)
    }

    fn cut_at(value: Option<&dyn Debug>, most_bytes: usize) -> Text {
        let mut text = Text { text: String::new(), most_bytes };
        let was_formatting = IS_FORMATTING.swap(true, Relaxed);
        meter::uncounted(|| {
            if value.is_none_or(|value| write!(text, "{value:?}").is_err()) {
                text.text.push('…');
            }
        });
        IS_FORMATTING.store(was_formatting, Relaxed);
        text
    }
}

impl Write for Text {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        if self.text.len() + piece.len() > self.most_bytes {
            return Err(fmt::Error);
        }
        self.text
            .extend(piece.chars().map(|letter| if letter.is_control() { ' ' } else { letter }));
        Ok(())
    }
}

impl Debug for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

/// On `&Value`, a method call finds [`Shown`] if the type has `Debug`, and else [`Hidden`].
pub struct Value<'a, T>(pub &'a T);

pub trait Shown<'a> {
    fn gridwise_value(&self) -> Option<&'a dyn Debug>;
}

impl<'a, T: Debug> Shown<'a> for Value<'a, T> {
    fn gridwise_value(&self) -> Option<&'a dyn Debug> {
        Some(self.0)
    }
}

pub trait Hidden {
    fn gridwise_value(&self) -> Option<&'static dyn Debug> {
        None
    }
}

impl<T> Hidden for &Value<'_, T> {}

/// Gives the values of some places to [`note`] or to [`detail`].
#[macro_export]
macro_rules! gridwise_note {
    ($function:ident, $site:literal $(, $place:expr)*) => {{
        use $crate::record::{Hidden as _, Shown as _};
        $crate::record::$function($site, &[$((&$crate::record::Value(&&$place)).gridwise_value()),*]);
    }};
}

/// The [`Text`] of a value that is about to be moved.
#[macro_export]
macro_rules! gridwise_text {
    ($place:expr) => {{
        use $crate::record::{Hidden as _, Shown as _};
        $crate::record::Text::of((&$crate::record::Value(&$place)).gridwise_value())
    }};
}
