//! What `watch` has on the screen.

use anyhow::Result;
use grader::render::{self, Block, Need};
use grader::{Report, Status};
use terminal::Term;

use super::screen::{ScreenSize, joined};
use crate::console;

const KEYS: &str = "Keys: h hint, e earlier hints, m more, r replay, n next exercise, q quit\n";
const KEYS_IN_A_TEXT: &str =
    "Keys: h hint, e earlier hints, b back, r replay, n next exercise, q quit\n";

pub enum View {
    /// As much of it as fits.
    Report,
    /// Hints, an error or the whole report. The page counts on past the last one.
    Text { text: String, page: usize },
}

/// What every view is drawn from.
pub struct Shown<'a> {
    pub reports: &'a [Report],
    pub current: &'a Report,
    pub reminders: Vec<String>,
    /// Where it is, or why there is none.
    pub replay: Option<&'a str>,
}

impl View {
    pub fn of(text: String) -> View {
        View::Text { text, page: 0 }
    }

    pub fn draw(&self, shown: &Shown) -> Result<()> {
        let size = ScreenSize::now();
        let screen = match (self, size) {
            (View::Report, Some(size)) => size.fit(&shown.blocks()),
            (View::Report, None) => {
                joined(&Vec::from_iter(shown.blocks().into_iter().map(|it| it.text)))
            }
            (View::Text { text, page }, Some(size)) => {
                let mut pages = size.pages(&shown.heading(), text, KEYS_IN_A_TEXT);
                pages.swap_remove(page % pages.len())
            }
            (View::Text { text, .. }, None) => {
                format!("{}\n{text}\n{}{KEYS_IN_A_TEXT}", shown.heading(), shown.progress())
            }
        };
        if size.is_some() {
            Term::stdout().clear_screen()?;
        }
        console::print(&screen)
    }
}

impl Shown<'_> {
    /// All that `grade` would say, and every mark.
    pub fn whole(&self) -> String {
        let report = render::parts_and_details(self.current);
        format!("{}{report}\n{}", self.notes(), render::summary(self.reports))
    }

    fn blocks(&self) -> Vec<Block> {
        let mut blocks = vec![
            Block::new(Need::Vital, self.heading()),
            Block::new(Need::Vital, self.notes()),
            Block::gap(),
        ];
        blocks.extend(render::brief(self.reports, self.current));
        let all =
            if self.reports.len() > 1 { render::summary(self.reports) } else { String::new() };
        blocks.extend([
            Block::gap(),
            Block::new(Need::Least, all),
            Block::new(Need::Vital, self.replay.map_or(String::new(), |it| format!("{it}\n"))),
            Block::new(Need::Low, self.progress()),
            Block::new(Need::Vital, KEYS),
        ]);
        blocks
    }

    fn heading(&self) -> String {
        render::summary(std::slice::from_ref(self.current))
    }

    fn notes(&self) -> String {
        self.reminders.iter().map(|reminder| render::labelled("Note:", reminder)).collect()
    }

    fn progress(&self) -> String {
        let passed = self.reports.iter().filter(|report| report.status == Status::Passed).count();
        format!("{passed} of {} passed. Watching your files.\n", self.reports.len())
    }
}
