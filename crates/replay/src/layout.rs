//! The ways in which a solution's indices can stand for the input's coordinates.

use std::ops::Range;

use problem::replay::Point;

use crate::series::NotedValue;

/// A series with more keys than this is searched only by its first ones.
const MAX_KEYS: usize = 5;
/// For counting from 1, and for a border of one or two cells.
const ROW_SHIFTS: [i64; 3] = [0, 1, 2];
/// The same, and for a table that starts at the second column.
const COL_SHIFTS: [i64; 4] = [0, 1, 2, -1];

/// The range of each of the two coordinates.
pub type Bounds = [Range<i64>; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IndexLayout {
    shape: Shape,
    /// What is added to each coordinate.
    shift: Point,
    /// Whether the columns count from the right.
    is_mirrored: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    /// The positions of the two coordinates among the keys.
    Pair(usize, usize),
    /// One key that counts along each row in turn.
    RowByRow(usize),
    ColumnByColumn(usize),
}

impl IndexLayout {
    /// Those that these noted values could have, the plainest first, each with its coverage.
    pub fn candidates(noted_values: &[&NotedValue], bounds: &Bounds) -> Vec<(IndexLayout, usize)> {
        let varies = |&position: &usize| {
            let mut keys = noted_values.iter().filter_map(|noted| noted.keys.get(position));
            keys.next().is_some_and(|first| keys.any(|key| key != first))
        };
        let positions: Vec<usize> = (0..MAX_KEYS).filter(varies).collect();
        let mut shapes = Vec::new();
        for &first in &positions {
            let others = positions.iter().filter(|&&second| second != first);
            shapes.extend(others.map(|&second| Shape::Pair(first, second)));
        }
        if let [only] = positions[..] {
            shapes.extend([Shape::RowByRow(only), Shape::ColumnByColumn(only)]);
        }

        let mut layouts = Vec::new();
        for is_mirrored in [false, true] {
            for &shape in &shapes {
                let shifts =
                    ROW_SHIFTS.into_iter().flat_map(|down| COL_SHIFTS.map(|across| (down, across)));
                let shifted = shifts.map(|shift| IndexLayout { shape, shift, is_mirrored });
                let covering: Vec<_> =
                    shifted.map(|it| (it, it.coverage(noted_values, bounds))).collect();
                // A wrong table can look better shifted, but some of it then falls off the edge.
                let most = covering.iter().map(|&(_, coverage)| coverage).max();
                layouts
                    .extend(covering.into_iter().filter(|&(_, coverage)| Some(coverage) == most));
            }
        }
        layouts
    }

    /// Two keys in a row as they are, and transposed.
    pub fn pairs_from(first: usize) -> [IndexLayout; 2] {
        [Shape::Pair(first, first + 1), Shape::Pair(first + 1, first)].map(|shape| IndexLayout {
            shape,
            shift: (0, 0),
            is_mirrored: false,
        })
    }

    /// The same for a solution that counts from 0 where the problem counts from 1.
    pub fn counted_from_zero(self) -> IndexLayout {
        IndexLayout { shift: (-1, -1), ..self }
    }

    /// One key that counts along each row in turn.
    pub fn flat(position: usize) -> IndexLayout {
        IndexLayout { shape: Shape::RowByRow(position), shift: (0, 0), is_mirrored: false }
    }

    /// The point that some keys stand for, which may lie outside the bounds.
    pub fn point(self, keys: &[i64], [rows, cols]: &Bounds) -> Option<Point> {
        let (down, across) = self.shift;
        // A flat table has its border on both sides.
        let split = |position: usize, side: &Range<i64>, border: i64| {
            let (key, stride) = (keys.get(position)?, side.end + 2 * border.max(0));
            Some((key.checked_div(stride)?, key.checked_rem(stride)?))
        };
        let (row, col) = match self.shape {
            Shape::Pair(row, col) => (*keys.get(row)?, *keys.get(col)?),
            Shape::RowByRow(position) => split(position, cols, across)?,
            Shape::ColumnByColumn(position) => {
                split(position, rows, down).map(|(col, row)| (row, col))?
            }
        };
        let (row, col) = (row.checked_sub(down)?, col.checked_sub(across)?);
        Some((row, if self.is_mirrored { (cols.end - 1).checked_sub(col)? } else { col }))
    }

    /// The same as an index, row by row, if it lies within the bounds.
    pub fn index(self, keys: &[i64], bounds: &Bounds) -> Option<usize> {
        let ((row, col), [rows, cols]) = (self.point(keys, bounds)?, bounds);
        let is_inside = rows.contains(&row) && cols.contains(&col);
        if is_inside {
            Some(((row - rows.start) * (cols.end - cols.start) + col - cols.start) as usize)
        } else {
            None
        }
    }

    /// How many of the points within the bounds the noted values touch.
    pub fn coverage(self, noted_values: &[&NotedValue], bounds: &Bounds) -> usize {
        let mut is_touched = vec![false; area(bounds)];
        for noted in noted_values {
            if let Some(index) = self.index(&noted.keys, bounds) {
                is_touched[index] = true;
            }
        }
        is_touched.into_iter().filter(|&touched| touched).count()
    }

    pub fn uses(self, position: usize) -> bool {
        match self.shape {
            Shape::Pair(row, col) => position == row || position == col,
            Shape::RowByRow(only) | Shape::ColumnByColumn(only) => position == only,
        }
    }

    pub fn is_flat(self) -> bool {
        !matches!(self.shape, Shape::Pair(..))
    }
}

pub fn area([rows, cols]: &Bounds) -> usize {
    rows.clone().count() * cols.clone().count()
}
