use std::fmt;
use std::ops::RangeInclusive;

use gridkit::{Grid, Pos};
use problemkit::{Error, Scanner, nth_cell, outside_contest};

pub(crate) const ROAD: u8 = 0;
pub(crate) const BLOCKED: u8 = 1;
pub(crate) const CONTEST_SIDE: RangeInclusive<usize> = 4..=50;
pub(crate) const CONTEST_WARRIORS: RangeInclusive<usize> = 0..=300;
const LARGEST_SIDE: u32 = 1_000;
const MOST_WARRIORS: u32 = 30_000;

/// A town with its house, park and warriors. It displays in the official layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// A square of [`ROAD`] and [`BLOCKED`].
    pub(crate) town: Grid<u8>,
    pub(crate) house: Pos,
    pub(crate) park: Pos,
    pub(crate) warriors: Vec<Pos>,
}

impl Input {
    pub(crate) fn read(scanner: &mut Scanner<'_>) -> Result<Self, Error> {
        let side = scanner.number(2..=LARGEST_SIDE, || "the town's side N".into())? as usize;
        let count = scanner.number(0..=MOST_WARRIORS, || "the number of warriors M".into())?;
        let house_mark = scanner.mark();
        let house = read_cell(scanner, side, || "the house".into())?;
        let park_mark = scanner.mark();
        let park = read_cell(scanner, side, || "the park".into())?;
        if house == park {
            let message = format!("the park is at {park}, but must not be on the house");
            return Err(scanner.error_at(park_mark, message));
        }
        let mut warriors = Vec::with_capacity(count as usize);
        for number in 1..=count {
            warriors.push(read_cell(scanner, side, || format!("warrior {number}"))?);
        }
        let cells = scanner.digits(side * side, ROAD..=BLOCKED, |index| {
            format!("map cell {}", nth_cell(index, side))
        })?;
        let town = Grid::from_vec(side, side, cells);
        for (name, cell, mark) in [("house", house, house_mark), ("park", park, park_mark)] {
            if town[cell] != ROAD {
                let message = format!(
                    "the {name} is at {cell}, where the map has 1, but must be on a road (0)"
                );
                return Err(scanner.error_at(mark, message));
            }
        }
        Ok(Self { town, house, park, warriors })
    }

    pub(crate) fn side(&self) -> usize {
        self.town.rows()
    }

    pub(crate) fn is_road(&self, cell: Pos) -> bool {
        self.town.get(cell) == Some(&ROAD)
    }

    pub(crate) fn violations(&self) -> Vec<String> {
        let side = outside_contest("N", self.side(), &CONTEST_SIDE);
        let count = outside_contest("M", self.warriors.len(), &CONTEST_WARRIORS);
        let at_home =
            self.warriors.iter().position(|&warrior| warrior == self.house).map(|index| {
                format!("warrior {} starts on the house, but in the contest none does", index + 1)
            });
        [side, count, at_home].into_iter().flatten().collect()
    }
}

fn read_cell(
    scanner: &mut Scanner<'_>,
    side: usize,
    owner: impl Fn() -> String,
) -> Result<Pos, Error> {
    let last = side as u32 - 1;
    let row = scanner.number(0..=last, || format!("{}'s row", owner()))?;
    let col = scanner.number(0..=last, || format!("{}'s column", owner()))?;
    Ok(Pos::new(row as i32, col as i32))
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |cells: &[Pos]| {
            let pairs = cells.iter().map(|cell| format!("{} {}", cell.row, cell.col));
            pairs.collect::<Vec<_>>().join(" ")
        };
        writeln!(f, "{} {}", self.side(), self.warriors.len())?;
        write!(f, "{}\n{}\n{}", line(&[self.house, self.park]), line(&self.warriors), self.town)
    }
}
