//! Trips as they are typed: `(x y)(a b)`, however it is punctuated.

use crate::{SIDE, Trip};
use grids::input::{self, Position};
use problem::{Grid, InputError, Inputs};

const FORM: &str = "write two squares as (x y)(a b)";

pub fn parse(text: &str) -> Result<Inputs, InputError> {
    let mut inputs = Inputs::default();
    // A lone square may have its partner on the next line.
    let mut numbers: Vec<(i64, Position)> = Vec::new();
    for (line, characters) in input::lines(text) {
        if numbers.is_empty()
            && input::is_title(&characters, |character| character.is_ascii_digit())
        {
            inputs.notes.push(input::title_note(line, &characters));
            continue;
        }
        let mut column = 1;
        for field in characters.split(|&character| " \t()[]{}\",;|".contains(character)) {
            let place = Position::new(line, column);
            if !field.is_empty() {
                numbers.push((coordinate(&field.iter().collect::<String>(), place)?, place));
            }
            column += field.len() + 1;
        }
        let (trips, rest) = numbers.as_chunks::<4>();
        inputs
            .grids
            .extend(trips.iter().map(|trip| Trip::new(trip.map(|(number, _)| number)).grid()));
        if let Some((_, place)) = rest.last()
            && (rest.len() != 2 || !trips.is_empty())
        {
            return Err(place.error(format!(
                "this input has {}, but needs 4; {FORM}",
                text::count(numbers.len(), "number")
            )));
        }
        numbers = rest.to_vec();
    }
    match numbers.last() {
        Some((_, place)) => Err(place.error(format!("the second square is missing; {FORM}"))),
        None if inputs.grids.is_empty() => {
            Err(Position::START.error(format!("there is no input here; {FORM}")))
        }
        None => Ok(inputs),
    }
}

pub fn write(input: &Grid) -> String {
    let Trip { x, y, a, b } = Trip::of(input);
    format!("({x} {y})({a} {b})\n")
}

fn coordinate(field: &str, place: Position) -> Result<i64, InputError> {
    let shown = text::one_line(field, 20);
    match field.parse::<f64>() {
        Ok(_) if field.contains('.') => {
            Err(place.error(format!("{shown} is a decimal; coordinates are whole numbers")))
        }
        Ok(_) if !field.contains(char::is_alphabetic) => {
            let on_board = field.parse().ok().filter(|number| (1..=SIDE).contains(number));
            on_board.ok_or_else(|| {
                place.error(format!("{shown} is off the board; coordinates go from 1 to {SIDE}"))
            })
        }
        _ => Err(place.error(format!("unexpected text `{shown}`; {FORM}"))),
    }
}
