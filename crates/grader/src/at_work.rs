//! Records one run of a file, for the problem to see a method at work in.

use anyhow::Result;
use problems::{Deed, Finding, Grid, Verb};
use recorder::{Action, Step, value};
use replay::Recorded;

use crate::attempt::Attempt;

/// The first finding that `read` makes of a run. It is given only what the run does on the way to
/// its answer. There is none if the file cannot be recorded.
pub fn watch(
    attempt: &Attempt,
    read: impl Fn(&Grid, &[Deed]) -> Option<Finding>,
) -> Result<Option<Finding>> {
    let Attempt { workshop, exercise, source, .. } = *attempt;
    let Ok(recorded) = Recorded::build(workshop, exercise.problem, source)? else {
        return Ok(None);
    };
    let leading = mender::lines_that_lead_to_answer(&source.text, exercise.function());
    for input in exercise.problem.inputs_to_watch() {
        let mut deeds = Vec::new();
        for step in &recorded.run(&input)?.recording.steps {
            if leading.contains(&step.site.line) {
                deeds.extend(deed(step));
            }
        }
        if let Some(finding) = read(&input, &deeds) {
            return Ok(Some(finding));
        }
    }
    Ok(None)
}

fn deed(step: &Step) -> Option<Deed> {
    let verb = match step.site.action {
        Action::Call => Verb::Call,
        Action::Return => Verb::Return,
        Action::Set | Action::Update => Verb::Store,
        Action::Push(_) | Action::Add => Verb::Put,
        Action::Pop(_) => Verb::Take,
    };
    let numbers = match verb {
        Verb::Call => step.keys.iter().flat_map(|key| value::numbers(key)).collect(),
        _ => step.item().map(value::numbers).unwrap_or_default(),
    };
    (!numbers.is_empty() || verb == Verb::Call || verb == Verb::Return)
        .then(|| Deed::new(verb, &step.site.name, numbers))
}
