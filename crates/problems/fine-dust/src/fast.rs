//! The model's rules on flat arrays, so that the compiler spreads many cells at a time.

use gridkit::Bordered;
use problemkit::Model;

use crate::input::{Answer, Input};
use crate::model::Room;

pub(crate) fn solve(input: &Input) -> Answer {
    let room = Room::new(input);
    // A border of closed cells saves every test for a wall.
    let board = Bordered::new(room.dust.rows(), room.dust.cols(), 1);
    let (width, size) = (board.width(), board.area());
    let (mut dust, mut shares) = (vec![0_u32; size], vec![0_u32; size]);
    // `mask` is all ones on an open cell, and `sides` counts its open neighbours.
    let (mut mask, mut sides) = (vec![0_u32; size], vec![0_u32; size]);
    for (cell, &amount) in room.dust.iter().filter(|&(cell, _)| room.is_open(cell)) {
        let open = room.dust.neighbours(cell).filter(|&next| room.is_open(next)).count();
        let at = board.index(cell);
        (dust[at], mask[at], sides[at]) = (amount as u32, u32::MAX, open as u32);
    }

    let inner = size - 2 * width;
    for _ in 0..room.seconds {
        for (share, amount) in shares.iter_mut().zip(&dust) {
            *share = amount / 5;
        }
        let [up, left, own, right, down] =
            [0, width - 1, width, width + 1, 2 * width].map(|start| &shares[start..][..inner]);
        let (mask, sides) = (&mask[width..][..inner], &sides[width..][..inner]);
        for (at, amount) in dust[width..][..inner].iter_mut().enumerate() {
            // Checks for overflow would keep this from becoming vector code. The model has them.
            let gain =
                [up, left, right, down].iter().fold(0, |sum, from| from[at].wrapping_add(sum));
            *amount =
                amount.wrapping_add(gain & mask[at]).wrapping_sub(own[at].wrapping_mul(sides[at]));
        }
        for cells in room.loops.iter() {
            cells
                .iter()
                .fold(0, |carried, &cell| std::mem::replace(&mut dust[board.index(cell)], carried));
        }
    }
    Answer { dust: dust.iter().sum::<u32>() as i32 }
}
