//! How the grader turns on one small change in a program that holds many of them.

/// What a switch does to the expression at its site. A term is one of the numbers that are at
/// hand there, such as a variable, and the switch's `value` says which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The other expression with the number `value` runs in its place.
    Arm,
    Become,
    Add,
    Abs,
    BecomeTerm,
    BecomeTermLessOne,
    AddTerm,
    RemainderByTerm,
    /// A 0 becomes the term, so that taking 1 from it wraps round.
    TermForZero,
}

const EFFECTS: [Effect; 9] = [
    Effect::Arm,
    Effect::Become,
    Effect::Add,
    Effect::Abs,
    Effect::BecomeTerm,
    Effect::BecomeTermLessOne,
    Effect::AddTerm,
    Effect::RemainderByTerm,
    Effect::TermForZero,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switch {
    pub site: usize,
    pub effect: Effect,
    pub value: i64,
}

impl Switch {
    pub fn new(site: usize, effect: Effect, value: i64) -> Switch {
        Switch { site, effect, value }
    }

    pub(crate) fn words(self) -> [i64; 3] {
        [self.site as i64, self.effect as i64, self.value]
    }

    pub(crate) fn of_words([site, effect, value]: [i64; 3]) -> Switch {
        Switch::new(site as usize, EFFECTS[effect as usize], value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_effect_reads_back() {
        for effect in EFFECTS {
            let switch = Switch::new(7, effect, -1);
            assert_eq!(Switch::of_words(switch.words()), switch);
        }
    }
}
