//! Records one run of a file, for the problem to see a method at work in.

use anyhow::Result;
use problems::{EventKind, Grid, RunEvent, TechniqueResult};
use recorder::{Action, Event, value};
use replay::Recorded;

use crate::built_file::BuiltFile;

/// The first method that `read` sees in a run. It is given only what the run does on the way to
/// its answer. There is none if the file cannot be recorded.
pub fn watch(
    file: &BuiltFile,
    read: impl Fn(&Grid, &[RunEvent]) -> Option<TechniqueResult>,
) -> Result<Option<TechniqueResult>> {
    let BuiltFile { builder, exercise, source, .. } = *file;
    let Ok(recorded) = Recorded::build(builder, exercise.problem, source)? else {
        return Ok(None);
    };
    let leading = mender::lines_that_lead_to_answer(&source.text, exercise.function());
    for input in exercise.problem.inputs_to_watch() {
        let mut run_events = Vec::new();
        for event in recorded.run(&input)?.recording.events() {
            if leading.contains(&event.site.line) {
                run_events.extend(run_event(event));
            }
        }
        if let Some(method) = read(&input, &run_events) {
            return Ok(Some(method));
        }
    }
    Ok(None)
}

fn run_event(event: &Event) -> Option<RunEvent> {
    let kind = match event.site.action {
        Action::Call => EventKind::Call,
        Action::Return => EventKind::Return,
        Action::Set | Action::Update => EventKind::Store,
        Action::Push(_) | Action::Add => EventKind::Put,
        Action::Pop(_) => EventKind::Take,
    };
    let numbers = match kind {
        EventKind::Call => event.keys.iter().flat_map(|key| value::numbers(key)).collect(),
        _ => event.item().map(value::numbers).unwrap_or_default(),
    };
    if numbers.is_empty() && kind != EventKind::Call && kind != EventKind::Return {
        return None;
    }
    Some(RunEvent::new(kind, &event.site.name, numbers))
}
