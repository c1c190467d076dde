//! The cases that a solution is marked on.

use crate::{Grid, Rules};

/// An input with its right answer.
#[derive(Clone, Debug)]
pub struct Case {
    pub input: Grid,
    /// One right answer; a problem may accept others.
    pub expected: Vec<i64>,
    pub kind: CaseKind,
}

/// What a case is there to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CaseKind {
    /// A small input with nothing unusual about it.
    Ordinary,
    /// An ordinary input that no guess gets right.
    GuessProof,
    /// This earlier input with one thing changed, such as the size of its numbers.
    Variation(Grid),
    /// A small input of an unusual shape.
    Awkward,
    Large,
    /// A large input whose numbers are unusual too.
    Extreme,
}

impl Case {
    /// An ordinary case, with the oracle's answer.
    pub fn new(rules: &dyn Rules, input: Grid) -> Case {
        let expected = rules.solve(&input);
        Case { input, expected, kind: CaseKind::Ordinary }
    }

    pub fn of_kind(self, kind: CaseKind) -> Case {
        Case { kind, ..self }
    }
}

impl CaseKind {
    pub fn is_ordinary(&self) -> bool {
        matches!(self, CaseKind::Ordinary | CaseKind::GuessProof)
    }

    pub fn is_guess_proof(&self) -> bool {
        *self == CaseKind::GuessProof
    }

    pub fn is_variation(&self) -> bool {
        matches!(self, CaseKind::Variation(_))
    }

    pub fn is_large(&self) -> bool {
        matches!(self, CaseKind::Large | CaseKind::Extreme)
    }

    /// A kind with a higher rank has all the difficulties of the lower ones, and some more.
    pub fn rank(&self) -> u8 {
        match self {
            CaseKind::Ordinary | CaseKind::GuessProof => 0,
            CaseKind::Awkward => 1,
            CaseKind::Large | CaseKind::Variation(_) => 2,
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
    /// A group of ordinary cases.
    pub fn new(
        name: &'static str,
        rules: &dyn Rules,
        inputs: impl IntoIterator<Item = Grid>,
    ) -> Group {
        Group { name, cases: inputs.into_iter().map(|input| Case::new(rules, input)).collect() }
    }

    pub fn guess_proof(self) -> Group {
        self.of_kind(CaseKind::GuessProof)
    }

    pub fn of_kind(self, kind: CaseKind) -> Group {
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
    /// The inputs that the exercise's [`Method`](crate::Method) is measured on. They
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
