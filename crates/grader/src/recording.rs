//! Records one run of a file, for the problem to see a method at work in.

use anyhow::Result;
use problem::{EventKind, Grid, RunEvent, TechniqueResult};
use rewrite::recorder::{Action, Event, value};

use crate::built_file::BuiltFile;

/// What a recording shows.
pub enum Seen {
    Method(TechniqueResult),
    Nothing,
    CouldNotLook,
}

/// The first method that `read` sees in a run. It is given only what the run does on the way to
/// its answer.
pub fn watch(
    file: &BuiltFile,
    read: impl Fn(&Grid, &[RunEvent]) -> Option<TechniqueResult>,
) -> Result<Seen> {
    let BuiltFile { builds, exercise, source, .. } = *file;
    let inputs = exercise.method.inputs_to_watch();
    if inputs.is_empty() {
        return Ok(Seen::Nothing);
    }
    let Some(recorded) = builds.recorded_copy(&source.text)? else { return Ok(Seen::CouldNotLook) };
    let mut seen = Seen::Nothing;
    let leading = rewrite::mender::lines_that_lead_to_answer(&source.text, exercise.function());
    for input in inputs {
        let mut run_events = Vec::new();
        let run = recorded.run(&input)?;
        if run.is_lost() && recorded.script().has_work_to_note() {
            seen = Seen::CouldNotLook;
        }
        for event in &run.recording.events {
            if leading.contains(&event.site.line) {
                run_events.extend(run_event(event));
            }
        }
        if let Some(method) = read(&input, &run_events) {
            return Ok(Seen::Method(method));
        }
    }
    Ok(seen)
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
