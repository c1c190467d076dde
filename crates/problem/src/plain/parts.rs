//! Makes a whole [`Problem`](crate::Problem) of a plain one.

use fastrand::Rng;
use grids::input::{self, Position};

use super::value::{from_grid, from_numbers, to_grid, to_numbers};
use super::{PlainProblem, Shortcut, Value, cases, signature};
use crate::method::guess_proof;
use crate::{
    Answers, Case, FailureGroup, Grid, InputError, Inputs, Pictures, RatedTrial, Rules, Sizes,
    Suite, Trial, ordinary,
};

impl<P: PlainProblem> Rules for P {
    fn signature(&self) -> &'static str {
        P::SIGNATURE
    }

    fn adapter(&self) -> String {
        signature::adapter(P::SIGNATURE)
    }

    /// Each line has the arguments of one call.
    fn parse(&self, text: &str) -> Result<Inputs, InputError> {
        let example = P::examples().first().map(arguments::<P>).unwrap_or_default();
        let form = format!("write the function's arguments on one line, such as {example}");
        let mut inputs = Inputs::default();
        for (number, characters) in input::lines(text) {
            let (line, place) = (String::from_iter(characters), Position::new(number, 1));
            if line.trim().is_empty() {
                continue;
            }
            // In cmd, `echo` keeps its quotes.
            let input = read::<P>(&line)
                .or_else(|| read::<P>(line.trim().strip_prefix('"')?.strip_suffix('"')?));
            match input.ok_or_else(|| place.error(format!("this is no input; {form}")))? {
                input if P::is_legal(&input) => inputs.grids.push(to_grid(&input)),
                _ => return Err(place.error(format!("this input is not allowed. {}", P::LIMITS))),
            }
        }
        if inputs.grids.is_empty() {
            return Err(Position::START.error(format!("there is no input here; {form}")));
        }
        Ok(inputs)
    }

    fn write(&self, input: &Grid) -> String {
        arguments::<P>(&from_grid(input)) + "\n"
    }

    fn solve(&self, input: &Grid) -> Vec<i64> {
        to_numbers(&P::answer(&from_grid(input)))
    }

    fn suite(&self, random: &mut Rng) -> Suite {
        cases::suite(self, random)
    }

    fn step_limit(&self, input: &Grid) -> u64 {
        P::most_steps(&from_grid(input))
    }
}

impl<P: PlainProblem> Answers for P {
    fn fault(&self, case: &Case, answer: &[i64]) -> Option<String> {
        let (best, given) = (from_numbers(&case.expected), from_numbers(answer));
        if best
            .zip(given)
            .is_some_and(|(best, given)| P::is_right(&from_grid(&case.input), &best, &given))
        {
            return None;
        }
        let [right, yours] =
            [&case.expected[..], answer].map(|it| text::one_line(&self.show(it), 200));
        Some(format!("The answer is {right}, and yours is {yours}."))
    }

    fn show(&self, answer: &[i64]) -> String {
        from_numbers::<P::Answer>(answer).map_or("far too long".to_owned(), |it| format!("{it:?}"))
    }

    /// It must be right on half of the traps, and on clearly more than a constant would be.
    fn shows_method(&self, trials: &[Trial]) -> bool {
        let traps = guess_proof(trials);
        let like =
            |one: &&Trial| traps.iter().filter(|it| it.case.expected == one.case.expected).count();
        let commonest = traps.iter().map(like).max().unwrap_or(0);
        let right = traps.iter().filter(|trial| trial.passed).count();
        right > 0
            && 2 * right >= traps.len()
            && 4 * right >= (4 * commonest + traps.len()).min(4 * traps.len())
    }

    fn reason_for_some_credit(&self, trials: &[Trial]) -> Option<&'static str> {
        let takes_one = P::SHORTCUTS.iter().any(|it| is_taken(it, &guess_proof(trials)));
        takes_one.then_some("your method is right for some inputs, but it does not always work")
    }

    fn mistakes<'a>(&self, rated: &[RatedTrial<'a>]) -> Vec<FailureGroup<'a>> {
        let traps = rated.iter().map(|it| it.trial).filter(|it| it.case.kind.is_guess_proof());
        let traps: Vec<&Trial> = traps.collect();
        let taken = P::SHORTCUTS.iter().find(|shortcut| is_taken(shortcut, &traps));
        let group = taken.and_then(|it| {
            FailureGroup::among(it.mistake, &ordinary(rated), |trial| gives(it, trial))
        });
        Vec::from_iter(group)
    }

    fn solver_source(&self) -> Option<&'static str> {
        Some(P::ORACLE)
    }

    fn oracle_solution(&self) -> Option<String> {
        Some(P::ORACLE.to_owned())
    }
}

impl<P: PlainProblem> Sizes for P {
    fn is_tiny(&self, input: &Grid) -> bool {
        self.length(input) <= cases::tiny_size::<P>()
    }

    fn small_input(&self, random: &mut Rng) -> Option<Grid> {
        let size = random.usize(1..=P::SMALL_SIZE);
        Some(to_grid(&P::random_input(random, size)))
    }

    fn shrink<'a>(&self, input: &'a Grid) -> Box<dyn Iterator<Item = Grid> + 'a> {
        let simpler = from_grid::<P::Input>(input).simpler();
        Box::new(simpler.into_iter().filter(P::is_legal).map(|input| to_grid(&input)))
    }

    fn length(&self, input: &Grid) -> usize {
        P::size_of(&from_grid(input))
    }

    fn name_length(&self, length: usize) -> String {
        format!("size {length}")
    }
}

impl<P: PlainProblem> Pictures for P {
    fn draw(&self, case: &Case, _: Option<&[i64]>) -> String {
        format!(
            "{}({})\n",
            signature::name(P::SIGNATURE),
            self.write(&case.input).trim_end().replace('\'', "\"")
        )
    }
}

/// As in a call. A string has single quotes, so that the line can stand in an `echo "..."`.
fn arguments<P: PlainProblem>(input: &P::Input) -> String {
    let text = format!("{input:?}").replace('"', "'");
    if takes_several::<P>() { text[1..text.len() - 1].to_owned() } else { text }
}

fn read<P: PlainProblem>(line: &str) -> Option<P::Input> {
    let json = line.replace('(', "[").replace(')', "]");
    serde_json::from_str(&if takes_several::<P>() { format!("[{json}]") } else { json }).ok()
}

fn takes_several<P: PlainProblem>() -> bool {
    signature::parameters(P::SIGNATURE).len() > 1
}

/// Two people's shortcuts may differ in a detail, so three answers in four are enough.
fn is_taken<P: PlainProblem>(shortcut: &Shortcut<P>, traps: &[&Trial]) -> bool {
    4 * traps.iter().filter(|trial| gives(shortcut, trial)).count() > 3 * traps.len()
}

fn gives<P: PlainProblem>(shortcut: &Shortcut<P>, trial: &Trial) -> bool {
    trial.answer() == Some(&to_numbers(&(shortcut.answer)(&from_grid(&trial.case.input))))
}
