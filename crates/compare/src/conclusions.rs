//! What the measurements show, in sentences.

use serde::Serialize;

use crate::Comparison;
use crate::measure::{Measure, ORDINARY_STACK, RunStatus};
use crate::solution::Solution;

/// A fitted power this close to 1 is written as 1.
const NEARLY_LINEAR: f64 = 0.15;

/// What to know before reading any figure.
#[derive(Serialize)]
pub struct Headline {
    is_good: bool,
    pub text: String,
}

impl Comparison {
    /// The main result, in one sentence.
    pub(crate) fn main_result(&self) -> String {
        if self.solutions().any(Solution::is_the_other_kind) {
            return "These files are not one recursive and one non-recursive solution, so they say nothing about recursion.".to_owned();
        }
        let Some(steps) = self.ratio(|measure| measure.steps) else {
            return "There is no input on which both files gave an answer, so they cannot be compared.".to_owned();
        };
        let mut main_result = format!(
            "The recursive solution takes {steps:.1} times as many steps as the non-recursive one"
        );
        if self.rec.growth.stack_grows() && self.iter.growth.stack_bytes_per_col.is_some() {
            main_result += ", and only the recursive one needs more stack when the input grows";
        }
        main_result + "."
    }

    /// Each file's mark and its cause, and whether the two look swapped.
    pub(crate) fn headlines(&self) -> Vec<Headline> {
        let mut headlines = Vec::new();
        if self.looks_swapped() {
            let text = "The two files look swapped: the one given as recursive uses a loop, and the other one uses recursion.";
            headlines.push(Headline { is_good: false, text: text.to_owned() });
        }
        for solution in self.solutions() {
            let Some(report) = &solution.report else { continue };
            let cause = solution.cause().map(|cause| format!(" {cause}")).unwrap_or_default();
            let (title, file) = (solution.title(), &solution.source.label);
            let text = format!("{title}: {file} gets {}/{}.{cause}", report.score, report.max);
            headlines.push(Headline { is_good: !solution.lost_marks(), text });
        }
        headlines
    }

    pub(crate) fn conclusions(&self) -> Vec<String> {
        let agreeing = (0..self.sizes.len()).filter(|&index| self.agrees_at(index)).count();
        let (answers, sizes, unit) = (self.contest.answers, self.sizes.len(), self.contest.unit);
        let agreement = if agreeing > 0 && self.solutions().any(Solution::lost_marks) {
            format!(
                "The {answers} are equal at {agreeing} of {sizes} sizes, but a file can still be wrong on other inputs. See the marks."
            )
        } else {
            format!("The {answers} agree at {agreeing} of {sizes} sizes.")
        };
        let lines = self.solutions().map(|solution| {
            let parts = [
                steps(solution, unit),
                stack(solution, unit),
                heap(solution),
                self.first_failure(solution),
            ];
            format!(
                "{}: {}.",
                solution.title(),
                parts.into_iter().flatten().collect::<Vec<_>>().join("; ")
            )
        });
        let overflow = self.overflow_cols.map(|cols| {
            format!(
                "The recursive solution overflows a normal stack of {} MiB when the input has {} or more.",
                ORDINARY_STACK >> 20,
                text::count(cols, unit)
            )
        });
        [agreement].into_iter().chain(lines).chain(overflow).chain(self.ratios()).collect()
    }

    fn first_failure(&self, solution: &Solution) -> Option<String> {
        solution.measures.iter().enumerate().find_map(|(index, measure)| {
            let RunStatus::Failed(verdict) = measure.status else { return None };
            Some(format!("it first fails at {} ({})", self.size_text(index), verdict.words()))
        })
    }

    fn ratios(&self) -> Option<String> {
        if self.solutions().any(Solution::is_the_other_kind) {
            return None;
        }
        Some(format!(
            "On average, the recursive solution takes {:.1} times the steps, {:.1} times the time and {:.1} times the heap of the other one.",
            self.ratio(|measure| measure.steps)?,
            self.ratio(|measure| measure.nanos)?,
            self.ratio(|measure| measure.heap_bytes)?
        ))
    }

    /// The recursive solution's figure divided by the other's: the geometric mean over the sizes
    /// at which both were timed.
    fn ratio(&self, read: fn(&Measure) -> u64) -> Option<f64> {
        let ln = |measure| (read(measure).max(1) as f64).ln();
        let mut logarithms = Vec::new();
        for (rec, iter) in self.rec.measures.iter().zip(&self.iter.measures) {
            if rec.nanos > 0 && iter.nanos > 0 {
                logarithms.push(ln(rec) - ln(iter));
            }
        }
        if logarithms.is_empty() {
            return None;
        }
        Some((logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp())
    }

    pub(crate) fn size_text(&self, index: usize) -> String {
        let (rows, cols) = self.sizes[index];
        format!("{rows} x {cols}")
    }
}

fn stack(solution: &Solution, unit: &str) -> Option<String> {
    let per_col = solution.growth.stack_bytes_per_col?;
    let finished = solution.measures.iter().filter(|measure| measure.cost.is_some());
    Some(if solution.growth.stack_grows() {
        format!("the stack grows by {per_col:.0} bytes for each {unit}")
    } else {
        format!("the stack stays at {}", text::bytes(finished.map(|run| run.stack_bytes).max()?))
    })
}

fn heap(solution: &Solution) -> Option<String> {
    let finished = solution.measures.iter().filter(|measure| measure.cost.is_some());
    Some(format!("the heap reaches {}", text::bytes(finished.map(|run| run.heap_bytes).max()?)))
}

fn steps(solution: &Solution, unit: &str) -> Option<String> {
    if let Some(factor) = solution.growth.factor_per_col {
        return Some(format!("each extra {unit} multiplies the steps by {factor:.1}"));
    }
    let power = |side: &str, power: f64| {
        if (power - 1.0).abs() < NEARLY_LINEAR {
            side.to_owned()
        } else {
            format!("{side}^{power:.1}")
        }
    };
    let (rows, cols) = (solution.growth.rows_power?, solution.growth.cols_power?);
    Some(format!("steps grow as {} x {}", power("rows", rows), power("cols", cols)))
}
