//! A gear is one byte, with a bit for each tooth, and nothing branches on which gears turn.

use std::array;

use crate::input::{Answer, GEARS, Input, Order, TEETH};
use crate::model::{LEFT_TOOTH, POINTS, RIGHT_TOOTH};

pub(crate) fn solve(Input { poles, orders }: &Input) -> Answer {
    let mut gears: [u8; GEARS] = array::from_fn(|gear| {
        let teeth = poles.as_slice()[gear * TEETH..][..TEETH].iter();
        teeth.rfold(0, |bits, &pole| bits << 1 | u8::from(pole == '1'))
    });
    for &Order { gear: driver, spin } in orders {
        // Gears that turn together get the same number.
        let mut trains = [0; GEARS];
        for gear in 1..GEARS {
            let is_alike = (gears[gear - 1] >> RIGHT_TOOTH ^ gears[gear] >> LEFT_TOOTH) & 1 == 0;
            trains[gear] = trains[gear - 1] + u8::from(is_alike);
        }
        for (gear, teeth) in gears.iter_mut().enumerate() {
            let own_spin = spin * (1 - 2 * ((gear ^ driver) % 2) as i32);
            *teeth =
                teeth.rotate_left((own_spin * i32::from(trains[gear] == trains[driver])) as u32);
        }
    }
    let points = gears.into_iter().zip(POINTS).map(|(teeth, points)| u32::from(teeth & 1) * points);
    Answer { score: points.sum() }
}
