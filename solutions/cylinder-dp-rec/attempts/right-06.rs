use puzzles::cylinder::{Cylinder, Route};
use std::collections::HashMap;

type Key = (usize, usize);
type Answer = (i64, usize);

/// My version of Python's @cache: `rule` gets a function to call for smaller cases.
fn cached<F>(key: Key, cache: &mut HashMap<Key, Answer>, rule: &F) -> Answer
where
    F: Fn(Key, &mut dyn FnMut(Key) -> Answer) -> Answer,
{
    if let Some(&a) = cache.get(&key) {
        return a;
    }
    let a = rule(key, &mut |k| cached(k, cache, rule));
    cache.insert(key, a);
    a
}

pub fn shortest_path(grid: &Cylinder) -> Route {
    let (n, m) = (grid.rows(), grid.cols());
    let rule = |(r, c): Key, again: &mut dyn FnMut(Key) -> Answer| -> Answer {
        if c == 0 {
            return (grid.weight(r, 0), r);
        }
        let (before, p) = (r + n - 1..=r + n + 1).map(|p| (again((p % n, c - 1)).0, p % n)).min().unwrap();
        (before + grid.weight(r, c), p)
    };
    let mut cache = HashMap::new();
    let (cost, end) = (0..n).map(|r| (cached((r, m - 1), &mut cache, &rule).0, r)).min().unwrap();
    let mut rows = vec![end; m];
    for c in (1..m).rev() {
        rows[c - 1] = cache[&(rows[c], c)].1;
    }
    Route { cost, rows }
}
