//! What the measurements show, in sentences.

use crate::measure::{Measure, NOT_RUN, ORDINARY_STACK};
use crate::{Comparison, Line};

impl Comparison {
    pub(crate) fn conclusions(&self) -> Vec<String> {
        let agreeing = (0..self.sizes.len()).filter(|&index| self.agrees_at(index)).count();
        let agreement = format!("The costs agree at {agreeing} of {} sizes.", self.sizes.len());
        let lines = self.lines.iter().map(|line| {
            let parts = [steps(line), stack(line), self.first_failure(line)];
            format!(
                "{}: {}.",
                line.role.title(),
                parts.into_iter().flatten().collect::<Vec<_>>().join("; ")
            )
        });
        let overflow = self.overflow_cols.map(|cols| {
            format!(
                "The recursive solution overflows an ordinary {} MiB stack at {} columns, and not at one fewer.",
                ORDINARY_STACK >> 20,
                text::number(cols as u64)
            )
        });
        [agreement].into_iter().chain(lines).chain(overflow).chain(self.ratios()).collect()
    }

    fn first_failure(&self, line: &Line) -> Option<String> {
        let index = line
            .measures
            .iter()
            .position(|measure| !measure.is_ok() && measure.status != NOT_RUN)?;
        let status = line.measures[index].status.replace('-', " ");
        Some(format!("it first fails at {} ({status})", self.size_text(index)))
    }

    /// Geometric means, over the sizes at which both were timed.
    fn ratios(&self) -> Option<String> {
        let pairs = self.lines[0].measures.iter().zip(&self.lines[1].measures);
        let timed: Vec<_> = pairs.filter(|(rec, iter)| rec.nanos > 0 && iter.nanos > 0).collect();
        let ratio = |read: fn(&Measure) -> u64| {
            let ln = |measure| (read(measure).max(1) as f64).ln();
            (timed.iter().map(|(rec, iter)| ln(rec) - ln(iter)).sum::<f64>() / timed.len() as f64)
                .exp()
        };
        (!timed.is_empty()).then(|| {
            format!(
                "On average, the recursive solution takes {:.1}x the steps, {:.1}x the time and {:.1}x the heap of the other.",
                ratio(|measure| measure.steps),
                ratio(|measure| measure.nanos),
                ratio(|measure| measure.heap_bytes)
            )
        })
    }

    pub(crate) fn size_text(&self, index: usize) -> String {
        let (rows, cols) = self.sizes[index];
        format!("{rows} x {cols}")
    }
}

fn stack(line: &Line) -> Option<String> {
    let per_col = line.growth.stack_bytes_per_col?;
    let finished = line.measures.iter().filter(|measure| measure.cost.is_some());
    Some(if line.growth.stack_grows() {
        format!("the stack grows {per_col:.0} bytes a column")
    } else {
        format!("the stack is flat, at {}", text::bytes(finished.map(|run| run.stack_bytes).max()?))
    })
}

fn steps(line: &Line) -> Option<String> {
    if let Some(factor) = line.growth.factor_per_col {
        return Some(format!("each column multiplies the steps by {factor:.1}"));
    }
    let power = |side: &str, power: f64| {
        if (power - 1.0).abs() < 0.15 { side.to_owned() } else { format!("{side}^{power:.1}") }
    };
    let (rows, cols) = (line.growth.rows_power?, line.growth.cols_power?);
    Some(format!("steps grow as {} x {}", power("rows", rows), power("cols", cols)))
}
