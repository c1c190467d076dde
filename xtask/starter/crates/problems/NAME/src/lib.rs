//! The largest sum of numbers that stand side by side in a list.

mod oracle;

use problem::{Exercise, Mistake, Part, PlainProblem, Recursion, Rng, Shortcut};
use puzzles::MODULE::{LARGEST_NUMBER, MOST_NUMBERS};

pub static EXERCISE: Exercise = Exercise {
    name: "NAME",
    suffix: "SUFFIX",
    aliases: &[],
    problem: &LargestSum,
    method: &Recursion::Forbidden,
    template: include_str!("../templates/NAME.rs"),
    difficulty: 5,
    parts: &[Part::whole_task(&[
        "Choose one number. Which stretches end there, and which of them is the best?",
        "The best stretch that ends at a number is that number alone, or that number added to the best stretch that ends just before it.",
    ])],
    help: &[],
};

struct LargestSum;

impl PlainProblem for LargestSum {
    type Input = Vec<i64>;
    type Answer = i64;

    const SIGNATURE: &str = "pub fn largest_sum(numbers: &[i64]) -> i64";
    const ORACLE: &str = include_str!("oracle.rs");
    const LIMITS: &str = "A list has 1 to 20,000 numbers, each within 1,000,000,000 of 0.";
    const SMALL_SIZE: usize = 12;
    const LARGEST_SIZE: usize = MOST_NUMBERS;
    const SHORTCUTS: &[Shortcut<Self>] = &[Shortcut {
        mistake: Mistake::new(
            "skips-numbers",
            "Your code adds all the numbers above 0. But a stretch cannot skip a number.",
        ),
        answer: |numbers| numbers.iter().filter(|&&number| number > 0).sum(),
    }];

    fn answer(numbers: &Vec<i64>) -> i64 {
        oracle::largest_sum(numbers)
    }

    fn is_legal(numbers: &Vec<i64>) -> bool {
        (1..=MOST_NUMBERS).contains(&numbers.len())
            && numbers.iter().all(|number| (-LARGEST_NUMBER..=LARGEST_NUMBER).contains(number))
    }

    fn size_of(numbers: &Vec<i64>) -> usize {
        numbers.len()
    }

    fn most_steps(numbers: &Vec<i64>) -> u64 {
        1_000_000 + 1_000 * numbers.len() as u64
    }

    fn examples() -> Vec<Vec<i64>> {
        vec![vec![2, -5, 3, -1, 4, -2], vec![1, 2, 3]]
    }

    fn random_input(random: &mut Rng, size: usize) -> Vec<i64> {
        (0..size).map(|_| random.i64(-9..=9)).collect()
    }

    fn edge_cases() -> Vec<Vec<i64>> {
        vec![vec![LARGEST_NUMBER; 5], vec![-LARGEST_NUMBER; 5]]
    }
}
