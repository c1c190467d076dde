//! Stands in for the printing macros, so that debug prints cost next to nothing.

use std::fmt::Arguments;
use std::io::Write;

use crate::meter::{self, Counter};

static PRINTS: Counter = Counter::new(0);
static BYTES_LEFT: Counter = Counter::new(0);

pub fn start(byte_limit: u64) {
    PRINTS.set(0);
    BYTES_LEFT.set(byte_limit);
}

/// Gives the number of prints.
pub fn finish() -> u64 {
    BYTES_LEFT.set(0);
    PRINTS.get()
}

/// Counts a print, and shows it while the limit lasts.
#[inline(never)]
pub fn print(message: Arguments, ending: &str) {
    PRINTS.add(1);
    if BYTES_LEFT.get() > 0 {
        meter::uncounted(|| {
            let text = format!("{message}{ending}");
            let shown = text.floor_char_boundary(BYTES_LEFT.get() as usize);
            BYTES_LEFT.set(BYTES_LEFT.get().saturating_sub(text.len() as u64));
            let _ = std::io::stderr().write_all(&text.as_bytes()[..shown]);
        });
    }
}

#[macro_export]
macro_rules! print {
    ($($format:tt)*) => { $crate::print(::core::format_args!($($format)*), "") };
}

#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($format:tt)*) => { $crate::print(::core::format_args!($($format)*), "\n") };
}

#[macro_export]
macro_rules! eprint {
    ($($format:tt)*) => { $crate::print!($($format)*) };
}

#[macro_export]
macro_rules! eprintln {
    ($($format:tt)*) => { $crate::println!($($format)*) };
}

#[macro_export]
macro_rules! dbg {
    () => { $crate::println!("[line {}]", ::core::line!()) };
    ($value:expr $(,)?) => {
        match $value {
            value => {
                $crate::println!("[line {}] {} = {:?}", ::core::line!(), ::core::stringify!($value), &value);
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value)),+,) };
}
