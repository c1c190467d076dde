//! Tells from the running code which method a solution uses.

use anyhow::{Result, bail};
use problems::{Exercise, Mistake, Suite, Technique, Trial};
use runner::{Build, Function, Mode, Program, Source, Workshop};

use super::trials::{hit_backstop, run_cases};

/// Recursion adds at least a return address to the stack for each column.
pub const LEAST_FRAME_BYTES: u64 = 8;
/// The mean depth's share of the peak's growth, in percent. It is near 40 for a top-down
/// solution, and near 1 where only the walk back along the route recurses.
const LEAST_MEAN_SHARE: u64 = 12;

pub const NOT_RECURSIVE: Mistake = Mistake {
    id: "not-recursive",
    message: "A loop does the work here. This exercise asks for top-down recursion: start from the last column, and let each call ask for the cells that it needs.",
};
pub const RECURSION: Mistake = Mistake {
    id: "recursion",
    message: "This exercise allows no recursion at all, not even in a helper or as a tail call. Write that part as a loop.",
};
const PRIORITY_QUEUE: Mistake = Mistake {
    id: "priority-queue",
    message: "This is Dijkstra's algorithm. With costs of only 0 and 1, a deque keeps the same order without the heap: free moves at the front, punches at the back.",
};
const FORMULA_OR_TABLE: Mistake = Mistake {
    id: "formula-or-table",
    message: "A formula, a table or a memo gives the count without walking the paths. This exercise asks for a depth-first search that walks each one.",
};

/// Whether the method is the one taught, and the evidence.
pub struct Finding {
    pub passed: bool,
    pub evidence: String,
    pub mistake: Option<Mistake>,
}

impl Finding {
    fn measured(evidence: String, mistake: Option<Mistake>) -> Finding {
        Finding { passed: mistake.is_none(), evidence, mistake }
    }

    /// Points need proof, but without it no mistake is named.
    pub fn unproven(evidence: impl Into<String>) -> Finding {
        Finding { passed: false, evidence: evidence.into(), mistake: None }
    }
}

/// A solution, with the trials of its probes.
pub struct Subject<'a> {
    pub workshop: &'a Workshop,
    pub exercise: &'a Exercise,
    pub source: &'a Source,
    pub program: &'a Program<'a>,
    pub suite: &'a Suite,
    pub probes: &'a [Trial<'a>],
}

pub fn examine(subject: &Subject) -> Result<Finding> {
    let (Some(small), Some(large)) = (subject.probes.first(), subject.probes.last()) else {
        bail!("the problem has no probes")
    };
    if hit_backstop(large) {
        return Ok(Finding::unproven(
            "your code had to be stopped on the inputs that measure this",
        ));
    }
    match subject.exercise.technique {
        Technique::Recursion => Ok(recursion_does_the_work(small, large)),
        Technique::WalksEachPath => Ok(walks_each_path(subject.probes)),
        Technique::NoRecursion | Technique::NoRecursionOrPriorityQueue => {
            nothing_forbidden(subject, small, large)
        }
    }
}

fn stack_change(from: u64, to: u64, small: &Trial, large: &Trial) -> String {
    let span = format!("from {} columns to {}", small.case.input.cols(), large.case.input.cols());
    let (from_text, to_text) = (text::bytes(from), text::bytes(to));
    if from == to {
        format!("stayed at {from_text} {span}")
    } else {
        format!("went from {from_text} to {to_text}, {span}")
    }
}

/// The peak depth alone would be fooled by a recursive walk back, so the mean must grow too.
fn recursion_does_the_work(narrow: &Trial, wide: &Trial) -> Finding {
    let (before, after) = (narrow.outcome.usage, wide.outcome.usage);
    let more_cols = (wide.case.input.cols() - narrow.case.input.cols()) as u64;
    let peak_growth = after.peak_stack.saturating_sub(before.peak_stack);
    let mean_growth = after.mean_stack.saturating_sub(before.mean_stack);
    let peak = stack_change(before.peak_stack, after.peak_stack, narrow, wide);

    if peak_growth < LEAST_FRAME_BYTES * more_cols {
        match wide.failure() {
            None => Finding::measured(format!("your stack {peak}"), Some(NOT_RECURSIVE)),
            Some(_) => Finding::unproven(format!(
                "your code stopped on {} columns before it recursed",
                wide.case.input.cols()
            )),
        }
    } else if mean_growth * 100 < peak_growth * LEAST_MEAN_SHARE {
        let mean = stack_change(before.mean_stack, after.mean_stack, narrow, wide);
        Finding::measured(
            format!(
                "your code recurses, but little of its work is done there: the mean stack {mean}"
            ),
            Some(NOT_RECURSIVE),
        )
    } else {
        Finding::measured(format!("your stack {peak}"), None)
    }
}

/// Compares what each longer trip adds, so that a fixed cost cannot hide the growth.
fn walks_each_path(probes: &[Trial]) -> Finding {
    let judged = probes
        .as_chunks::<3>()
        .0
        .iter()
        .filter(|run| run.iter().all(|trial| trial.answer().is_some()))
        .map(|run| {
            let [few, more, most] = run.each_ref().map(|trial| trial.outcome.usage.steps);
            let [few_paths, more_paths, most_paths] =
                run.each_ref().map(|trial| trial.case.expected[0].cast_unsigned());
            let (first_rise, second_rise) = (more.saturating_sub(few), most.saturating_sub(more));
            let grows = second_rise >= most_paths - more_paths && second_rise * 2 >= first_rise * 5;
            let [few, most, few_paths, most_paths] =
                [few, most, few_paths, most_paths].map(text::number);
            Finding::measured(
                format!("you took {few} steps for {few_paths} paths, and {most} for {most_paths}"),
                (!grows).then_some(FORMULA_OR_TABLE),
            )
        });
    let unmeasured = || Finding::unproven("your code did not finish the longest trips");
    judged.min_by_key(|finding| finding.mistake.is_some()).unwrap_or_else(unmeasured)
}

/// The call graph and the stack raise a suspicion. Only a watched run convicts: a branch may
/// never be taken, and sorting or dropping a list recurses inside the library.
fn nothing_forbidden(subject: &Subject, small: &Trial, large: &Trial) -> Result<Finding> {
    let graph = &subject.program.graph;
    let bans_queues = subject.exercise.technique == Technique::NoRecursionOrPriorityQueue;
    let queue_functions: Vec<&Function> = graph
        .functions()
        .iter()
        .filter(|function| bans_queues && is_priority_queue(function))
        .collect();
    let recursive = graph.recursive_function();
    let (before, after) = (small.outcome.usage.peak_stack, large.outcome.usage.peak_stack);
    let stack = format!("your stack {}", stack_change(before, after, small, large));

    if recursive.is_some() || after > before + 1024 || !queue_functions.is_empty() {
        let own: Vec<&Function> =
            graph.functions().iter().filter(|function| function.is_own()).collect();
        let (problem, mode) =
            (subject.exercise.problem, Mode::Watched { nested: &own, tallied: &queue_functions });
        let Build::Ready(watched) = subject.workshop.build(subject.source, problem.glue(), mode)?
        else {
            bail!("the file built once, but not a second time; try again");
        };
        watched.require_counter()?;
        let mut runs = run_cases(&watched, problem, &subject.suite.probes.cases)?;
        runs.extend(run_cases(&watched, problem, &subject.suite.examples.cases)?);
        let nesting = runs.iter().map(|run| run.outcome.usage.nesting).max().unwrap_or(0);
        let queue_calls: u64 = runs.iter().map(|run| run.outcome.usage.tallied_calls).sum();

        if nesting > 1 {
            let name = recursive.map_or("one of your functions".to_owned(), |function| {
                format!("`{}`", function.name())
            });
            return Ok(Finding::measured(
                format!("{name} ran inside itself, {} calls deep; {stack}", text::number(nesting)),
                Some(RECURSION),
            ));
        }
        if queue_calls > 0 {
            return Ok(Finding::measured(
                format!("your code made {} calls to a priority queue", text::number(queue_calls)),
                Some(PRIORITY_QUEUE),
            ));
        }
    }
    if bans_queues && has_own_heap(subject.source) {
        let evidence = "your code swaps items between an index, its half and its double, as a binary heap does".to_owned();
        return Ok(Finding::measured(evidence, Some(PRIORITY_QUEUE)));
    }
    Ok(Finding::measured(format!("nothing recursed; {stack}"), None))
}

/// A B-tree that only grows is a visited set; one that is taken from is a queue.
fn is_priority_queue(function: &Function) -> bool {
    let takes = ["pop", "pop_first", "pop_last", "first_entry", "last_entry", "remove", "take"];
    let ordered = ["binary_heap::BinaryHeap<", "btree::map::BTreeMap<", "btree::set::BTreeSet<"];
    let Some(path) = function.path.strip_prefix("<alloc::collections::") else { return false };
    let calls = |method: &&str| {
        path.ends_with(&format!(">::{method}")) || path.contains(&format!(">::{method}::<"))
    };
    ordered.iter().any(|collection| path.starts_with(collection)) && takes.iter().any(calls)
}

/// A hand-made heap looks like any loop from outside, so this alone is read from the source.
fn has_own_heap(source: &Source) -> bool {
    let tokens = source.tokens();
    let has = |forms: &[&[&str]]| {
        forms.iter().any(|form| tokens.windows(form.len()).any(|window| window == *form))
    };
    has(&[&[".", "swap", "("]])
        && has(&[&["/", "2"], &["/", "=", "2"], &[">", ">", "1"]])
        && has(&[&["2", "*"], &["*", "2"], &["<", "<", "1"]])
}
