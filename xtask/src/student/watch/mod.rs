//! `watch`

mod events;
mod keys;
mod screen;
mod view;

use anyhow::{Context, Result, anyhow};
use grader::{Builds, Course, Grader, Report, Status, render};
use problem::Exercise;

use super::hint::{self, Ask};
use super::own_work::{self, OwnFile};
use super::{reminders, trace};
use crate::console::{self, Exit};
use events::{Events, WatchEvent};
use view::{Shown, View};

#[derive(clap::Args)]
pub struct Args {
    /// Stay on this exercise [default: show the one that you saved last]
    #[arg(value_parser = crate::flags::exercise_named)]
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
    view: View,
    /// What to say of the replay. Once the student has asked for one, it follows each save.
    replay: Option<String>,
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
    let mut watch =
        Watch { course, grader, files, reports, current, view: View::Report, replay: None };
    watch.draw()?;

    let mut events = Events::start();
    loop {
        let done = match events.next(course, &watch.files) {
            WatchEvent::Saved(files) => watch.mark(files, args.exercise.is_none()),
            WatchEvent::Unreadable(error) => {
                Err(anyhow!("{error}. Nothing is marked until this file can be read"))
            }
            WatchEvent::Resized => Ok(()),
            WatchEvent::Key('q') => return Ok(Exit::Success),
            WatchEvent::Key(key) => watch.press(key),
        };
        if let Err(error) = done {
            watch.view = View::of(render::labelled("error:", &format!("{error:#}.")));
        }
        watch.draw()?;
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
        console::busy("Marking...");
        self.reports = own_work::mark_all(self.course, &self.grader, &self.files);
        self.view = View::Report;
        if self.replay.is_some() {
            // The mark does not wait for the recording.
            self.replay = None;
            self.draw()?;
            self.write_replay()?;
        }
        Ok(())
    }

    fn press(&mut self, key: char) -> Result<()> {
        match (key, &mut self.view) {
            ('h', _) => self.show_hints(Ask::OneMore)?,
            ('e', _) => self.show_hints(Ask::OnlySeen)?,
            ('m', View::Text { page, .. }) => *page += 1,
            ('m', View::Report) => self.view = View::of(self.shown().whole()),
            ('r', _) => self.write_replay()?,
            ('n', _) => self.turn_to((self.current + 1) % self.files.len()),
            _ => self.view = View::Report,
        }
        Ok(())
    }

    /// The page of a replay is of the exercise that was in view, until the next save.
    fn turn_to(&mut self, exercise: usize) {
        if exercise != self.current
            && let Some(replay) = &mut self.replay
        {
            *replay = "Press r for a replay of this exercise.".to_owned();
        }
        (self.current, self.view) = (exercise, View::Report);
    }

    fn show_hints(&mut self, ask: Ask) -> Result<()> {
        let next = render::next_exercise(&self.reports, Some(&self.reports[self.current]));
        self.turn_to(self.reports.iter().position(|it| Some(it) == next).unwrap_or(self.current));
        let (exercise, report) = (self.files[self.current].exercise, &self.reports[self.current]);
        let hints = hint::hints(self.course, exercise, report, ask)?;
        self.view = View::of(match ask {
            Ask::OneMore => {
                format!("{}{}\n", hints.so_far.last().map_or("", String::as_str), hints.closing)
            }
            Ask::OnlySeen if hints.so_far.is_empty() => {
                "You have seen no hint for this yet.\n".to_owned()
            }
            Ask::OnlySeen => hints.so_far.concat(),
        });
        Ok(())
    }

    /// Of the failing input, or of the task's first example where nothing fails.
    fn write_replay(&mut self) -> Result<()> {
        let (OwnFile { exercise, source, .. }, report) =
            (&self.files[self.current], &self.reports[self.current]);
        self.view = View::Report;
        self.replay =
            Some("There is no new replay until your code is started, and compiles.".to_owned());
        if matches!(report.status, Status::NotStarted | Status::CompileError) {
            return Ok(());
        }
        let input = match &report.counterexample {
            Some(example) => exercise.problem.parse(&example.input)?.grids.remove(0),
            None => exercise.suite(self.grader.seed()).examples.cases.remove(0).input,
        };
        console::busy("Recording...");
        let page = self.course.work_folder().join("replay.html");
        let builds = Builds::new(self.grader.builder(), exercise, source);
        if let Ok(program) = builds.counted()? {
            trace::write_page(&page, &self.grader, &builds, &program, &input)?;
            self.replay = Some(format!("Replay: {}", console::link(&page)?));
        }
        Ok(())
    }

    fn draw(&self) -> Result<()> {
        self.view.draw(&self.shown())
    }

    fn shown(&self) -> Shown<'_> {
        let (file, current) = (&self.files[self.current], &self.reports[self.current]);
        let reminders = reminders::all(self.course, &self.grader, file, current);
        Shown { reports: &self.reports, current, reminders, replay: self.replay.as_deref() }
    }
}
