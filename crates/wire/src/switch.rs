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

    /// Switches travel after a request's cells, and their count comes last.
    pub fn append(switches: &[Switch], cells: &mut Vec<i64>) {
        for switch in switches {
            cells.extend([switch.site as i64, switch.effect as i64, switch.value]);
        }
        cells.push(switches.len() as i64);
    }

    /// Takes off what [`Switch::append`] added.
    pub fn split_off(cells: &mut Vec<i64>) -> Vec<Switch> {
        let count = cells.pop().expect("the count comes last") as usize;
        let words = cells.split_off(cells.len() - 3 * count);
        let mut switches = Vec::new();
        for &[site, effect, value] in words.as_chunks().0 {
            switches.push(Switch::new(site as usize, EFFECTS[effect as usize], value));
        }
        switches
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_effect_reads_back_and_leaves_the_cells() {
        let switches = EFFECTS.map(|effect| Switch::new(7, effect, -1));
        let mut cells = vec![4, 5];
        Switch::append(&switches, &mut cells);
        assert_eq!(Switch::split_off(&mut cells), switches);
        assert_eq!(cells, [4, 5]);
    }
}
