//! The cases that a solution is marked on.

use crate::Grid;

/// An input with its right answer.
#[derive(Clone, Debug)]
pub struct Case {
    pub input: Grid,
    /// One right answer; a problem may accept others.
    pub expected: Vec<i64>,
    kind: Kind,
}

/// What a case is there to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A small input with nothing unusual about it.
    Ordinary,
    /// An ordinary input that no guess gets right, so that it shows whether a method works.
    Telling,
    /// This earlier input with one thing changed, such as the size of its numbers.
    Twin(Grid),
    /// A small input of an unusual shape.
    Awkward,
    Large,
    /// A large input whose numbers are unusual too.
    Extreme,
}

impl Case {
    pub(crate) fn solved(input: Grid, expected: Vec<i64>) -> Case {
        Case { input, expected, kind: Kind::Ordinary }
    }

    pub(crate) fn of_kind(self, kind: Kind) -> Case {
        Case { kind, ..self }
    }

    pub fn kind(&self) -> &Kind {
        &self.kind
    }
}

impl Kind {
    pub fn is_ordinary(&self) -> bool {
        matches!(self, Kind::Ordinary | Kind::Telling)
    }

    pub fn is_large(&self) -> bool {
        matches!(self, Kind::Large | Kind::Extreme)
    }

    /// A failure can be put down to one of a lower rank, whose difficulties it shares.
    pub(crate) fn rank(&self) -> u8 {
        match self {
            Kind::Ordinary | Kind::Telling => 0,
            Kind::Awkward => 1,
            Kind::Large | Kind::Twin(_) => 2,
            Kind::Extreme => 3,
        }
    }
}

/// Cases that a report names together.
#[derive(Clone, Debug)]
pub struct Group {
    pub name: &'static str,
    pub cases: Vec<Case>,
}

impl Group {
    pub(crate) fn of_kind(self, kind: Kind) -> Group {
        let cases = self.cases.into_iter().map(|case| case.of_kind(kind.clone()));
        Group { name: self.name, cases: cases.collect() }
    }
}

/// All that one problem is graded on, for one seed.
#[derive(Clone, Debug)]
pub struct Suite {
    pub examples: Group,
    /// Small cases, the ordinary groups first.
    pub correctness: Vec<Group>,
    /// Cheapest first, as runs that are stopped at a limit soon end the check.
    pub efficiency: Group,
    /// The inputs that the exercise's [`Technique`](crate::Technique) is measured on. They
    /// count towards `efficiency` too.
    pub probes: Group,
}

impl Suite {
    fn groups(&self) -> impl Iterator<Item = &Group> {
        [&self.examples]
            .into_iter()
            .chain(&self.correctness)
            .chain([&self.efficiency, &self.probes])
    }

    /// Every case, with a name that suits a file.
    pub fn named_cases(&self) -> impl Iterator<Item = (String, &Case)> {
        self.groups().flat_map(|group| {
            (1..).zip(&group.cases).map(|(number, case)| {
                (format!("{}-{number:03}", group.name.replace(' ', "-")), case)
            })
        })
    }
}
