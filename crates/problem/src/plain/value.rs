//! The types that a plain problem may take and return.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use wire::Flat;

use crate::Grid;

/// A list is cut in at most this many pieces, and only so short a list has its items changed.
const MOST_PIECES: usize = 32;

pub trait Value: Flat + Clone + Debug + PartialEq + DeserializeOwned {
    /// Smaller or simpler values, the smallest first.
    fn simpler(&self) -> Vec<Self>;
}

pub fn to_numbers(value: &impl Value) -> Vec<i64> {
    let mut numbers = Vec::new();
    value.write(&mut numbers);
    numbers
}

pub fn from_numbers<T: Value>(numbers: &[i64]) -> Option<T> {
    T::read(&mut numbers.iter().copied())
}

/// Its numbers, in one row.
pub fn to_grid(value: &impl Value) -> Grid {
    let numbers = to_numbers(value);
    Grid::from_fn(1, numbers.len(), |_, col| numbers[col])
}

pub fn from_grid<T: Value>(grid: &Grid) -> T {
    from_numbers(grid.cells()).expect("the grid was made from such a value")
}

macro_rules! whole_numbers {
    ($($kind:ty)*) => {$(
        impl Value for $kind {
            fn simpler(&self) -> Vec<Self> {
                let nearer_zero = if *self > 0 { self - 1 } else { self.saturating_add(1) };
                let mut values = Vec::from_iter(0..10);
                values.extend([self / 10, self / 2, nearer_zero]);
                values.retain(|value| value.abs_diff(0) < self.abs_diff(0));
                values.dedup();
                values
            }
        }
    )*};
}
whole_numbers!(u8 i32 u32 i64 u64 usize);

impl Value for bool {
    fn simpler(&self) -> Vec<bool> {
        if *self { vec![false] } else { Vec::new() }
    }
}

impl Value for String {
    fn simpler(&self) -> Vec<String> {
        cuts(&Vec::from_iter(self.chars())).into_iter().map(String::from_iter).collect()
    }
}

impl<T: Value> Value for Vec<T> {
    fn simpler(&self) -> Vec<Self> {
        let mut lists = cuts(self);
        if self.len() <= MOST_PIECES {
            for (index, item) in self.iter().enumerate() {
                for value in item.simpler() {
                    let mut list = self.clone();
                    list[index] = value;
                    lists.push(list);
                }
            }
        }
        lists
    }
}

impl<T: Value> Value for Option<T> {
    fn simpler(&self) -> Vec<Self> {
        self.iter().flat_map(T::simpler).map(Some).collect()
    }
}

macro_rules! tuple {
    ($($kind:ident $index:tt),*) => {
        impl<$($kind: Value),*> Value for ($($kind),*) {
            fn simpler(&self) -> Vec<Self> {
                let mut tuples = Vec::new();
                $(for value in self.$index.simpler() {
                    let mut tuple = self.clone();
                    tuple.$index = value;
                    tuples.push(tuple);
                })*
                tuples
            }
        }
    };
}
tuple!(A 0, B 1);
tuple!(A 0, B 1, C 2);

/// Copies without one half, then without one quarter, and so on.
fn cuts<T: Clone>(list: &[T]) -> Vec<Vec<T>> {
    let mut lists = Vec::new();
    let mut length = list.len().div_ceil(2);
    while length > 0 && length * MOST_PIECES >= list.len() {
        for start in (0..list.len()).step_by(length) {
            lists.push([&list[..start], &list[list.len().min(start + length)..]].concat());
        }
        length /= 2;
    }
    lists
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_reads_back_whole_or_not_at_all() {
        type Mixed = (Vec<Vec<i32>>, String, Option<(u64, bool)>);
        let value: Mixed = (vec![vec![-1], vec![]], "é".to_owned(), Some((u64::MAX, true)));
        let numbers = to_numbers(&value);
        assert_eq!(from_numbers(&numbers), Some(value));
        assert!((0..numbers.len()).all(|cut| from_numbers::<Mixed>(&numbers[..cut]).is_none()));
    }

    #[test]
    fn a_list_is_cut_before_its_items_are_changed() {
        assert_eq!(
            vec![0, -2].simpler(),
            [vec![-2], vec![0], vec![0, 0], vec![0, 1], vec![0, 0], vec![0, -1]]
        );
    }
}
