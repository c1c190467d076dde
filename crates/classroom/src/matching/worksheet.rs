//! Gives each download the times that a gradebook has. Moodle's worksheet has the time of each
//! student's last attempt only, so that of an earlier one must have been noted when it came.

use super::by_student::{Batch, FilesByStudent};
use crate::Gradebook;
use crate::naming::normalised;
use crate::timing::Timing;

/// Gives the keys of the students who handed in again after their last download.
pub fn add_times(by_student: &mut FilesByStudent, gradebook: &Gradebook) -> Vec<String> {
    let mut outdated = Vec::new();
    for row in &gradebook.layout.rows {
        let Some(batches) = by_student.batches.get_mut(&normalised(&row.key)) else { continue };
        let mut downloaded = Vec::from_iter(batches.iter_mut());
        downloaded.retain(|batch| !batch.is_mailed() && !batch.files.is_empty());
        let Some((last, earlier)) = downloaded.split_last_mut() else { continue };
        match last.timing.handed_in {
            None => add_time(last, earlier, row.timing),
            // An extension may since have taken the flag away.
            noted if noted == row.timing.handed_in => last.timing = row.timing,
            noted if noted < row.timing.handed_in => outdated.push(row.key.clone()),
            Some(_) => {}
        }
    }
    outdated
}

fn add_time(last: &mut Batch, earlier: &mut [&mut Batch], timing: Timing) {
    let same = earlier.iter().rev().take_while(|batch| batch.has_same_files(last)).count();
    let (other_files, same_files) = earlier.split_at_mut(earlier.len() - same);
    let noted = other_files.iter().filter_map(|batch| batch.timing.handed_in).max();
    // The worksheet is older than these files, and its time is that of other ones.
    if noted.is_some() && timing.handed_in <= noted {
        return;
    }
    last.timing = timing;
    for batch in same_files.iter_mut().filter(|batch| batch.timing.handed_in.is_none()) {
        batch.timing = timing;
    }
}
