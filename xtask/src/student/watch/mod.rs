//! `watch`

mod events;
mod screen;

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use grader::{Course, Grader, Report, Status};
use problems::Exercise;
use runner::Source;
use terminal::Term;

use super::grade::{grade_all, student_files, student_grader};
use super::in_hand::exercise_in_hand;
use super::{hint, run};
use crate::console::{self, Exit};
use events::{Event, Events};
use screen::{Screen, Size};

type Files = Vec<(&'static Exercise, Source)>;

#[derive(clap::Args)]
pub struct Args {
    /// Watch only this one [default: all, and show the one that you saved last]
    #[arg(value_parser = Exercise::named)]
    exercise: Option<&'static Exercise>,
}

struct Watch<'a> {
    course: &'a Course,
    grader: Grader,
    /// Of all the course's exercises, as are the reports.
    files: Files,
    reports: Vec<Report>,
    /// The index of the one that is shown.
    in_hand: usize,
}

pub fn run(course: &Course, args: &Args) -> Result<Exit> {
    let grader = student_grader(course)?;
    let first = match args.exercise {
        Some(named) => course.require(named).map(|()| named)?,
        None => exercise_in_hand(course, &grader)?,
    };
    let files = student_files(course)?;
    let in_hand = files.iter().position(|&(exercise, _)| exercise == first);
    let in_hand = in_hand.context("an exercise's folder has just gone; try again")?;
    let reports = grade_all(&grader, &files);
    let mut watch = Watch { course, grader, files, reports, in_hand };
    watch.show_report()?;

    let events = Events::start();
    loop {
        match events.next(course, &watch.files) {
            Event::Saved(files) => {
                watch.mark(files, args.exercise.is_none());
                watch.show_report()?;
            }
            Event::Key('h') => watch.show_hint()?,
            Event::Key('r') => watch.write_replay()?,
            Event::Key('q') => return Ok(Exit::Success),
            Event::Key(_) => watch.show_report()?,
        }
    }
}

impl Watch<'_> {
    fn mark(&mut self, files: Files, follows_saves: bool) {
        let saved = files.iter().zip(&self.files).position(|(now, before)| now != before);
        if let Some(saved) = saved.filter(|_| follows_saves) {
            self.in_hand = saved;
        }
        console::note("Marking...");
        self.reports = grade_all(&self.grader, &files);
        self.files = files;
    }

    fn show_report(&self) -> Result<()> {
        console::print(&self.fresh_screen()?.report())
    }

    fn show_hint(&self) -> Result<()> {
        let body = match hint::next_hint(self.course, self.files[self.in_hand].0) {
            Ok(hints) => {
                format!("{}\n{}", hints.so_far.last().map_or("", String::as_str), hints.closing)
            }
            Err(error) => text::inert(&format!("error: {error:#}")),
        };
        console::print(&self.fresh_screen()?.aside(&body))
    }

    /// Of the failing input, or of the task's first example where nothing fails.
    fn write_replay(&self) -> Result<()> {
        let ((exercise, source), report) = (&self.files[self.in_hand], &self.reports[self.in_hand]);
        if report.status == Status::CompileError {
            return console::print(
                &self.fresh_screen()?.aside("A replay needs a file that compiles."),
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
            run::write_replay(self.course, &self.grader, exercise, source, input, &page)
        };
        if let Err(error) = write() {
            console::note(&format!("error: {error:#}"));
        }
        console::print(&screen.keys_aside())
    }

    /// Clears a terminal. A pipe or a log has no height, and so gets the whole report.
    fn fresh_screen(&self) -> Result<Screen<'_>> {
        let mut size = None;
        if io::stdout().is_terminal() {
            Term::stdout().clear_screen()?;
            let (rows, cols) = Term::stdout().size();
            size = Some(Size { rows: rows.into(), cols: cols.into() });
        }
        Ok(Screen { reports: &self.reports, in_hand: &self.reports[self.in_hand], size })
    }
}
