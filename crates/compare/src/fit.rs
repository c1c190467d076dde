//! Fits growth to measurements, by least squares.

use problem::LEAST_FRAME_BYTES;
use problem::replay::Size;
use serde::Serialize;

use crate::measure::Measure;

/// Below this width, fixed costs would bend the fit.
const LEAST_FITTED_COLS: usize = 50;
/// On narrow inputs even a power looks like a small factor for each column.
const LEAST_FACTOR: f64 = 1.5;

/// A field is `None` where too few runs finished to fit it.
#[derive(Debug, Default, Serialize)]
pub struct Growth {
    /// Steps grow as rows and columns to these powers.
    pub rows_power: Option<f64>,
    pub cols_power: Option<f64>,
    /// What each column multiplies the steps by, if no wide grid was finished.
    pub factor_per_col: Option<f64>,
    pub stack_bytes_per_col: Option<f64>,
}

impl Growth {
    /// `measures` are of the widening sizes, and then of the heightening ones.
    pub fn fit(widening: &[Size], heightening: &[Size], measures: &[Measure]) -> Growth {
        let tall_cols = heightening.first().map(|&(_, cols)| cols);
        // The points of four charts. Each field is the slope of one of them.
        let (mut by_ln_rows, mut by_ln_cols) = (Vec::new(), Vec::new());
        let (mut by_cols, mut stack_by_cols) = (Vec::new(), Vec::new());
        let sizes = [widening, heightening].concat();
        for (index, (&(rows, cols), run)) in sizes.iter().zip(measures).enumerate() {
            if run.cost.is_none() {
                continue;
            }
            if Some(cols) == tall_cols {
                by_ln_rows.push((ln(rows), ln_steps(run)));
            }
            if index < widening.len() {
                if cols >= LEAST_FITTED_COLS {
                    by_ln_cols.push((ln(cols), ln_steps(run)));
                }
                by_cols.push((cols as f64, ln_steps(run)));
                stack_by_cols.push((cols as f64, run.stack_bytes as f64));
            }
        }
        let cols_power = slope(&by_ln_cols);
        let factor = slope(&by_cols).map(f64::exp);
        Growth {
            rows_power: slope(&by_ln_rows),
            cols_power,
            factor_per_col: factor.filter(|&factor| cols_power.is_none() && factor > LEAST_FACTOR),
            stack_bytes_per_col: slope(&stack_by_cols),
        }
    }

    pub fn stack_grows(&self) -> bool {
        self.stack_bytes_per_col.is_some_and(|bytes| bytes >= LEAST_FRAME_BYTES as f64)
    }
}

fn ln(side: usize) -> f64 {
    (side as f64).ln()
}

fn ln_steps(measure: &Measure) -> f64 {
    (measure.steps.max(1) as f64).ln()
}

fn slope(points: &[(f64, f64)]) -> Option<f64> {
    let mean = points.iter().map(|(x, _)| x).sum::<f64>() / points.len() as f64;
    let spread: f64 = points.iter().map(|(x, _)| (x - mean).powi(2)).sum();
    let first = points.first()?.1;
    if spread > 0.0 {
        Some(points.iter().map(|(x, y)| (x - mean) * (y - first)).sum::<f64>() / spread)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(widening: &[Size], heightening: &[Size], steps: fn(u64, u64) -> u64) -> Growth {
        let measure = |&(rows, cols): &(usize, usize)| Measure {
            steps: steps(rows as u64, cols as u64),
            stack_bytes: 500 + 112 * cols as u64,
            cost: Some(0),
            ..Measure::default()
        };
        let measures: Vec<_> = widening.iter().chain(heightening).map(measure).collect();
        Growth::fit(widening, heightening, &measures)
    }

    fn rounded(value: Option<f64>) -> Option<f64> {
        value.map(|value| (value * 100.0).round() / 100.0)
    }

    #[test]
    fn powers_are_recovered() {
        let growth =
            fitted(&[(10, 50), (10, 100)], &[(30, 100)], |rows, cols| 7 * rows * cols * cols);
        let found = [growth.rows_power, growth.cols_power, growth.stack_bytes_per_col];
        assert_eq!(found.map(rounded), [Some(1.0), Some(2.0), Some(112.0)]);
        assert_eq!(growth.factor_per_col, None);
    }

    #[test]
    fn an_exponential_is_told_from_narrow_grids() {
        let growth = fitted(&[(10, 4), (10, 6), (10, 8)], &[], |_, cols| 3u64.pow(cols as u32));
        assert_eq!((rounded(growth.factor_per_col), growth.cols_power), (Some(3.0), None));
    }
}
