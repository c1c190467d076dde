//! Results go to standard output; notes and progress go to standard error.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Component, Path};

use anyhow::{Context, Result};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Success = 0,
    /// Marks were lost, or the student's code failed.
    Failure = 1,
    /// Bad usage, bad input or a fault of the grader.
    Fault = 2,
}

/// Colour is kept for a terminal, unless `NO_COLOR` is set.
pub fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()), // As after `| head`.
        written => written.context("cannot write to standard output"),
    }
}

pub fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{}", text::inert(text));
}

/// Says what the program is busy with. On a terminal it ends no line, so that nothing scrolls.
pub fn busy(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{text}\r");
    } else {
        note(text);
    }
}

/// Whether the user agrees. A script cannot answer, so there it is a yes.
pub fn agrees(question: &str) -> Result<bool> {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return Ok(true);
    }
    write!(io::stderr(), "{question} [y/N] ")?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(answer.trim().to_lowercase().starts_with('y'))
}

/// A file's address, which a terminal shows as a link.
pub fn link(file: &Path) -> Result<String> {
    const ESCAPED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b':');
    let mut link = "file://".to_owned();
    for part in std::path::absolute(file)?.components().filter(|&it| it != Component::RootDir) {
        link += &format!("/{}", utf8_percent_encode(&part.as_os_str().to_string_lossy(), ESCAPED));
    }
    Ok(link)
}

/// Draws a bar on a terminal, and wipes it when all is done. A log gets a line at each tenth.
pub fn progress(label: &str, done: usize, total: usize) {
    const WIDTH: usize = 30;
    let share = |done: usize, parts: usize| done * parts / total.max(1);
    if io::stderr().is_terminal() {
        let bar = format!("{label} [{:WIDTH$}] {done}/{total}", "#".repeat(share(done, WIDTH)));
        let line = if done < total { bar } else { format!("{}\r", " ".repeat(bar.len())) };
        let _ = io::stderr().write_all(format!("\r{line}").as_bytes());
    } else if done > 0 && share(done, 10) > share(done - 1, 10) {
        note(&format!("{label} {done}/{total}"));
    }
}
