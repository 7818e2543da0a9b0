//! A table says where a marble stops from each cell, so a tilt is two look-ups. A bit for each
//! pair of cells says whether the marbles have lain there.

use crate::input::{Answer, Input};
use crate::model::MOST_TILTS;

/// A larger board is left to the model.
const CELLS: usize = u128::BITS as usize;

pub(crate) fn solve(Input { cells }: &Input) -> Option<Answer> {
    let (letters, cols) = (cells.as_slice(), cells.cols() as isize);
    if letters.len() > CELLS {
        return None;
    }
    let find = |letter| letters.iter().position(|&found| found == letter).map(|at| at as u8);
    let (hole, ways) = (find('O')?, [-cols, cols, -1, 1]);
    let stops = ways.map(|step| stops(letters, step));
    let (mut queue, mut done, mut seen) = (Vec::with_capacity(CELLS), 0, [0_u128; CELLS]);
    queue.push((find('R')?, find('B')?, 0));
    while let Some(&(red, blue, tilts)) = queue.get(done).filter(|state| state.2 < MOST_TILTS) {
        done += 1;
        for (stop, step) in stops.iter().zip(ways) {
            let (mut new_red, mut new_blue) = (stop[usize::from(red)], stop[usize::from(blue)]);
            if new_blue == hole {
                continue;
            }
            if new_red == hole {
                return Some(Answer { tilts: Some(tilts + 1) });
            }
            if new_red == new_blue {
                let behind = if (red < blue) == (step > 0) { &mut new_red } else { &mut new_blue };
                *behind = (isize::from(*behind) - step) as u8;
            }
            let seen = &mut seen[usize::from(new_red)];
            if *seen >> new_blue & 1 == 0 {
                *seen |= 1 << new_blue;
                queue.push((new_red, new_blue, tilts + 1));
            }
        }
    }
    Some(Answer { tilts: None })
}

/// Where a lone marble ends from each cell, if it rolls by `step` places in reading order.
fn stops(letters: &[char], step: isize) -> [u8; CELLS] {
    let (mut stops, last) = ([0; CELLS], letters.len() - 1);
    let margin = step.unsigned_abs();
    // The cell ahead comes first. The cells that are left out are walls.
    for count in margin..=last {
        let at = if step < 0 { count } else { last - count };
        let ahead = at.wrapping_add_signed(step);
        let stays = letters[at] == 'O' || letters[ahead] == '#';
        stops[at] = if stays { at as u8 } else { stops[ahead] };
    }
    stops
}
