//! Which cells each turn of a search reaches, and at what cost.

use std::collections::{HashMap, HashSet};

use problem::Grid;
use problem::pieces::{Action, Event, Outline, Run, Search};
use problem::replay::Point;

use crate::BLOCKED;

/// An endless search shows all that it has to show before this many turns for each cell.
const MOST_TURNS_A_CELL: usize = 8;

/// A count that is given to a cell, by a store or a push or both.
#[derive(Clone, Copy)]
pub struct Move {
    pub to: Point,
    /// What it adds to the count of the cell that it comes from, if both are known.
    pub cost: Option<i64>,
    /// Whether the cell had no count as low as this.
    pub lowers: bool,
    pub store: Option<usize>,
    pub push: Option<usize>,
}

/// The work on one cell that is taken.
pub struct Step {
    pub event: usize,
    pub last_event: usize,
    pub cell: Point,
    pub count: Option<i64>,
    pub moves: Vec<Move>,
    /// Whether it should have made all its moves: it was not cut short, nor for an old entry.
    pub is_whole: bool,
    /// The counts that the cells nearby have afterwards.
    pub nearby: HashMap<Point, i64>,
}

pub struct Spread<'a> {
    pub run: &'a Run<'a>,
    pub search: Search<'a>,
    pub steps: Vec<Step>,
    /// As they are at the end.
    pub counts: HashMap<Point, i64>,
    /// The name of the table of counts.
    pub table: Option<&'a str>,
    /// Whether an item holds its cell's count too.
    pub items_have_counts: bool,
}

/// How some numbers stand for a cell.
#[derive(Clone, Copy)]
struct Layout {
    row: usize,
    /// There is none if one number counts along the rows.
    col: Option<usize>,
    /// The width of a border round the town.
    border: i64,
}

impl Layout {
    /// The plainest one under which the numbers cover the most of their towns.
    fn best(seen: &[(&Grid, Vec<&[i64]>)]) -> Layout {
        let mut layouts = Vec::new();
        for border in 0..=2 {
            for (row, col) in [(0, 1), (1, 2), (1, 0), (2, 1)] {
                layouts.push(Layout { row, col: Some(col), border });
            }
        }
        layouts.extend((0..2).map(|row| Layout { row, col: None, border: 0 }));
        let fit = |layout: &Layout| -> i64 {
            let mut fit = 0;
            for (town, all) in seen {
                let cells: HashSet<Point> =
                    all.iter().filter_map(|it| layout.cell(it, town)).collect();
                fit += cells
                    .iter()
                    .map(|&cell| if is_inside(town, cell) { 1 } else { -1 })
                    .sum::<i64>();
                // A search that stops early covers little, but it starts in the corner.
                fit +=
                    i64::from(all.first().is_some_and(|it| layout.cell(it, town) == Some((0, 0))))
                        * town.rows() as i64;
            }
            fit
        };
        layouts.into_iter().rev().max_by_key(fit).expect("there are layouts")
    }

    fn cell(self, numbers: &[i64], town: &Grid) -> Option<Point> {
        let first = *numbers.get(self.row)?;
        match self.col {
            Some(col) => Some((
                first.saturating_sub(self.border),
                numbers.get(col)?.saturating_sub(self.border),
            )),
            None => Some((first / town.cols() as i64, first % town.cols() as i64)),
        }
    }

    /// The number that is left over.
    fn count(self, numbers: &[i64]) -> Option<i64> {
        let mut others = (0..numbers.len()).filter(|&at| at != self.row && Some(at) != self.col);
        others.next().filter(|_| others.next().is_none()).map(|at| numbers[at])
    }
}

pub fn is_inside(town: &Grid, (row, col): Point) -> bool {
    (0..town.rows() as i64).contains(&row) && (0..town.cols() as i64).contains(&col)
}

impl Move {
    pub fn event(&self) -> usize {
        self.store.or(self.push).expect("a move is a store or a push")
    }
}

impl Step {
    pub fn offset(&self, (row, col): Point) -> Point {
        (row.saturating_sub(self.cell.0), col.saturating_sub(self.cell.1))
    }

    pub fn distance(&self, to: Point) -> u64 {
        let (down, right) = self.offset(to);
        down.unsigned_abs().saturating_add(right.unsigned_abs())
    }
}

impl<'a> Spread<'a> {
    /// Those of the runs in which a search shows.
    pub fn of_all(runs: &'a [Run<'a>], outline: &Outline) -> Vec<Spread<'a>> {
        let mut searches =
            Vec::from_iter(runs.iter().filter_map(|run| Some((run, Search::of(run)?))));
        let mut writes: HashMap<&str, usize> = HashMap::new();
        for (run, search) in &mut searches {
            search.turns.truncate(MOST_TURNS_A_CELL * run.input.area());
            for event in events_of(run, search)
                .filter(|it| is_a_count(it) && outline.sees_all_of(&it.site.name))
            {
                *writes.entry(&event.site.name).or_default() += 1;
            }
        }
        let table =
            writes.into_iter().max_by_key(|&(name, writes)| (writes, name)).map(|(name, _)| name);

        let (mut items, mut keys) = (Vec::new(), Vec::new());
        for (run, search) in &searches {
            let next = search
                .turns
                .iter()
                .flat_map(|turn| &turn.next)
                .map(|&it| search.numbers_of(run, it));
            items.push((
                &run.input,
                search.turns.iter().map(|turn| &turn.numbers[..]).chain(next).collect(),
            ));
            let stores =
                events_of(run, search).filter(|it| is_a_count(it) && Some(&*it.site.name) == table);
            keys.push((&run.input, stores.map(|it| &it.key_numbers[..]).collect()));
        }
        let layouts = (Layout::best(&items), Layout::best(&keys));
        searches.into_iter().map(|(run, search)| Spread::of(run, search, table, layouts)).collect()
    }

    fn of(
        run: &'a Run<'a>,
        search: Search<'a>,
        table: Option<&'a str>,
        (of_items, of_keys): (Layout, Layout),
    ) -> Spread<'a> {
        let town = &run.input;
        let stored = |event: &Event| {
            let cell = of_keys
                .cell(&event.key_numbers, town)
                .filter(|_| is_a_count(event) && Some(&*event.site.name) == table);
            cell.zip(event.number())
        };
        let first = search.turns.first();
        let before = &run.events()[..first.map_or(0, |turn| turn.start)];
        // What a table is first filled with is no count.
        let mut counts: HashMap<Point, i64> =
            before.iter().filter_map(stored).filter(|&(_, count)| count <= 1).collect();
        if let Some(cell) = first.and_then(|turn| of_items.cell(&turn.numbers, town)) {
            let count =
                counts.get(&cell).copied().or(first.and_then(|turn| of_items.count(&turn.numbers)));
            counts = HashMap::from([(cell, count.unwrap_or(0))]);
        }

        let (mut steps, mut taken) = (Vec::new(), HashSet::new());
        for turn in &search.turns {
            let Some(cell) = of_items.cell(&turn.numbers, town) else { continue };
            let count = of_items.count(&turn.numbers).or(counts.get(&cell).copied());
            let is_new = taken.insert(cell)
                && (count.is_some() || table.is_none())
                && count <= counts.get(&cell).copied().or(count);
            let mut moves: Vec<Move> = Vec::new();
            for &index in &turn.events {
                let event = &run.events()[index];
                let numbers = search.numbers_of(run, index);
                let is_push = turn.next.contains(&index)
                    || matches!(event.action(), Action::Push(_))
                        && numbers.len() == turn.numbers.len()
                        && event.depth <= run.events()[turn.start].depth
                        && is_kept(run, event);
                let (to, new) = match (stored(event), of_items.cell(numbers, town)) {
                    (Some((to, new)), _) => (to, Some(new)),
                    (None, Some(to)) if is_push => (to, of_items.count(numbers)),
                    _ => continue,
                };
                let lowers = new.is_some_and(|new| counts.get(&to).is_none_or(|&old| new < old));
                if let Some(new) = new.filter(|_| lowers || !is_push) {
                    counts.insert(to, new);
                }
                // The code may read its own count again, after it has written over it.
                let latest =
                    counts.get(&cell).copied().filter(|&it| to != cell && Some(it) > count);
                let cost = new.zip(latest.or(count)).map(|(new, count)| new.saturating_sub(count));
                let (store, push) = if is_push { (None, Some(index)) } else { (Some(index), None) };
                match moves.last_mut() {
                    Some(last)
                        if last.to == to
                            && last.push.is_none() != push.is_none()
                            && (last.store.is_none() || last.push.is_none()) =>
                    {
                        *last = Move {
                            to,
                            cost: last.cost.or(cost),
                            lowers: last.lowers || lowers,
                            store: last.store.or(store),
                            push: last.push.or(push),
                        };
                    }
                    _ if to == cell && !is_push && !lowers => {}
                    _ => moves.push(Move { to, cost, lowers, store, push }),
                }
            }
            moves.retain(|it| {
                it.to != cell || it.push.is_some() && !it.lowers && it.cost != Some(1)
            });
            let mut nearby = HashMap::new();
            for (down, right) in (-2..=2).flat_map(|down| (-2..=2).map(move |right| (down, right)))
            {
                let at = (cell.0.saturating_add(down), cell.1.saturating_add(right));
                nearby.extend(counts.get(&at).map(|&count| (at, count)));
            }
            let last_event = turn.events.last().copied().unwrap_or(turn.start);
            let is_whole =
                turn.is_finished && is_new && is_inside(town, cell) && !search.is_recursive;
            steps.push(Step {
                event: turn.start,
                last_event,
                cell,
                count,
                moves,
                is_whole,
                nearby,
            });
        }
        let items_have_counts = first.is_some_and(|turn| of_items.count(&turn.numbers).is_some());
        let mut spread = Spread { run, search, steps, counts, table, items_have_counts };
        let goal = spread.goal();
        spread
            .steps
            .iter_mut()
            .filter(|step| step.cell == goal)
            .for_each(|step| step.is_whole = false);
        spread
    }

    pub fn has_counts(&self) -> bool {
        self.table.is_some() || self.items_have_counts
    }

    /// Whether a cell has a count that is at most this much above that of a step's own cell, after it.
    /// If counts are not seen, it is enough that the search has come to the cell.
    pub fn has_reached(&self, step: &Step, cell: Point, cost: i64) -> bool {
        if self.has_counts() {
            return step.nearby.get(&cell).is_some_and(|it| {
                Some(it.saturating_sub(cost))
                    <= step.count.max(step.nearby.get(&step.cell).copied())
            });
        }
        let mut so_far = self.steps.iter().take_while(|it| it.event <= step.event);
        so_far.any(|it| it.cell == cell || it.moves.iter().any(|it| it.to == cell))
    }

    pub fn is_open(&self, cell: Point) -> bool {
        is_inside(&self.run.input, cell) && !self.is_wall(cell)
    }

    pub fn is_wall(&self, cell: Point) -> bool {
        is_inside(&self.run.input, cell)
            && self.run.input[(cell.0 as usize, cell.1 as usize)] == BLOCKED
    }

    /// A search may go from either corner to the other.
    pub fn goal(&self) -> Point {
        let far = (self.run.input.rows() as i64 - 1, self.run.input.cols() as i64 - 1);
        if self.steps.first().is_some_and(|step| step.cell == far) { (0, 0) } else { far }
    }

    pub fn moves(&self) -> impl Iterator<Item = (&Step, &Move)> {
        self.steps.iter().flat_map(|step| step.moves.iter().map(move |it| (step, it)))
    }

    pub fn is_walk(&self, step: &Step, it: &Move) -> bool {
        step.distance(it.to) == 1 && self.is_open(it.to) && it.cost.is_none_or(|cost| cost == 0)
    }
}

fn events_of<'a, 'r>(run: &'r Run<'a>, search: &Search) -> impl Iterator<Item = &'r Event<'a>> {
    search.turns.iter().flat_map(|turn| &turn.events).map(|&index| &run.events()[index])
}

fn is_a_count(event: &Event) -> bool {
    event.action() == Action::Set && !event.key_numbers.is_empty() && event.number().is_some()
}

/// Whether a list lasts from turn to turn, as that of the next layer does.
fn is_kept(run: &Run, push: &Event) -> bool {
    let makes_it = |it: &&Event| it.action() == Action::Set && it.site.name == push.site.name;
    run.events().iter().filter(makes_it).nth(run.input.rows() + run.input.cols()).is_none()
}
