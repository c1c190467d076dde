//! What `watch` waits for: a save, a key or a new size.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use grader::Course;

use super::keys::read_key;
use super::screen::ScreenSize;
use crate::student::own_work::OwnFile;

/// Files are polled, because file events are lost on some drives and by some editors.
const POLL: Duration = Duration::from_millis(100);

pub enum WatchEvent {
    Saved(Vec<OwnFile>),
    /// Says which file cannot be read, and why.
    Unreadable(String),
    Resized,
    /// In lower case.
    Key(char),
}

pub struct Events {
    keys: Receiver<char>,
    /// Keeps the channel open after the input has ended, so that waiting still takes its time.
    _open: Sender<char>,
    /// The error that the student has been told of, while it lasts.
    unreadable: Option<String>,
    size: Option<ScreenSize>,
}

impl Events {
    pub fn start() -> Events {
        let (sender, keys) = mpsc::channel();
        let events =
            Events { keys, _open: sender.clone(), unreadable: None, size: ScreenSize::now() };
        thread::spawn(move || {
            while let Some(key) = read_key().map(|key| key.to_ascii_lowercase()) {
                // A read changes the terminal's mode until it ends, so none may follow `q`.
                if sender.send(key).is_err() || key == 'q' {
                    break;
                }
            }
        });
        events
    }

    /// Contents are compared, so a save made while marking is seen too. A change must be read
    /// twice, or a file caught in mid-save would be marked.
    pub fn next(&mut self, course: &Course, marked: &[OwnFile]) -> WatchEvent {
        let mut previous = None;
        loop {
            if let Ok(key) = self.keys.recv_timeout(POLL) {
                // The key's screen replaces the error, so the error must be shown again.
                if let Some(error) = &mut self.unreadable {
                    error.clear();
                }
                return WatchEvent::Key(key);
            }
            let size = ScreenSize::now();
            if size != self.size {
                self.size = size;
                return WatchEvent::Resized;
            }
            let now = read_again(course, marked).map_err(|error| format!("{error:#}"));
            if previous.as_ref() == Some(&now) {
                match now {
                    Ok(files) if files != *marked || self.unreadable.is_some() => {
                        self.unreadable = None;
                        return WatchEvent::Saved(files);
                    }
                    Err(error) if self.unreadable.as_ref() != Some(&error) => {
                        self.unreadable = Some(error.clone());
                        return WatchEvent::Unreadable(error);
                    }
                    _ => {}
                }
            } else {
                previous = Some(now);
            }
        }
    }
}

fn read_again(course: &Course, marked: &[OwnFile]) -> Result<Vec<OwnFile>> {
    marked.iter().map(|file| OwnFile::read(course, file.exercise)).collect()
}
