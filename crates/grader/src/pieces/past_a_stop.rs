//! A crash or an endless loop hides the pieces after it. A small change may get past it.

use anyhow::Result;
use problem::pieces::{Findings, Pieces, State};

use super::read;
use crate::built_file::BuiltFile;
use crate::slip::Tools;

/// Each is kept only if more pieces are right with it, so each has its own proof.
const MOST_CHANGES: usize = 2;
/// Each needs a build of its own.
const MOST_COPIES: usize = 3;

/// Fills in the pieces that the file's own runs leave unseen.
pub fn look_past_a_stop(
    file: &BuiltFile,
    pieces: &dyn Pieces,
    tools: &Tools,
    own: &mut Findings,
) -> Result<()> {
    let changes = &tools.tester.changes;
    let (mut made, mut copies, mut latest) = (Vec::new(), 0, own.clone());
    while made.len() < MOST_CHANGES
        && copies < MOST_COPIES
        && (made.is_empty() || latest.count(State::Unseen) > 0)
    {
        let Some(stop) = latest.all.iter().find(|it| it.is_stop()).cloned() else { break };
        let mut accepted = None;
        for candidate in
            tools.further(&made, stop.line())?.into_iter().take((MOST_COPIES - copies).min(2))
        {
            let Some(text) = changes.text_with(&[&made[..], &[candidate]].concat()) else {
                continue;
            };
            copies += 1;
            let Some(copy) = read(file, pieces, &text, None)? else { continue };
            // Even a copy with no more right pieces shows whether there is a method behind the stop.
            own.is_begun |=
                copy.findings.is_begun && copy.findings.all.iter().all(|it| !it.is_stop());
            if copy.findings.count(State::Right) > latest.count(State::Right) {
                accepted = Some((candidate, copy.findings));
                break;
            }
        }
        let Some((candidate, copy)) = accepted else { break };

        let line = changes.line_of(candidate);
        if copy.of(stop.piece).state == State::Right
            && let Some(fault) = &mut own.of_mut(stop.piece).fault
            && fault.line != Some(line)
        {
            let place = fault.line.map_or("your code".to_owned(), |it| format!("line {it}"));
            (fault.does, fault.line) =
                (format!("is the likely reason that {place} {}", fault.does), Some(line));
        }
        for finding in own.all.iter_mut().filter(|it| it.state == State::Unseen) {
            *finding = copy.of(finding.piece).clone();
        }
        own.is_begun |= copy.is_begun;
        made.push(candidate);
        latest = copy;
    }
    Ok(())
}
