//! The geometry of the sea, worked out at compile time.
//!
//! A cell is `4 * row + column`. A heading is what one step adds to a cell, modulo 16.
//! An eaten fish stays where it is, so its heading is 0.

use crate::input::{FISH, SIDE};

/// A byte for each cell, each fish or each heading: what one shuffle can look up.
pub(super) type Row = [u8; FISH];

/// The rows and columns of a step, in the order of `Dir8`, which is anticlockwise.
const STEPS: [(isize, isize); 8] =
    [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)];

/// Builds an array in a constant, where `array::from_fn` is not allowed.
macro_rules! table {
    ($blank:expr, |$index:ident| $entry:expr) => {{
        let mut table = $blank;
        let mut $index = 0;
        while $index < table.len() {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}

/// The heading of each `Dir8`.
pub(super) const HEADINGS: [u8; 8] =
    table!([0; 8], |dir| (STEPS[dir].0 * SIDE as isize + STEPS[dir].1) as u8 % FISH as u8);

/// For each cell, where a fish in it swims to.
pub(super) static SWIMS: Rows = Rows(table!([[0; FISH]; ROWS], |row| {
    table!([0; FISH], |cell| swim(row / FISH, row % FISH, cell) as u8)
}));

/// For each cell, all ones if it lies ahead of the shark, and else zero.
pub(super) static RAYS: Rows = Rows(table!([[0; FISH]; ROWS], |row| ray(row / FISH, row % FISH)));

/// A bit for each heading, by its `Dir8`. An eaten fish has none.
pub(super) const HEADING_BITS: Row = table!([0; FISH], |heading| match direction(heading) {
    Some(dir) => 1 << dir,
    None => 0,
});

/// For each cell, the bits of the headings that do not face a wall.
pub(super) const EXITS: Row = table!([0; FISH], |cell| {
    let (mut exits, mut dir) = (0, 0);
    while dir < STEPS.len() {
        exits |= (step(cell, dir).is_some() as u8) << dir;
        dir += 1;
    }
    exits
});

/// One more than is used, so that any byte is an offset in bounds and needs no check.
const ROWS: usize = FISH * FISH + 1;

/// A row for each cell of the shark and each heading.
#[repr(align(16))]
pub(super) struct Rows([Row; ROWS]);

impl Rows {
    /// `offset` is 16 times the heading.
    #[inline(always)]
    pub(super) fn get(&self, shark: u8, offset: u8) -> &Row {
        let start = usize::from(shark) % FISH * FISH * FISH + usize::from(offset);
        self.0.as_flattened()[start..].first_chunk().expect("the last row is spare")
    }
}

/// The fish in the shark's cell has just been eaten. It stays, which makes its heading 0.
const fn swim(shark: usize, heading: usize, cell: usize) -> usize {
    let Some(mut dir) = direction(heading) else { return cell };
    if cell == shark {
        return cell;
    }
    loop {
        match step(cell, dir) {
            Some(next) if next != shark => return next,
            _ => dir = (dir + 1) % STEPS.len(),
        }
    }
}

const fn ray(mut cell: usize, heading: usize) -> Row {
    let mut ray = [0; FISH];
    while let Some(dir) = direction(heading)
        && let Some(next) = step(cell, dir)
    {
        ray[next] = u8::MAX;
        cell = next;
    }
    ray
}

const fn step(cell: usize, dir: usize) -> Option<usize> {
    let row = (cell / SIDE).wrapping_add_signed(STEPS[dir].0);
    let col = (cell % SIDE).wrapping_add_signed(STEPS[dir].1);
    if row < SIDE && col < SIDE { Some(row * SIDE + col) } else { None }
}

const fn direction(heading: usize) -> Option<usize> {
    let mut dir = 0;
    while dir < HEADINGS.len() {
        if HEADINGS[dir] as usize == heading {
            return Some(dir);
        }
        dir += 1;
    }
    None
}
