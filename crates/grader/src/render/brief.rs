//! A report for a screen that may be too small for it.

use super::sections::{self, labelled};
use super::terminal::{next_action, notes_on_templates};
use crate::{Report, Status};

/// A longer input is given by its command.
const LONGEST_TYPED_INPUT: usize = 130;

/// Some lines, which are shown whole or not at all.
pub struct Block {
    pub need: Need,
    pub text: String,
}

/// From the first to go.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Least,
    Low,
    Middle,
    High,
    /// It stays on any screen, even if it must be cut.
    Vital,
}

impl Block {
    pub fn new(need: Need, text: impl Into<String>) -> Block {
        Block { need, text: text.into() }
    }

    pub fn gap() -> Block {
        Block::new(Need::Least, "\n")
    }
}

/// One of the reports, from top to bottom.
pub fn brief(reports: &[Report], report: &Report) -> Vec<Block> {
    let next = Block::new(Need::Vital, labelled("Next:", &next_action(reports, Some(report))));
    let notes = Block::new(Need::Middle, sections::notes(report));
    let mut blocks = match report.status {
        Status::NotStarted => vec![next],
        Status::Passed => {
            vec![notes, Block::new(Need::High, after_full_marks(report)), Block::gap(), next]
        }
        Status::CompileError | Status::GraderError => {
            vec![Block::new(Need::Vital, sections::errors(report)), notes]
        }
        Status::Failed => failure(report).into_iter().chain([notes]).collect(),
    };
    let need = if report.status == Status::NotStarted { Need::Vital } else { Need::Middle };
    blocks.push(Block::new(need, notes_on_templates(reports)));
    blocks
}

fn failure(report: &Report) -> Vec<Block> {
    let has_piece = !report.to_fix.is_empty();
    let has_cause = has_piece || report.mistake.is_some() || report.counterexample.is_some();
    let [first_cause, later_cause] = [!has_piece, has_piece]
        .map(|is_here| if is_here { sections::cause(report) } else { String::new() });
    vec![
        Block::new(Need::High, sections::parts(report)),
        Block::gap(),
        Block::new(Need::Middle, sections::what_works(report)),
        Block::new(Need::Vital, sections::first_piece(report) + &first_cause),
        Block::new(if has_piece { Need::High } else { Need::Vital }, sections::clue(report)),
        Block::new(Need::Vital, sections::place(report)),
        Block::gap(),
        Block::new(Need::Vital, input_in_a_line(report)),
        Block::new(Need::Middle, sections::drawing(report)),
        Block::new(Need::Middle, sections::prints(report)),
        Block::new(Need::Low, later_cause),
        Block::gap(),
        Block::new(if has_cause { Need::Low } else { Need::Vital }, sections::checks(report)),
        Block::gap(),
        Block::new(Need::Low, sections::other_mistakes(report)),
    ]
}

fn input_in_a_line(report: &Report) -> String {
    let Some(example) = &report.counterexample else { return String::new() };
    if example.input.len() > LONGEST_TYPED_INPUT {
        return sections::reproduce(report) + &labelled("Failing input:", &example.reason);
    }
    let input = example.input.trim().replace('\n', " / ");
    labelled("Failing input:", &format!("`{input}`. {}", example.reason))
}

fn after_full_marks(report: &Report) -> String {
    let name = &report.name;
    format!(
        "Full marks. You can also:\n\
         - press r, to see a replay of your code on an example;\n\
         - try other random tests: `cargo xtask grade {name} --seed 7`;\n\
         - get advice on your style: `cargo clippy -p {name}`.\n"
    )
}
