//! A number of points, exact to two decimal places.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Sub};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    hundredths: i64,
}

impl Points {
    pub const ZERO: Points = Points { hundredths: 0 };

    pub fn whole(points: u32) -> Points {
        Points::share(points, 1, 1)
    }

    /// `part / whole` of `max`, rounded down.
    pub fn share(max: u32, part: u32, whole: u32) -> Points {
        Points { hundredths: 100 * i64::from(max) * i64::from(part) / i64::from(whole) }
    }

    /// Rounded down.
    pub fn percent_of(self, max: u32) -> u32 {
        (self.hundredths / i64::from(max)) as u32
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> f64 {
        points.hundredths as f64 / 100.0
    }
}

impl Add for Points {
    type Output = Points;

    fn add(self, other: Points) -> Points {
        Points { hundredths: self.hundredths + other.hundredths }
    }
}

impl Sub for Points {
    type Output = Points;

    fn sub(self, other: Points) -> Points {
        Points { hundredths: self.hundredths - other.hundredths }
    }
}

impl Sum for Points {
    fn sum<All: Iterator<Item = Points>>(all: All) -> Points {
        all.fold(Points::ZERO, Add::add)
    }
}

/// As `92` or `4.6`.
impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        f64::from(*self).fmt(formatter)
    }
}

/// A whole number has no decimal point, for the scripts that read it as an integer.
impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.hundredths % 100 == 0 {
            serializer.serialize_i64(self.hundredths / 100)
        } else {
            serializer.serialize_f64((*self).into())
        }
    }
}

impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Points, D::Error> {
        Ok(Points { hundredths: (f64::deserialize(deserializer)? * 100.0).round() as i64 })
    }
}
