//! Turns on the small changes that the mender has written into a solution.

use std::any::TypeId;
use std::sync::Mutex;

use wire::{Effect, Switch};

use crate::meter::{self, Counter};

static SWITCHES: Mutex<Vec<Switch>> = Mutex::new(Vec::new());
/// A bit for each site that has a switch, by its number modulo 64. Most calls need only this.
static SITE_BITS: Counter = Counter::new(0);
static DEEPEST: Counter = Counter::new(0);
/// How many more times the stack may grow deeper than it has been.
static DIVES_LEFT: Counter = Counter::new(0);

pub(crate) fn start(switches: Vec<Switch>, cells: usize) {
    SITE_BITS.set(switches.iter().fold(0, |bits, switch| bits | 1 << (switch.site % 64)));
    *SWITCHES.lock().expect("nothing panics while it holds the lock") = switches;
    DEEPEST.set(0);
    DIVES_LEFT.set(100 + 4 * cells as u64);
}

/// Which of a site's expressions is to run. The student's own is number 0.
#[inline(never)]
pub fn arm(site: usize) -> i64 {
    match switch_at(site) {
        Some(Switch { effect: Effect::Arm, value, .. }) => value,
        _ => 0,
    }
}

#[inline(never)]
pub fn uses_term(site: usize, term: i64) -> bool {
    switch_at(site).is_some_and(|switch| {
        matches!(switch.effect, Effect::BecomeTerm | Effect::AddTerm) && switch.value == term
    })
}

/// A whole number that a switch can alter.
pub trait Number {
    /// Panics where the changed source would panic, or would not compile.
    fn altered(self, site: usize, terms: &[&dyn Term]) -> Self;
}

/// A value that may take a number's place, if it has the same type.
pub trait Term {
    fn number(&self) -> Option<(TypeId, i128)>;
}

impl<T> Term for &T {
    fn number(&self) -> Option<(TypeId, i128)> {
        None
    }
}

macro_rules! whole_numbers {
    ($($type:ty)*) => {$(
        impl Number for $type {
            #[inline(never)]
            fn altered(self, site: usize, terms: &[&dyn Term]) -> Self {
                let Some(switch) = switch_at(site) else { return self };
                let altered = alter(self as i128, TypeId::of::<Self>(), switch, terms);
                Self::try_from(altered).expect("the changed number fits its type")
            }
        }

        impl Term for $type {
            fn number(&self) -> Option<(TypeId, i128)> {
                Some((TypeId::of::<Self>(), *self as i128))
            }
        }
    )*};
}

whole_numbers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 usize);

fn alter(number: i128, own_type: TypeId, switch: Switch, terms: &[&dyn Term]) -> i128 {
    let term = || match terms[switch.value as usize].number() {
        Some((its_type, term)) if its_type == own_type => term,
        _ => panic!("the term has another type"),
    };
    match switch.effect {
        Effect::Become => switch.value.into(),
        Effect::Add => number + i128::from(switch.value),
        Effect::Abs => number.abs(),
        Effect::BecomeTerm => term(),
        Effect::BecomeTermLessOne => term() - 1,
        Effect::AddTerm => number + term(),
        Effect::RemainderByTerm => number % term(),
        Effect::TermForZero if number == 0 => term(),
        _ => number,
    }
}

fn switch_at(site: usize) -> Option<Switch> {
    give_up_if_endless();
    if SITE_BITS.get() & 1 << (site % 64) == 0 {
        return None;
    }
    SWITCHES.lock().ok()?.iter().find(|switch| switch.site == site).copied()
}

/// Many changes make a run endless. A real limit would end the whole batch, and a panic does not.
fn give_up_if_endless() {
    let depth = meter::depth();
    if depth > DEEPEST.get() {
        DEEPEST.set(depth);
        DIVES_LEFT.set(DIVES_LEFT.get().saturating_sub(1));
    }
    if (DIVES_LEFT.get() == 0 || meter::is_past_half_its_steps()) && !std::thread::panicking() {
        panic!("the changed code does not end");
    }
}
