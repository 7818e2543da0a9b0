//! The clouds are a mask over a flat board with a dry border, so each rule works on many cells at
//! a time.
//!
//! A cell starts with at most 10,000 and gains at most 5 in each of 10,000 turns, so 16 bits hold
//! it. The sums wrap only because checks for overflow would keep them from becoming vector code.

use gridkit::{Bordered, Pos};

use crate::input::{Answer, Input};
use crate::model::{ENOUGH, first_clouds};

pub(crate) fn solve(input: &Input) -> Answer {
    let side = input.water.rows();
    let board = Bordered::new(side, side, 1);
    let [mut water, mut clouds, mut wet, mut has_water] = [(); 4].map(|()| vec![0; board.area()]);
    input.water.iter().for_each(|(cell, &amount)| water[board.index(cell)] = amount as u16);
    first_clouds(side).for_each(|cell| clouds[board.index(cell)] = 1);

    let width = board.width();
    let (first, inner) = (board.index(Pos::new(0, 0)), side * width - 2);
    for &(dir, distance) in &input.moves {
        let shift = input.water.wrapped(Pos::new(0, 0).steps(dir, distance));
        let landing_rows = (shift.row as usize..side).chain(0..shift.row as usize);
        for (from, row) in clouds[first..].chunks(width).zip(landing_rows) {
            let (wrapping, staying) =
                wet[first + row * width..][..side].split_at_mut(shift.col as usize);
            staying.copy_from_slice(&from[..staying.len()]);
            wrapping.copy_from_slice(&from[staying.len()..side]);
        }
        for ((has_water, &amount), &rain) in has_water.iter_mut().zip(&water).zip(&wet) {
            *has_water = u16::from(amount | rain > 0);
        }
        let corners = [0, 2, 2 * width, 2 * width + 2].map(|start| &has_water[start..][..inner]);
        let (water, clouds) = (&mut water[first..][..inner], &mut clouds[first..][..inner]);
        let wet = &wet[first..][..inner];
        for at in 0..inner {
            let gain = corners.iter().fold(1, |gain, corner| corner[at].wrapping_add(gain));
            let forms = u16::from(water[at] >= ENOUGH as u16) & !wet[at];
            water[at] = water[at].wrapping_add(gain.wrapping_mul(wet[at])).wrapping_sub(2 * forms);
            clouds[at] = forms;
        }
    }
    Answer { total: water.into_iter().map(u32::from).sum() }
}
