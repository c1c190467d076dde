//! Finds the same change in several places, as a slip is copied with the code that holds it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::mender::change::{Change, ChangeSite, Edit, HowToTry, edited, line_around};

/// Rarer slips are not looked for in several places at once: that would fit too much.
const LEAST_LIKELIHOOD: u8 = 50;

/// Groups of changes, by their numbers. A group may need a new change, which is added.
pub fn groups(source: &str, sites: &[ChangeSite], changes: &mut Vec<Change>) -> Vec<Vec<usize>> {
    let mut by_rule: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (number, change) in changes.iter().enumerate() {
        if change.rule.likelihood >= LEAST_LIKELIHOOD {
            by_rule.entry(&change.rule.name).or_default().push(number);
        }
    }
    let mut groups = BTreeSet::new();
    for same_rule in by_rule.values().filter(|same_rule| same_rule.len() > 1) {
        let mut alike: BTreeMap<(&str, String), Vec<usize>> = BTreeMap::new();
        for &number in same_rule {
            for likeness in likenesses(source, &sites[changes[number].site], &changes[number]) {
                alike.entry(likeness).or_default().push(number);
            }
        }
        for ((how, _), group) in alike {
            // Other code may have the same shape by chance, so neighbours are tried alone too.
            if how == "shape" {
                groups.extend(group.windows(2).map(<[usize]>::to_vec));
            }
            if group.len() > 1 {
                groups.insert(group);
            }
        }
    }
    groups.iter().filter_map(|group| unnested(source, sites, changes, group)).collect()
}

/// The ways in which a change can be like another. Two are alike if they share one of these.
fn likenesses(source: &str, site: &ChangeSite, change: &Change) -> Vec<(&'static str, String)> {
    let (edit, context) = (&change.edits[0].bytes, &change.context);
    let old = &source[edit.clone()];
    let line = line_around(source, edit.start);
    // The mark tells the two sides of `a < b` apart.
    let marked = |around: &Range<usize>| {
        let at = edit.start.clamp(around.start, around.end);
        format!("{}@{}", &source[around.start..at], &source[at..around.end])
    };
    let context_shape = shape(&marked(context));
    let mut likenesses = vec![
        ("text", marked(context)),
        ("shape on a line", format!("{} {context_shape}", line.start)),
        ("shape", context_shape),
        ("word on a line", format!("{} {old}", line.start)),
        ("line", shape(&marked(&line))),
        ("word", old.to_owned()),
    ];
    // `row - 1` and `row + 1` both need to wrap.
    if change.rule.name.starts_with("wrap at") {
        let first_word = source[site.bytes.clone()].split([' ', '+', '-']).next();
        likenesses.push(("variable", first_word.unwrap_or_default().to_owned()));
    }
    likenesses
}

/// The lines that look like one of the three before them.
pub fn pasted_lines(source: &str) -> Vec<Range<usize>> {
    let (mut pasted, mut shapes, mut start) = (Vec::new(), Vec::new(), 0);
    for line in source.split_inclusive('\n') {
        let shape = shape(line).replace(|letter: char| letter.is_ascii_digit(), "");
        if shapes.iter().rev().take(3).any(|earlier| *earlier == shape) {
            pasted.push(start..start + line.len());
        }
        shapes.push(shape);
        start += line.len();
    }
    pasted
}

/// Code without its spaces, and with `_` for each name.
fn shape(code: &str) -> String {
    let mut shape = String::new();
    for letter in code.chars().filter(|letter| !letter.is_whitespace()) {
        let is_in_name = shape.ends_with('_');
        if !(letter.is_alphabetic() || letter == '_' || is_in_name && letter.is_ascii_digit()) {
            shape.push(letter);
        } else if !is_in_name {
            shape.push('_');
        }
    }
    shape
}

/// An arm runs plain code, in which no other switch works. So it must hold the edits of the
/// changes inside it too. Gives nothing if two of the changes cannot be made together.
fn unnested(
    source: &str,
    sites: &[ChangeSite],
    changes: &mut Vec<Change>,
    group: &[usize],
) -> Option<Vec<usize>> {
    let mut edits: Vec<&Edit> = group.iter().flat_map(|&number| &changes[number].edits).collect();
    edits.sort_by_key(|edit| edit.bytes.start);
    if edits.windows(2).any(|pair| pair[0].bytes.end > pair[1].bytes.start) {
        return None;
    }

    let mut outermost: Vec<usize> = Vec::new();
    let mut group = group.to_vec();
    group.sort_by_key(|&number| {
        let bytes = &sites[changes[number].site].bytes;
        (bytes.start, std::cmp::Reverse(bytes.end))
    });
    for number in group {
        let start = sites[changes[number].site].bytes.start;
        let around = outermost.pop_if(|outer| {
            let outer = &changes[*outer];
            matches!(outer.how, HowToTry::Arm(_)) && start < sites[outer.site].bytes.end
        });
        let Some(outer) = around else {
            outermost.push(number);
            continue;
        };
        let mut both = changes[outer].clone();
        both.edits.extend(changes[number].edits.clone());
        let host = sites[both.site].bytes.clone();
        if both.edits.iter().any(|edit| !edit.is_within(&host)) {
            return None;
        }
        both.how = HowToTry::Arm(edited(source, host, &both.edits));
        outermost.push(changes.len());
        changes.push(both);
    }
    Some(outermost)
}
