//! When work came in, and whether that was late.

use std::fmt;
use std::str::FromStr;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

/// A minute on the LMS's own clock, which gives no zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Moment(DateTime);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timing {
    pub handed_in: Option<Moment>,
    /// By the LMS itself.
    pub is_flagged_late: bool,
    /// Whether the LMS gives no times, so that work without its flag is on time.
    pub has_only_flag: bool,
}

/// `[late]` in `assignment.toml`
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct LateRule {
    /// Of the exercise's points, for each day begun.
    pub percent_per_day: f64,
}

/// What becomes of late work.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LateWork {
    /// The class has no deadline and no rule, so the newest attempt counts.
    NoDeadline,
    /// There is a deadline and no rule, so late work does not count yet.
    Undecided,
    Penalised(LateRule),
}

/// When one student's work is due.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Deadline {
    #[default]
    None,
    Class(Moment),
    Own(Moment),
    /// They have one of their own, in a form that is not understood.
    Unreadable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lateness {
    OnTime,
    Minutes(u64),
    /// The LMS calls it late, but not by how much.
    Flagged,
    Unknown,
}

impl Moment {
    pub(crate) fn new([year, month, day, hour, minute]: [u32; 5]) -> Option<Moment> {
        let [month, day, hour, minute] = [month, day, hour, minute].map(|it| i8::try_from(it).ok());
        let year = i16::try_from(year).ok().filter(|&year| year >= 1970)?;
        DateTime::new(year, month?, day?, hour?, minute?, 0, 0).ok().map(Moment)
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
        self.0.strftime("%Y-%m-%d %H:%M").fmt(formatter)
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
    /// The due minute is on time.
    pub fn lateness(self, deadline: Deadline) -> Lateness {
        match (self.handed_in, deadline) {
            (Some(at), Deadline::Class(due) | Deadline::Own(due)) if at > due => {
                Lateness::Minutes(at.0.duration_since(due.0).as_mins().unsigned_abs())
            }
            // The LMS's flag is about its own deadline, and the instructor may allow more time.
            (Some(_), Deadline::Class(_) | Deadline::Own(_)) => Lateness::OnTime,
            (None, Deadline::Own(_)) if self.is_flagged_late => Lateness::Unknown,
            _ if self.is_flagged_late => Lateness::Flagged,
            (_, Deadline::None) => Lateness::OnTime,
            _ if self.has_only_flag => Lateness::OnTime,
            _ => Lateness::Unknown,
        }
    }
}

impl Lateness {
    pub fn is_late(self) -> bool {
        matches!(self, Lateness::Minutes(_) | Lateness::Flagged)
    }

    /// None have begun where the time is not known.
    pub fn days_begun(self) -> u64 {
        if let Lateness::Minutes(late) = self { late.div_ceil(24 * 60) } else { 0 }
    }
}

/// As in the `late` column: empty, `1 d 2 h 5 min`, `yes` or `unknown`.
impl fmt::Display for Lateness {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let late = match self {
            Lateness::OnTime => return Ok(()),
            Lateness::Flagged => return formatter.write_str("yes"),
            Lateness::Unknown => return formatter.write_str("unknown"),
            Lateness::Minutes(late) => late,
        };
        let mut parts = Vec::new();
        for (amount, unit) in [(late / 60 / 24, "d"), (late / 60 % 24, "h"), (late % 60, "min")] {
            if amount > 0 {
                parts.push(format!("{amount} {unit}"));
            }
        }
        formatter.write_str(&parts.join(" "))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("2026-10-05 23:59", "2026-10-05-23-59-59", "", 0)]
    #[case("2026-10-05", "2026-10-06-00-00-00", "1 min", 1)]
    #[case("2026-12-31T22:00", "2027-01-02-00-05-00", "1 d 2 h 5 min", 2)]
    #[case("2028-02-28 12:00", "2028-03-01-12-00-00", "2 d", 2)]
    fn lateness_is_counted(
        #[case] due: &str,
        #[case] at: &str,
        #[case] shown: &str,
        #[case] days: u64,
    ) {
        let timing = Timing { handed_in: Some(at.parse().unwrap()), ..Timing::default() };
        let lateness = timing.lateness(Deadline::Class(due.parse().unwrap()));
        assert_eq!((lateness.to_string().as_str(), lateness.days_begun()), (shown, days));
    }

    #[rstest]
    fn a_doubtful_date_is_refused(
        #[values("05-10-2026", "10/5/26", "2026-02-30", "2026-10-05 11:59 PM", "")] date: &str,
    ) {
        assert!(date.parse::<Moment>().is_err());
    }
}
