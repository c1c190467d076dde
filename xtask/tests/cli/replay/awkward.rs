#![allow(unused)]
//! Rust that a recorder could trip over.
use std::cell::RefCell;
use std::collections::{BTreeMap, BinaryHeap, HashMap};
use std::fmt;

use puzzles::chess::Square;

struct Step(Box<dyn Fn(Square) -> Square>);
struct Steps {
    all: Vec<Step>,
}
/// It has no `Debug`.
pub(crate) enum Way<T> {
    Open(T),
    Shut,
}
struct Loud(u64);
impl fmt::Debug for Loud {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}\n\tcut\n", doubled(self.0))
    }
}
const fn one() -> usize { let mut n = 0; n += 1; n }
fn doubled(n: u64) -> u64 { #![allow(unused)] n * 2 }
fn nothing() {}
fn never() -> ! { panic!() }
fn first<'a, T>(items: &'a mut [T], _: Loud) -> &'a mut T { &mut items[0] }
fn keep<T>(items: &mut Vec<T>, item: T) { items.push(item) }
fn upto(n: usize) -> impl Iterator<Item = usize> { return 0..n; }
fn boxed(up: bool) -> Box<dyn Fn(Square) -> Square> {
    match up { true => Box::new(Square::up), false => Box::new(|é| é.right()) }
}
fn parsed(text: &str) -> Option<
    u64, // a comment
> {
    let n: u64 = text.parse().ok()?;
    'found: { if n > 0 { break 'found Some(n) } None }
}
fn list(n: u64) -> Vec<u64> { vec![n] }

pub fn count_paths(from: Square, to: Square) -> u64 {
    let mut steps = Steps { all: Vec::new() };
    steps.all.push(Step(boxed(true)));
    steps.all.push(Step(boxed(false)));
    let mut later: Vec<Box<dyn Fn() -> u64>> = Vec::new();
    later.push(Box::new(|| { return 1 }));
    let (mut table, mut at) = ([[0; one() + 1]; 2], 0);
    table[{ at += 1; at }][0] += 3;
    (table[0][0], table[0][1]) = (table[1][0], 1);
    *first(&mut table[0], Loud(1)) = 4;
    let shared = RefCell::new(vec![0u8; 2]);
    shared.borrow_mut()[1] = 2;
    let mut names = HashMap::new();
    names.insert(String::from("a"), Way::Open(1));
    let mut counts = BTreeMap::new();
    *counts.entry("b").or_insert(0) += 1;
    let mut word = String::new();
    word.push('é');
    word += &at.to_string();
    word.insert(0, 'x');
    word.extend(['y']);
    let mut heap = BinaryHeap::new();
    heap.push(1);
    let mut tail = &mut table[1][..];
    tail = &mut tail[1..];
    tail[0] = 1;
    println!("{n}", n = at);
    assert_eq!((at, table[0][0], heap.pop()), (1, 4, Some(1)));
    let mut moved = list(1);
    let mut other = moved;
    moved = std::mem::take(&mut other);
    let mut paths = 0;
    let mut stack = vec![from];
    while let Some(square) = stack.pop() {
        if square == to { paths += 1 }
        stack.extend(steps.all.iter().map(|step| step.0(square)).filter(|it| it.x <= to.x && it.y <= to.y))
    }
    paths
}
