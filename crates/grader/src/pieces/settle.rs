//! Holds what the recordings seem to show against what answers prove. It runs nothing.

use problem::Mistake;
use problem::pieces::{Fault, Findings, OUT_OF_BOUNDS, Piece, Pieces, State};

use crate::evidence::Evidence;
use crate::slip::Slip;

/// A change is no slip if it takes needless code out, or only keeps a run from the piece that stops it.
pub fn slip_is_doubtful(pieces: &dyn Pieces, slip: &Slip, findings: &Findings) -> bool {
    let proved = pieces.proved(&slip.measures.rated());
    let mut faults = findings.all.iter().filter_map(|it| Some((it.piece, it.fault.as_ref()?)));
    slip.stands_in()
        && faults
            .any(|(piece, fault)| fault.is_needless_code || fault.is_stop && !has(&proved, piece))
}

pub fn settle(pieces: &dyn Pieces, evidence: &Evidence) -> Findings {
    let unseen = || Findings::unseen(pieces.list());
    let mut findings = evidence.reading.as_ref().map_or_else(unseen, |it| it.findings.clone());
    let departure = evidence.measures.counts.technique.as_ref().and_then(|it| it.departure);
    let mut mistakes = Vec::from_iter(evidence.failures.iter().map(|it| it.mistake));
    mistakes.extend(departure);
    let shown_by =
        |piece: &Piece| mistakes.iter().find(|it| piece.is_shown_by(it) && !it.is_a_guess).copied();

    // Right answers by another method prove nothing about this one.
    let is_this_method =
        departure.is_none_or(|it| pieces.list().iter().any(|piece| piece.is_shown_by(&it)));
    let rated = evidence.measures.rated();
    let cleared = pieces.proved(&rated);
    let passes_ordinary_cases = problem::ordinary(&rated).iter().all(|it| it.trial.passed);
    let crashes = evidence.failures.first().is_some_and(|it| it.failing.trial().panicked());
    for finding in &mut findings.all {
        let is_cleared = has(&cleared, finding.piece);
        let is_borne_out = finding.fault.as_ref().is_some_and(|fault| {
            fault.is_stop && crashes
                || mistakes.iter().any(|it| Some(it.id) == fault.mistake.map(|it| it.id))
        });
        if is_cleared && is_this_method && !is_borne_out {
            finding.set(State::Right);
        } else if (is_cleared || passes_ordinary_cases)
            && finding.state.is_faulty()
            && !is_borne_out
        {
            finding.set(State::Unseen);
        }
    }
    for piece in pieces.list() {
        // Beside another fault, a pattern in the answers may come from that one.
        let is_alone = findings.all.iter().all(|it| !it.state.is_faulty());
        if let Some(mistake) = shown_by(piece)
            && (is_alone
                || !evidence.measures.fails_ordinary_cases()
                || has(&cleared, piece)
                || findings.of(piece).state == State::Unseen)
        {
            findings.wrong(piece, Fault::new("").named(mistake));
        }
    }
    if let Some(slip) = &evidence.slip {
        let mut mended = pieces.proved(&slip.measures.rated());
        mended.retain(|piece| {
            !has(&cleared, piece)
                || !slip.stands_in()
                    && evidence.failures.first().is_some_and(|it| piece.is_shown_by(&it.mistake))
        });
        put_slip_in(&mut findings, &mended, slip, evidence.is_slip_first, &mistakes);
    }
    for fault in findings.all.iter_mut().filter_map(|it| it.fault.as_mut()) {
        // More often than not, the index or the table's size comes from another line.
        let is_proved = evidence.is_slip_first;
        if let Some(line) = fault.line.filter(|_| !is_proved && fault.does == OUT_OF_BOUNDS) {
            fault.does = format!("panics on line {line}, as an index is out of bounds");
            fault.line = None;
        }
    }
    findings
}

/// One change mends all of these pieces, so only one of them is wrong.
fn put_slip_in(
    findings: &mut Findings,
    mended: &[&Piece],
    slip: &Slip,
    is_proved: bool,
    mistakes: &[Mistake],
) {
    let lines = &slip.mended.lines;
    let with = |test: &dyn Fn(&Piece) -> bool| {
        Vec::from_iter(mended.iter().copied().filter(|it| test(it)))
    };
    let on_its_line = with(&|it| findings.of(it).line().is_some_and(|line| lines.contains(&line)));
    let faulty = with(&|it| findings.is_faulty(it));
    let unseen = with(&|it| findings.of(it).state == State::Unseen);
    let only_unseen = unseen.first().filter(|_| is_proved && unseen.len() == 1);
    let Some(&blamed) = on_its_line.first().or(faulty.first()).or(only_unseen) else { return };

    for piece in mended.iter().filter(|it| it.name != blamed.name) {
        if !mistakes.iter().skip(1).any(|it| piece.is_shown_by(it)) {
            findings.of_mut(piece).set(State::Right);
        }
    }
    if !is_proved {
        return;
    }
    findings.wrong(blamed, Fault::new("has a small slip"));
    let finding = findings.of_mut(blamed);
    finding.state = State::Wrong;
    if let Some(fault) = &mut finding.fault {
        if fault.does.starts_with("panics")
            && let Some(line) = fault.line.filter(|line| !lines.contains(line))
        {
            fault.does = format!("is the reason that line {line} {}", fault.does);
        }
        fault.line = fault.line.filter(|line| lines.contains(line)).or(Some(lines[0]));
    }
}

fn has(pieces: &[&Piece], piece: &Piece) -> bool {
    pieces.iter().any(|it| it.name == piece.name)
}
