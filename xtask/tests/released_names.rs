//! Every name that a release has exported. If one is gone, this does not compile.
//!
//! `cargo semver-checks` checks their fields and methods, but cannot follow a name that has moved to
//! another crate. `harness` is left out, as no program can depend on it.

#![allow(unused_imports)]

mod of_classroom {
    use classroom::{
        Folder, Gradebook, Intake, Marks, Moment, Options, Pick, Plan, UNMARKED, Wanted,
        one_submission, one_submission_from, seed_warning,
    };
}

mod of_compare {
    use compare::{Comparison, Sources, contest_of};
}

mod of_grader {
    use grader::{
        Cap, Check, Clue, Counterexample, Course, Diagnosis, Grader, LEAST_FRAME_BYTES,
        NOT_RECURSIVE, Probe, RECURSION, Replay, Report, Rubric, ShownMistake, Status, Templates,
        Verdict, build_to_run, cores, describe_failure, files_under, graded_job, hit_backstop,
        is_started, list_files, parallel_map, patient_job, run_case, verdict_of, write_file,
    };
}

mod of_grader_render {
    use grader::render::{details, gradescope, json, junit, plain_details, summary, terminal};
}

mod of_grader_replay {
    use grader::replay::{Recorded, Replay, Run, clue};
}

mod of_pages {
    use pages::{CLASS, COMPARE, Page, TRACE};
}

mod of_pages_class {
    use pages::class::{CLASS, COMPARISON};
}

mod of_problems {
    use problems::{
        Board, CYLINDER_ITER, CYLINDER_REC, Case, EXERCISES, Exercise, Finding, Grid, Group,
        InputError, Inputs, Judged, Kind, LEAST_FRAME_BYTES, MAX_CELLS, Mistake, NOT_RECURSIVE,
        Problem, RECURSION, Shows, Sign, Standing, Subject, Suite, Technique, Trial, judge,
        random_cylinder,
    };
}

mod of_problems_replay {
    use problems::replay::{
        Cell, Checker, Contest, Direction, Entrant, Entry, Finding, Lesson, Point, Scene, Size,
        Table, WrongVisit,
    };
}

mod of_puzzles_chess {
    use puzzles::chess::Square;
}

mod of_puzzles_cylinder {
    use puzzles::cylinder::{Cylinder, Route};
}

mod of_puzzles_punch {
    use puzzles::punch::Town;
}

mod of_puzzles_trace {
    use puzzles::trace::{CALL_NAMES, Call, OBSERVER};
}

mod of_recorder {
    use recorder::{Action, End, Recording, Script, Site, Step, short};
}

mod of_recorder_value {
    use recorder::value::{compact, is_cut, items, numbers};
}

mod of_runner {
    use runner::{
        Build, CallGraph, Event, Failure, Function, Glue, Job, Limits, Mode, Outcome, Program,
        Rejection, SLOW_COMPILE, Sandbox, Source, Usage, Warning, Workshop, check_sandbox, digest,
    };
}

mod of_text {
    use text::{Encoding, bytes, count, inert, number, one_line, shell_word, wrap};
}

mod of_wire {
    use wire::{End, Event, Limits, READY, RESTART, Reply, Request, STARVED, Usage};
}
