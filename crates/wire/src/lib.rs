//! The messages between the grader and a compiled solution, as little-endian 64-bit words.
//!
//! A request never holds an expected answer: the verdict is the grader's alone.

mod flat;
mod switch;

use std::io::{self, Read};

pub use flat::Flat;
pub use switch::{Effect, Switch};

/// Sent for each batch, before any of the solution runs. A failure without it is the grader's fault.
pub const READY: &[u8] = b"ready\n";

/// Sent after a batch, when the process can take another. No reply ends in such a byte.
pub const DONE: &[u8] = b"done\xff";
/// Sent last, when any further request needs a new process.
pub const RESTART: &[u8] = b"restart\xff";
/// Sent last, when the machine refuses memory that is within the limit.
pub const STARVED: &[u8] = b"starved\xff";

/// What one run may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    pub steps: u64,
    pub stack_bytes: u64,
    pub heap_bytes: u64,
    /// Prints beyond this are counted but not formatted.
    pub printed_bytes: u64,
    /// Calls beyond this are counted but not recorded.
    pub traced_calls: u64,
    /// Whether a recorded copy notes its details too, such as each `let`.
    pub notes_details: bool,
}

/// One input to solve, as the grader sends it: a grid of numbers, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job<'a> {
    pub limits: Limits,
    pub cols: usize,
    pub cells: &'a [i64],
    /// For a program that holds many changes, those that are on.
    pub switches: &'a [Switch],
}

/// A [`Job`], as the harness receives it.
pub struct Request {
    pub limits: Limits,
    pub cols: usize,
    pub cells: Vec<i64>,
    pub switches: Vec<Switch>,
}

/// Requests that are answered in order, until one is stopped at a limit. Nothing that an earlier
/// batch left behind can affect them.
pub struct Batch {
    /// Whether the same must hold from each request to the next.
    pub keeps_each_apart: bool,
    pub requests: Vec<Request>,
}

/// What one run used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// Basic blocks entered.
    pub steps: u64,
    pub peak_stack: u64,
    /// The stack's depth, averaged over the steps.
    pub mean_stack: u64,
    pub peak_heap: u64,
    pub nanos: u64,
    pub prints: u64,
    /// Calls to the traced methods of `puzzles`, when tracing.
    pub traced_calls: u64,
    /// The most calls of any one watched function that were open at once.
    pub nesting: u64,
    /// Calls to the tallied functions.
    pub tallied_calls: u64,
}

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Returned,
    Panicked,
    OutOfSteps,
    OutOfStack,
    OutOfHeap,
}

/// One traced call: the method's number, its two coordinates and the stack's depth.
pub type TracedCall = [i64; 4];

/// The result of one request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub end: End,
    pub usage: Usage,
    pub answer: Vec<i64>,
    /// The last one, if there was any.
    pub panic: Panic,
    pub trace: Vec<TracedCall>,
    /// What a recorded copy noted: a line for each note, with tabs between its values.
    pub notes: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Panic {
    pub file: String,
    pub line: u32,
    pub message: String,
}

impl Batch {
    pub fn write(jobs: &[Job], keeps_each_apart: bool, out: &mut Vec<u8>) {
        write_words(out, &[keeps_each_apart.into(), jobs.len() as u64]);
        for job in jobs {
            let Limits { steps, stack_bytes, heap_bytes, printed_bytes, traced_calls, .. } =
                job.limits;
            write_words(out, &[steps, stack_bytes, heap_bytes, printed_bytes, traced_calls]);
            write_words(out, &[job.limits.notes_details.into(), job.cols as u64]);
            write_list(out, job.cells);
            write_list(out, &Vec::from_iter(job.switches.iter().flat_map(|switch| switch.words())));
        }
    }

    pub fn read(input: &mut dyn Read) -> io::Result<Batch> {
        let [keeps_each_apart, count] = read_words(input)?;
        let mut requests = Vec::new();
        for _ in 0..count {
            let [steps, stack_bytes, heap_bytes, printed_bytes, traced_calls] = read_words(input)?;
            let [details, cols] = read_words(input)?;
            let notes_details = details == 1;
            requests.push(Request {
                limits: Limits {
                    steps,
                    stack_bytes,
                    heap_bytes,
                    printed_bytes,
                    traced_calls,
                    notes_details,
                },
                cols: cols as usize,
                cells: read_list(input)?,
                switches: read_list(input)?
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&it| Switch::of_words(it))
                    .collect(),
            });
        }
        Ok(Batch { keeps_each_apart: keeps_each_apart == 1, requests })
    }
}

impl Reply {
    pub fn write(&self, out: &mut Vec<u8>) {
        let used = self.usage;
        write_words(
            out,
            &[self.end as u64, used.steps, used.peak_stack, used.mean_stack, used.peak_heap],
        );
        write_words(
            out,
            &[used.nanos, used.prints, used.traced_calls, used.nesting, used.tallied_calls],
        );
        write_list(out, &self.answer);
        write_list(out, self.trace.as_flattened());
        write_text(out, &self.panic.file);
        write_words(out, &[self.panic.line.into()]);
        write_text(out, &self.panic.message);
        write_text(out, &self.notes);
    }

    pub fn read(input: &mut dyn Read) -> io::Result<Reply> {
        let ends = [End::Returned, End::Panicked, End::OutOfSteps, End::OutOfStack, End::OutOfHeap];
        let [end, steps, peak_stack, mean_stack, peak_heap] = read_words(input)?;
        let [nanos, prints, traced_calls, nesting, tallied_calls] = read_words(input)?;
        Ok(Reply {
            end: *ends.get(end as usize).ok_or(io::ErrorKind::InvalidData)?,
            usage: Usage {
                steps,
                peak_stack,
                mean_stack,
                peak_heap,
                nanos,
                prints,
                traced_calls,
                nesting,
                tallied_calls,
            },
            answer: read_list(input)?,
            trace: read_list(input)?.as_chunks().0.to_vec(),
            panic: Panic {
                file: read_text(input)?,
                line: read_words::<1>(input)?[0] as u32,
                message: read_text(input)?,
            },
            notes: read_text(input)?,
        })
    }
}

fn write_words(out: &mut Vec<u8>, words: &[u64]) {
    out.extend(words.iter().flat_map(|word| word.to_le_bytes()));
}

fn write_list(out: &mut Vec<u8>, list: &[i64]) {
    write_words(out, &[list.len() as u64]);
    out.extend(list.iter().flat_map(|word| word.to_le_bytes()));
}

fn write_text(out: &mut Vec<u8>, text: &str) {
    write_words(out, &[text.len() as u64]);
    out.extend_from_slice(text.as_bytes());
}

fn read_text(input: &mut dyn Read) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&read_items(input, 1)?).into_owned())
}

fn read_words<const N: usize>(input: &mut dyn Read) -> io::Result<[u64; N]> {
    let mut words = [[0; 8]; N];
    input.read_exact(words.as_flattened_mut())?;
    Ok(words.map(u64::from_le_bytes))
}

fn read_list(input: &mut dyn Read) -> io::Result<Vec<i64>> {
    Ok(read_items(input, 8)?.as_chunks().0.iter().map(|&word| i64::from_le_bytes(word)).collect())
}

/// Grows with the bytes that arrive, so a false length cannot exhaust the reader's memory.
fn read_items(input: &mut dyn Read, item_bytes: u64) -> io::Result<Vec<u8>> {
    let [count] = read_words(input)?;
    let length = count.saturating_mul(item_bytes);
    let mut bytes = Vec::with_capacity(length.min(1 << 22) as usize);
    input.take(length).read_to_end(&mut bytes)?;
    if bytes.len() as u64 == length { Ok(bytes) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_reads_back_whole_or_not_at_all() {
        let reply = Reply {
            end: End::Panicked,
            usage: Usage { steps: 7, mean_stack: 8, tallied_calls: 9, ..Usage::default() },
            answer: vec![i64::MIN, 3],
            panic: Panic { file: "a.rs".to_owned(), line: 4, message: "é".to_owned() },
            notes: "0\t1\n".to_owned(),
            trace: vec![[0, 1, 2, 3]],
        };
        let mut bytes = Vec::new();
        reply.write(&mut bytes);
        assert_eq!(Reply::read(&mut &bytes[..]).unwrap(), reply);
        assert!((0..bytes.len()).all(|cut| Reply::read(&mut &bytes[..cut]).is_err()));
    }
}
