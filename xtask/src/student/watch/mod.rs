//! `watch`

mod events;
mod keys;
mod screen;

use std::env;
use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use grader::{Course, Grader, Report, Status};
use problem::Exercise;
use terminal::Term;

use super::own_work::{self, OwnFile};
use super::{hint, run};
use crate::console::{self, Exit};
use events::{Events, WatchEvent};
use screen::{Screen, ScreenSize};

#[derive(clap::Args)]
pub struct Args {
    /// Show only this exercise [default: all, and show the one that you saved last]
    #[arg(value_parser = problems::named)]
    exercise: Option<&'static Exercise>,
}

struct Watch<'a> {
    course: &'a Course,
    grader: Grader,
    /// Of all the course's exercises, as are the reports.
    files: Vec<OwnFile>,
    reports: Vec<Report>,
    /// The index of the one that is shown.
    current: usize,
}

pub fn run(course: &Course, args: &Args) -> Result<Exit> {
    let grader = own_work::grader(course)?;
    let first = match args.exercise {
        Some(named) => {
            course.require(named)?;
            named
        }
        None => own_work::current_exercise(course, &grader)?,
    };
    let files = own_work::files(course, &[])?;
    let current = files.iter().position(|file| file.exercise == first);
    let current = current.context("an exercise's folder has just been removed; try again")?;
    let reports = own_work::mark_all(course, &grader, &files);
    let mut watch = Watch { course, grader, files, reports, current };
    watch.show_report()?;

    let mut events = Events::start();
    loop {
        match events.next(course, &watch.files) {
            WatchEvent::Saved(files) => match watch.mark(files, args.exercise.is_none()) {
                Ok(()) => watch.show_report()?,
                Err(error) => watch.show_error(&format!("{error:#}"))?,
            },
            WatchEvent::Unreadable(error) => watch.show_error(&error)?,
            WatchEvent::Key('h') => watch.show_hint()?,
            WatchEvent::Key('r') => watch.write_replay()?,
            WatchEvent::Key('q') => return Ok(Exit::Success),
            WatchEvent::Key(_) => watch.show_report()?,
        }
    }
}

impl Watch<'_> {
    fn mark(&mut self, files: Vec<OwnFile>, follows_saves: bool) -> Result<()> {
        let saved = files.iter().zip(&self.files).position(|(now, before)| now != before);
        if let Some(saved) = saved
            && follows_saves
        {
            self.current = saved;
        }
        self.files = files;
        // A new handout may have brought another template, which is nobody's work.
        self.course.refresh(&mut self.grader)?;
        console::note("Marking...");
        self.reports = own_work::mark_all(self.course, &self.grader, &self.files);
        Ok(())
    }

    fn show_report(&self) -> Result<()> {
        console::print(&self.fresh_screen()?.report())
    }

    fn show_error(&self, error: &str) -> Result<()> {
        let message = format!("error: {error}. Nothing is marked until this file can be read.");
        let lines = text::wrap(&text::inert(&message), 78).join("\n  ");
        console::print(&self.fresh_screen()?.aside(&lines))
    }

    fn show_hint(&self) -> Result<()> {
        let (exercise, report) = (self.files[self.current].exercise, &self.reports[self.current]);
        let body = match hint::next_hint(self.course, exercise, report) {
            Ok(hints) => {
                format!("{}\n{}", hints.so_far.last().map_or("", String::as_str), hints.closing)
            }
            Err(error) => text::inert(&format!("error: {error:#}")),
        };
        console::print(&self.fresh_screen()?.aside(&body))
    }

    /// Of the failing input, or of the task's first example where nothing fails.
    fn write_replay(&self) -> Result<()> {
        let (OwnFile { exercise, source, .. }, report) =
            (&self.files[self.current], &self.reports[self.current]);
        if report.status == Status::CompileError {
            return console::print(
                &self
                    .fresh_screen()?
                    .aside("Your file does not compile, so there is no replay yet."),
            );
        }
        let screen = self.fresh_screen()?;
        console::print(&screen.heading())?;
        let write = || {
            let input = match &report.counterexample {
                Some(example) => exercise.problem.parse(&example.input)?.grids.remove(0),
                None => exercise.suite(self.grader.seed()).examples.cases.remove(0).input,
            };
            let page = self.course.work_folder().join("replay.html");
            run::write_replay(&self.grader, exercise, source, input, &page)
        };
        if let Err(error) = write() {
            console::note(&format!("error: {error:#}"));
        }
        console::print(&screen.keys_aside())
    }

    /// Clears a terminal. A pipe, a log or a "dumb" terminal cannot be cleared, and so it gets the
    /// whole report below the last one.
    fn fresh_screen(&self) -> Result<Screen<'_>> {
        let mut size = None;
        if io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb") {
            Term::stdout().clear_screen()?;
            let (rows, cols) = Term::stdout().size();
            size = Some(ScreenSize { rows: rows.into(), cols: cols.into() });
        }
        Ok(Screen { reports: &self.reports, current: &self.reports[self.current], size })
    }
}
