//! The files that students start from.

use std::collections::HashMap;

use problem::Exercise;
use runner::Source;

/// A course's own templates. Where it has none, the built-in one stands.
#[derive(Clone, Debug, Default)]
pub struct Templates {
    pub(crate) own: HashMap<&'static str, String>,
}

impl Templates {
    pub fn of<'a>(&'a self, exercise: &Exercise) -> &'a str {
        self.own.get(exercise.name).map_or(exercise.template, String::as_str)
    }

    /// Puts a template in place of the built-in one.
    pub fn set(&mut self, exercise: &Exercise, template: String) {
        self.own.insert(exercise.name, template);
    }

    /// Whether a file is a template still, down to its comments.
    pub fn is_untouched(&self, exercise: &Exercise, source: &Source) -> bool {
        let is_same = |template: &str| source.text.lines().eq(template.lines());
        is_same(self.of(exercise)) || is_same(exercise.template)
    }

    /// Whether a file differs from the templates in more than comments and spacing. The
    /// built-in one counts too, as a student may have been given it before the course's own.
    pub fn is_started(&self, exercise: &Exercise, source: &Source) -> bool {
        let tokens = source.tokens();
        let differs = |template: &str| tokens != Source::decode("", template.as_bytes()).tokens();
        !tokens.is_empty()
            && differs(exercise.template)
            && self.own.get(exercise.name).is_none_or(|template| differs(template))
    }
}
