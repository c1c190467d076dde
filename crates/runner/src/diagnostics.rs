//! What the compiler says, read from its JSON.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::names::FILE_NAME;
use crate::tips;

/// The warnings that often point at a bug, as against matters of style.
pub const LINTS_FOR_BUGS: [&str; 12] = [
    "unused_variables",
    "unused_assignments",
    "unused_comparisons",
    "unused_must_use",
    "unreachable_code",
    "unreachable_patterns",
    "unconditional_recursion",
    "unconditional_panic",
    "arithmetic_overflow",
    "overflowing_literals",
    "path_statements",
    "unused_mut",
];
pub const UNSAFE_LINT: &str = "unsafe_code";
/// Later errors are mostly echoes of these.
const SHOWN_ERRORS: usize = 10;
const LINE_WIDTH: usize = 200;
const TIP_WIDTH: usize = 73;
const ONE_FILE_ONLY: &str = "Only lib.rs is marked, and it may use only `std` and `puzzles`.";

/// One of the compiler's warnings about a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub line: u32,
    pub message: String,
}

/// All that one call of the compiler wrote.
#[derive(Default)]
pub struct Messages {
    diagnostics: Vec<Diagnostic>,
    /// What is not JSON: LLVM's call graph, or the last words of a crash.
    pub other: String,
}

#[derive(Deserialize)]
struct Diagnostic {
    message: String,
    code: Option<Code>,
    level: Level,
    spans: Vec<Span>,
    children: Vec<Diagnostic>,
    rendered: Option<String>,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Level {
    Error,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    line_start: u32,
    is_primary: bool,
    label: Option<String>,
    /// Read only when needed, as macros can nest more deeply than the JSON reader allows.
    expansion: Option<Box<RawValue>>,
}

#[derive(Deserialize)]
struct Expansion {
    span: Span,
}

impl Messages {
    pub fn parse(output: &str) -> Messages {
        let mut messages = Messages::default();
        for line in output.lines() {
            if line.starts_with('{')
                && let Ok(diagnostic) = serde_json::from_str(line)
            {
                messages.diagnostics.push(diagnostic);
            } else {
                messages.other.extend([line, "\n"]);
            }
        }
        messages
    }

    /// The errors that point into the solution, with a blank line between each two.
    pub fn errors_in_file(&self, source: &str) -> Option<String> {
        let (mut texts, mut given_tips) = (Vec::new(), Vec::new());
        for error in self.errors().filter(|error| error.line().is_some()).take(SHOWN_ERRORS) {
            let mut text = error.for_student();
            if let Some(tip) = error.tip(source)
                && !given_tips.contains(&tip)
            {
                text += &format!("\nTip: {}", text::wrap(&tip, TIP_WIDTH).join("\n  "));
                given_tips.push(tip);
            }
            texts.push(text);
        }
        if texts.is_empty() { None } else { Some(texts.join("\n\n")) }
    }

    /// For each error, the lines of the solution that it points at, the main one first.
    pub fn error_lines(&self) -> Vec<Vec<u32>> {
        let mut all = Vec::new();
        for error in self.errors() {
            let mut lines = Vec::from_iter(error.line());
            lines.extend(error.spans.iter().filter_map(Span::line));
            all.push(lines);
        }
        all
    }

    pub fn needs_unstable_feature(&self) -> bool {
        self.errors().any(|error| matches!(error.code(), Some("E0658" | "E0554")))
    }

    /// The gist of a failure that is not the solution's.
    pub fn complaint(&self) -> String {
        let first = self.errors().next().and_then(|error| error.rendered.as_deref());
        let said = first.or(self.other.lines().last()).unwrap_or("nothing");
        text::one_line(said.trim(), 400)
    }

    pub fn unsafe_line(&self) -> Option<u32> {
        self.diagnostics
            .iter()
            .filter(|lint| lint.code() == Some(UNSAFE_LINT))
            .find_map(Diagnostic::line)
    }

    /// The warnings that may point at a bug, from the top of the file down to `last_line`.
    pub fn warnings(&self, last_line: u32) -> Vec<Warning> {
        let mut warnings = Vec::new();
        for lint in &self.diagnostics {
            if lint.code().is_some_and(|code| LINTS_FOR_BUGS.contains(&code))
                && let Some(line) = lint.line().filter(|&line| line <= last_line)
            {
                warnings.push(Warning { line, message: text::one_line(&lint.message, LINE_WIDTH) });
            }
        }
        warnings.sort_by_key(|warning| warning.line);
        warnings.dedup();
        warnings
    }

    fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.level == Level::Error)
    }
}

impl Diagnostic {
    fn code(&self) -> Option<&str> {
        self.code.as_ref().map(|code| code.code.as_str())
    }

    /// The line of the solution that it is about, perhaps by way of a macro or a note.
    fn line(&self) -> Option<u32> {
        let primary = self.spans.iter().filter(|span| span.is_primary);
        let own = primary.chain(&self.spans).find_map(Span::line);
        own.or_else(|| self.children.iter().find_map(Diagnostic::line))
    }

    fn tip(&self, source: &str) -> Option<String> {
        let mut said = self.message.clone();
        for label in self.spans.iter().filter_map(|span| span.label.as_ref()) {
            said += &format!("\n{label}");
        }
        tips::tip(self.code()?, &said, source)
    }

    /// As the compiler writes it, unless its advice is to add a file or a crate.
    fn for_student(&self) -> String {
        // The same codes serve for a misspelt name, which only the label tells apart.
        let names_a_crate =
            |span: &Span| span.label.as_ref().is_some_and(|label| label.contains("crate"));
        let advice = match self.code() {
            Some("E0583") => Some("Move the module into lib.rs, as `mod name { ... }`."),
            Some("E0432" | "E0433" | "E0463") if self.spans.iter().any(names_a_crate) => Some(
                "If this is a module of `std`, write `std::` before it. You cannot add another crate.",
            ),
            _ => None,
        };
        let text = match (advice, self.line(), &self.rendered) {
            (Some(advice), Some(line), _) => {
                format!(
                    "error: {}\n --> {FILE_NAME}:{line}\n{ONE_FILE_ONLY}\n{advice}",
                    self.message
                )
            }
            (.., Some(rendered)) => rendered.clone(),
            _ => format!("error: {}", self.message),
        };
        let lines = text.lines().filter(|line| !line.is_empty());
        lines.map(|line| text::one_line(line, LINE_WIDTH)).collect::<Vec<_>>().join("\n")
    }
}

impl Span {
    fn line(&self) -> Option<u32> {
        if self.file_name == FILE_NAME {
            return Some(self.line_start);
        }
        let mut expansion = self.expansion.clone()?;
        loop {
            let Expansion { span } = serde_json::from_str(expansion.get()).ok()?;
            if span.file_name == FILE_NAME {
                return Some(span.line_start);
            }
            expansion = span.expansion?;
        }
    }
}
