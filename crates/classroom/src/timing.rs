//! When work came in, and whether that was late.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A minute on the LMS's own clock, which gives no zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Moment {
    year: u32,
    month: u32,
    day: u32,
    hour: u32,
    minute: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timing {
    pub handed_in: Option<Moment>,
    /// By the LMS itself.
    pub is_flagged_late: bool,
}

impl Moment {
    pub(crate) fn new([year, month, day, hour, minute]: [u32; 5]) -> Option<Moment> {
        let is_real = (1970..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&day)
            && hour < 24
            && minute < 60;
        is_real.then_some(Moment { year, month, day, hour, minute })
    }

    /// Since 1970.
    fn minutes(self) -> u64 {
        let mut days = self.day - 1;
        for year in 1970..=self.year {
            let whole_months = if year < self.year { 12 } else { self.month - 1 };
            days += (1..=whole_months).map(|month| days_in(year, month)).sum::<u32>();
        }
        (u64::from(days) * 24 + u64::from(self.hour)) * 60 + u64::from(self.minute)
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && !year.is_multiple_of(100) || year.is_multiple_of(400);
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl FromStr for Moment {
    type Err = String;

    /// A date alone is the end of that day.
    fn from_str(text: &str) -> Result<Moment, String> {
        let fields = text.trim().split(['-', ' ', 'T', ':']).map(|field| field.parse().ok());
        let moment = match fields.collect::<Option<Vec<u32>>>().as_deref() {
            Some(&[year, month, day]) => Moment::new([year, month, day, 23, 59]),
            Some(&[year, month, day, hour, minute] | &[year, month, day, hour, minute, _]) => {
                Moment::new([year, month, day, hour, minute])
            }
            _ => None,
        };
        moment.ok_or_else(|| "write a real date and a 24-hour time, as \"2026-10-05 23:59\"".into())
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Moment { year, month, day, hour, minute } = self;
        write!(formatter, "{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
    }
}

impl TryFrom<String> for Moment {
    type Error = String;

    fn try_from(text: String) -> Result<Moment, String> {
        text.parse()
    }
}

impl From<Moment> for String {
    fn from(moment: Moment) -> String {
        moment.to_string()
    }
}

impl Timing {
    /// As in `1 d 2 h 5 min`, or `yes` where only the LMS's flag tells. The due minute is on time.
    pub fn lateness(self, due: Option<Moment>) -> Option<String> {
        match self.handed_in.zip(due).map(|(at, due)| at.minutes().saturating_sub(due.minutes())) {
            None | Some(0) => self.is_flagged_late.then(|| "yes".to_owned()),
            Some(late) => {
                let parts = [(late / 60 / 24, "d"), (late / 60 % 24, "h"), (late % 60, "min")];
                let shown = parts.iter().filter(|(amount, _)| *amount > 0);
                Some(
                    Vec::from_iter(shown.map(|(amount, unit)| format!("{amount} {unit}")))
                        .join(" "),
                )
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("2026-10-05 23:59", "2026-10-05-23-59-59", None)]
    #[case("2026-10-05", "2026-10-06-00-00-00", Some("1 min"))]
    #[case("2026-12-31T22:00", "2027-01-02-00-05-00", Some("1 d 2 h 5 min"))]
    #[case("2028-02-28 12:00", "2028-03-01-12-00-00", Some("2 d"))]
    fn lateness_is_counted(#[case] due: &str, #[case] at: &str, #[case] late: Option<&str>) {
        let timing = Timing { handed_in: Some(at.parse().unwrap()), is_flagged_late: false };
        assert_eq!(timing.lateness(Some(due.parse().unwrap())).as_deref(), late);
    }

    #[rstest]
    fn a_doubtful_date_is_refused(
        #[values("05-10-2026", "10/5/26", "2026-02-30", "2026-10-05 11:59 PM", "")] date: &str,
    ) {
        assert!(date.parse::<Moment>().is_err());
    }
}
