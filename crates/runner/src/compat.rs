//! What only an earlier release needs.

pub use wire::Event;

pub use crate::Builder as Workshop;
use crate::Program;

impl<'a> Program<'a> {
    pub fn workshop(&self) -> &'a Workshop {
        self.builder()
    }
}
