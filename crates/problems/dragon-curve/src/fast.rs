//! A row of points is one word. Curves that start in one direction are the same shape, which is
//! drawn once, grown as far as needed, and stamped on the plane a row at a time.

use gridkit::Pos;

use crate::input::{Answer, Input, SIDE, last_line};
use crate::model::{grow, points};

/// Up to this generation, a curve stays within [`REACH`] of its start.
const LAST_GENERATION: u32 = 10;
const REACH: i32 = 48;

/// It leaves to the model the curves that are older than the contest's, or that leave the grid.
pub(crate) fn solve(input: &Input) -> Option<Answer> {
    let last = last_line(input.edition);
    let mut curves = input.curves.clone();
    curves.sort_unstable_by_key(|curve| (curve.dir as u8, curve.generation));
    let mut plane = [0_u128; SIDE];
    let mut steps = Vec::with_capacity(1 << LAST_GENERATION);
    for alike in curves.chunk_by(|a, b| a.dir == b.dir) {
        let mut shape = [0_u128; 2 * REACH as usize];
        let (mut tip, mut drawn) = (Pos::new(REACH, REACH), 0);
        steps.clear();
        steps.push(alike[0].dir);
        for curve in alike {
            if curve.generation > LAST_GENERATION {
                return None;
            }
            while steps.len() < 1 << curve.generation {
                grow(&mut steps);
            }
            points(tip, &steps[drawn..]).for_each(|point| {
                shape[point.row as usize] |= 1 << point.col;
                tip = point;
            });
            drawn = steps.len();
            stamp(&mut plane[..=last as usize], &shape, curve.start - Pos::new(REACH, REACH))?;
        }
    }
    let squares = plane.windows(2).map(|rows| rows[0] & rows[1]).map(|both| both & both >> 1);
    Some(Answer { squares: squares.map(u128::count_ones).sum::<u32>() as usize, stray: None })
}

/// Adds `shape` with its top left at `corner`, or returns `None` if it leaves the square `plane`.
fn stamp(plane: &mut [u128], shape: &[u128], corner: Pos) -> Option<()> {
    let (top, mut columns) = (shape.iter().position(|&row| row != 0)?, 0);
    for (at, &row) in
        (corner.row + top as i32..).zip(shape[top..].iter().take_while(|&&row| row != 0))
    {
        *plane.get_mut(at as usize)? |= row.rotate_left(corner.col as u32);
        columns |= row;
    }
    let [left, right] =
        [columns.trailing_zeros(), columns.ilog2()].map(|col| corner.col + col as i32);
    (left >= 0 && right < plane.len() as i32).then_some(())
}
