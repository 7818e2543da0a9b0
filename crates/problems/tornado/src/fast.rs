//! A margin catches the sand that leaves, so each leg of the spiral is a loop over fixed offsets.

use gridkit::{Bordered, Dir4, Pos};

use crate::input::{Answer, Input};
use crate::model::{SHARES, share};

/// No sand flies farther than this.
const MARGIN: usize = 2;

pub(crate) fn solve(input: &Input) -> Answer {
    let side = input.sand.rows();
    let board = Bordered::new(side, side, MARGIN);
    let mut sand = vec![0; board.area()];
    for (row, amounts) in board.rows_mut(&mut sand).zip(input.sand.as_slice().chunks(side)) {
        row.copy_from_slice(amounts);
    }

    let (mut at, mut dir) = (board.area() / 2, Dir4::Left);
    // The last leg is cut short, and ends in the corner.
    for length in (0..2 * side - 1).map(|leg| (leg / 2 + 1).min(side - 1)) {
        let offset = |ahead, aside| {
            board.stride(Pos::default().steps(dir, ahead).steps(dir.turned_anticlockwise(), aside))
        };
        let (step, targets) = (offset(1, 0), SHARES.map(|(ahead, aside, _)| offset(ahead, aside)));
        for _ in 0..length {
            at = at.wrapping_add_signed(step);
            let lifted = std::mem::take(&mut sand[at]);
            let mut rest = lifted;
            for (&target, &(_, _, percent)) in targets.iter().zip(&SHARES) {
                sand[at.wrapping_add_signed(target)] += share(lifted, percent);
                rest -= share(lifted, percent);
            }
            sand[at.wrapping_add_signed(step)] += rest;
        }
        dir = dir.turned_anticlockwise();
    }

    let in_margin = |(row, amounts): (usize, &[u32])| {
        let inside = if (MARGIN..MARGIN + side).contains(&row) { side } else { 0 };
        amounts[..MARGIN].iter().chain(&amounts[MARGIN + inside..]).sum::<u32>()
    };
    Answer { outside: sand.chunks(board.width()).enumerate().map(in_margin).map(u64::from).sum() }
}
