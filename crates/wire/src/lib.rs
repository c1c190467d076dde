//! The messages between the grader and a compiled solution, as little-endian 64-bit words.
//!
//! A request never holds an expected answer: the verdict is the grader's alone.

mod switch;

use std::io::{self, Read};

pub use switch::{Effect, Switch};

/// Sent before any of the solution runs. A failure without it is the grader's fault.
pub const READY: &[u8] = b"ready\n";

/// Sent last, when the remaining requests need a new process. No reply ends in such a byte.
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
}

/// One input to solve: a grid of numbers, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request<Cells> {
    pub limits: Limits,
    pub cols: usize,
    pub cells: Cells,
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
    /// After a panic: its file, line and message, each on a line.
    pub panic: String,
    pub trace: Vec<TracedCall>,
}

impl Request<&[i64]> {
    pub fn write(&self, out: &mut Vec<u8>) {
        let Limits { steps, stack_bytes, heap_bytes, printed_bytes, traced_calls } = self.limits;
        let cols = self.cols as u64;
        write_words(out, &[steps, stack_bytes, heap_bytes, printed_bytes, traced_calls, cols]);
        write_list(out, self.cells);
    }
}

impl Request<Vec<i64>> {
    pub fn read(input: &mut dyn Read) -> io::Result<Self> {
        let [steps, stack_bytes, heap_bytes, printed_bytes, traced_calls, cols] =
            read_words(input)?;
        let limits = Limits { steps, stack_bytes, heap_bytes, printed_bytes, traced_calls };
        Ok(Request { limits, cols: cols as usize, cells: read_list(input)? })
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
        write_words(out, &[self.panic.len() as u64]);
        out.extend_from_slice(self.panic.as_bytes());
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
            panic: String::from_utf8_lossy(&read_items(input, 1)?).into_owned(),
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
            panic: "é".to_owned(),
            trace: vec![[0, 1, 2, 3]],
        };
        let mut bytes = Vec::new();
        reply.write(&mut bytes);
        assert_eq!(Reply::read(&mut &bytes[..]).unwrap(), reply);
        assert!((0..bytes.len()).all(|cut| Reply::read(&mut &bytes[..cut]).is_err()));
    }
}
