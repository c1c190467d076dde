//! Each student's total, on the gradebook's scale where there is one.

use super::Sending;
use crate::marking::ClassMarks;
use crate::marking::mark;
use crate::sheet::figure;

pub struct Totals {
    pub out_of: f64,
    /// For each student in turn. There is none while a part of it has no mark.
    pub each: Vec<Option<String>>,
}

impl Totals {
    pub fn of(marks: &ClassMarks, sending: Option<&Sending>) -> Totals {
        if let Some(sending) = sending {
            let each = marks.by_student().map(|own| sending.total(marks, own)).collect();
            return Totals { out_of: sending.gradebook.points, each };
        }
        let mut out_of = 0.0;
        for exercise in &marks.matched.exercises {
            out_of += f64::from(marks.grader.rubric_for(exercise).total());
        }
        let each = marks.by_student().map(|own| Some(figure(mark::share(own, &[])? * out_of)));
        Totals { out_of, each: each.collect() }
    }
}
