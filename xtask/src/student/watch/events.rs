//! What `watch` waits for: a save or a key.

use std::io::{self, IsTerminal, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use grader::Course;
use terminal::{Key, Term};

use super::Files;

/// Files are polled, because file events are lost on some drives and by some editors.
const POLL: Duration = Duration::from_millis(100);

pub enum Event {
    Saved(Files),
    /// In lower case.
    Key(char),
}

pub struct Events {
    keys: Receiver<char>,
    /// Keeps the channel open after the input has ended, so that waiting still takes its time.
    _open: Sender<char>,
}

impl Events {
    pub fn start() -> Events {
        let (sender, keys) = mpsc::channel();
        let events = Events { keys, _open: sender.clone() };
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
    pub fn next(&self, course: &Course, marked: &Files) -> Event {
        let mut previous = None;
        loop {
            if let Ok(key) = self.keys.recv_timeout(POLL) {
                return Event::Key(key);
            }
            let read =
                |&(exercise, _): &(_, _)| Some((exercise, course.student_source(exercise).ok()?));
            match marked.iter().map(read).collect::<Option<Files>>() {
                Some(now) if now != *marked && previous.as_ref() == Some(&now) => {
                    return Event::Saved(now);
                }
                now => previous = now,
            }
        }
    }
}

/// There is none once the input has ended.
fn read_key() -> Option<char> {
    while io::stdin().is_terminal() && Term::stdout().is_term() {
        match Term::stdout().read_key() {
            Ok(Key::Char(key)) => return Some(key),
            Ok(Key::Enter | Key::Escape) => return Some('b'),
            Ok(_) => {}      // Windows reports Shift and Alt too.
            Err(_) => break, // Git Bash's window is a terminal that gives only whole lines.
        }
    }
    let mut typed = io::stdin().lock().bytes().map_while(Result::ok);
    typed.find(|byte| !byte.is_ascii_whitespace()).map(char::from)
}
