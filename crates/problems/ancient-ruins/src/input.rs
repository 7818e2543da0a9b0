use std::fmt;
use std::ops::RangeInclusive;

use gridkit::Grid;
use problemkit::{Error, Scanner, nth_cell, outside_contest};

use crate::Answer;

pub(crate) const SIDE: usize = 5;
pub(crate) const SMALLEST_RELIC: usize = 3;
pub(crate) const PIECES: RangeInclusive<u8> = 1..=7;
pub(crate) const CONTEST_TURNS: RangeInclusive<usize> = 1..=10;
pub(crate) const CONTEST_WALL: RangeInclusive<usize> = 10..=300;
const MOST_TURNS: u32 = 100_000;
const LONGEST_WALL: u32 = 1_000_000;

/// A board, a wall and a number of turns. It displays in the official layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) turns: u32,
    pub(crate) board: Grid<u8>,
    pub(crate) wall: Vec<u8>,
}

impl Input {
    pub(crate) fn read(scanner: &mut Scanner<'_>) -> Result<Self, Error> {
        let turns = scanner.number(0..=MOST_TURNS, || "the number of turns K".into())?;
        let length = scanner.number(0..=LONGEST_WALL, || "the wall's length M".into())?;
        let board = scanner.digits(SIDE * SIDE, PIECES, |index| {
            format!("the piece at {}", nth_cell(index, SIDE))
        })?;
        let wall = scanner.digits(length as usize, PIECES, |index| {
            format!("wall piece {} of {length}", index + 1)
        })?;
        Ok(Self { turns, board: Grid::from_vec(SIDE, SIDE, board), wall })
    }

    pub(crate) fn violations(&self, answer: &Answer) -> Vec<String> {
        let relic = self.board.regions(SMALLEST_RELIC).first().map(|relic| {
            format!("the first board holds a relic at {}, but the contest's never does", relic[0])
        });
        let dead_start = (self.turns > 0 && answer.turn_values.is_empty())
            .then(|| "the first turn finds no relic, but in the contest it always does".to_owned());
        let turns = outside_contest("K", self.turns as usize, &CONTEST_TURNS);
        let wall = outside_contest("M", self.wall.len(), &CONTEST_WALL);
        [turns, wall, relic, dead_start].into_iter().flatten().collect()
    }

    /// The error for a refill in `turn` that the wall cannot cover.
    pub(crate) fn wall_runs_out(&self, turn: u32) -> Error {
        Error::new(format!(
            "the wall runs out in turn {turn}: M is {}, but must cover every refill",
            self.wall.len()
        ))
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wall: Vec<String> = self.wall.iter().map(u8::to_string).collect();
        writeln!(f, "{} {}\n{}{}", self.turns, self.wall.len(), self.board, wall.join(" "))
    }
}
