//! A wind's front is one word, and the temperatures are a flat array, so that the compiler mixes
//! many cells at a time.
//!
//! A round adds a few hundred degrees at most. The sums wrap only because checks for overflow
//! would keep them from becoming vector code.

use gridkit::Dir4::{self, Down, Left, Right, Up};
use gridkit::Pos;
use problemkit::Model;

use crate::input::{Answer, Input};
use crate::model::Room;

pub(crate) fn solve(input: &Input) -> Answer {
    let mut room = Room::new(input);
    room.build_walls();
    for ahead in Dir4::ALL {
        add_winds(&mut room, ahead);
    }

    let (cols, wind) = (room.wind.cols(), room.wind.as_slice());
    let index = |cell: Pos| cell.row as usize * cols + cell.col as usize;
    // A mask is all ones where nothing parts a cell from the next.
    let ways = [(Right, 1), (Down, cols)].map(|(dir, stride)| {
        let mask = |cell| -i32::from(room.next_cell(cell, dir).is_some());
        (stride, room.wind.positions().map(mask).collect::<Vec<_>>())
    });
    let [mut temperatures, mut before, mut flows] = [(); 3].map(|()| vec![0; wind.len()]);
    let rounds = (1..=room.most_rounds).find(|_| {
        combine(&mut temperatures, wind, i32::wrapping_add);
        before.copy_from_slice(&temperatures);
        for (stride, masks) in &ways {
            flows.copy_from_slice(&before);
            combine(&mut flows, &before[*stride..], |own, next| own.wrapping_sub(next) / 4);
            combine(&mut flows, masks, |flow, mask| flow & mask);
            combine(&mut temperatures, &flows, i32::wrapping_sub);
            combine(&mut temperatures[*stride..], &flows, i32::wrapping_add);
        }
        for &cell in room.outer_cells.iter() {
            temperatures[index(cell)] -= i32::from(temperatures[index(cell)] > 0);
        }
        room.test_cells.iter().all(|&cell| temperatures[index(cell)] >= room.goal)
    });
    Answer { rounds, edition: input.edition }
}

/// Adds the winds of the heaters that face `ahead`.
fn add_winds(room: &mut Room, ahead: Dir4) {
    // A front lies on one line across the wind, with a bit for each place on it.
    let is_vertical = matches!(ahead, Up | Down);
    let oriented = |cell: Pos| if is_vertical { cell } else { Pos::new(cell.col, cell.row) };
    let dirs = if is_vertical { [Left, Right, ahead] } else { [Up, Down, ahead] };
    let mut open = vec![[0_u64; 3]; room.wind.rows().max(room.wind.cols())];
    for cell in room.wind.positions() {
        let Pos { row: line, col: place } = oriented(cell);
        for (bits, dir) in open[line as usize].iter_mut().zip(dirs) {
            *bits |= u64::from(room.next_cell(cell, dir).is_some()) << place;
        }
    }
    for &(heater, _) in room.heaters.iter().filter(|&&(_, dir)| dir == ahead) {
        let (mut line, mut front) = (oriented(heater).row, 1 << oriented(heater).col);
        for strength in room.strengths.clone().rev() {
            front &= open[line as usize][2];
            if front == 0 {
                break;
            }
            line += oriented(Pos::default().step(ahead)).row;
            let mut rest = front;
            while rest != 0 {
                room.wind[oriented(Pos::new(line, rest.trailing_zeros() as i32))] += strength;
                rest &= rest - 1;
            }
            let [lower, higher, _] = open[line as usize];
            front |= (front & lower) >> 1 | (front & higher) << 1;
        }
    }
}

fn combine(values: &mut [i32], others: &[i32], rule: impl Fn(i32, i32) -> i32) {
    values.iter_mut().zip(others).for_each(|(value, &other)| *value = rule(*value, other));
}
