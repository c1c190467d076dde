//! The cases that a solution is marked on.

use crate::Grid;

/// An input with its right answer.
#[derive(Clone, Debug)]
pub struct Case {
    pub input: Grid,
    /// One right answer; a problem may accept others.
    pub expected: Vec<i64>,
    kind: CaseKind,
}

/// What a case is there to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CaseKind {
    /// A small input with nothing unusual about it.
    Ordinary,
    /// A guess-proof case: an ordinary input that no guess gets right.
    Telling,
    /// A variation: this earlier input with one thing changed, such as the size of its numbers.
    Twin(Grid),
    /// A small input of an unusual shape.
    Awkward,
    Large,
    /// A large input whose numbers are unusual too.
    Extreme,
}

impl Case {
    pub(crate) fn solved(input: Grid, expected: Vec<i64>) -> Case {
        Case { input, expected, kind: CaseKind::Ordinary }
    }

    pub(crate) fn of_kind(self, kind: CaseKind) -> Case {
        Case { kind, ..self }
    }

    pub fn kind(&self) -> &CaseKind {
        &self.kind
    }
}

impl CaseKind {
    pub fn is_ordinary(&self) -> bool {
        matches!(self, CaseKind::Ordinary | CaseKind::Telling)
    }

    pub fn is_guess_proof(&self) -> bool {
        *self == CaseKind::Telling
    }

    pub fn is_variation(&self) -> bool {
        matches!(self, CaseKind::Twin(_))
    }

    pub fn is_large(&self) -> bool {
        matches!(self, CaseKind::Large | CaseKind::Extreme)
    }

    /// A kind with a higher rank has all the difficulties of the lower ones, and some more.
    pub(crate) fn rank(&self) -> u8 {
        match self {
            CaseKind::Ordinary | CaseKind::Telling => 0,
            CaseKind::Awkward => 1,
            CaseKind::Large | CaseKind::Twin(_) => 2,
            CaseKind::Extreme => 3,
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
    pub(crate) fn guess_proof(self) -> Group {
        self.of_kind(CaseKind::Telling)
    }

    pub(crate) fn of_kind(self, kind: CaseKind) -> Group {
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
    /// Large cases. The quickest come first, as a few runs that go over a limit end the group.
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
