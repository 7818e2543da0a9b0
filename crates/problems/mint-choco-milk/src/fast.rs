//! The model, with a quicker lunch: groups are numbered and never listed, and the leaders are
//! ordered as plain numbers.

use std::iter::zip;

use gridkit::Pos;
use problemkit::Model;

use crate::input::{Answer, Input};
use crate::model::{Classroom, Leader};

pub(crate) fn solve(input: &Input) -> Answer {
    let mut room = Classroom::new(input);
    for _ in 0..room.days {
        for cell in lunch(&mut room) {
            let leader = Leader { cell, food: room.foods[cell] };
            let Some(mut sermon) = room.set_out(leader) else { continue };
            while sermon.zeal > 0
                && let Some(listener) = room.seek(sermon)
            {
                sermon.cell = listener.cell;
                if !listener.is_won_over {
                    room.mix(sermon);
                    break;
                }
                sermon.zeal = room.convert(sermon);
            }
        }
        room.add_up();
        room.end_day();
    }
    room.output()
}

/// Rules 1 to 4. It returns the leaders' cells in the order in which they preach.
fn lunch(room: &mut Classroom) -> impl Iterator<Item = Pos> + use<> {
    let (numbers, count) = room.foods.region_numbers();
    let mut groups = vec![(0, u64::MAX); count];
    for ((cell, &faith), &number) in zip(room.faith.iter(), numbers.as_slice()) {
        let (size, leader) = &mut groups[number];
        *size += 1;
        *leader = rank(faith, cell).min(*leader);
    }
    // Everybody offers just what the morning gave them, so only the leaders' faith changes.
    let offer = |(size, leader): (u32, u64)| {
        let cell = cell_of(leader);
        room.faith[cell] += size;
        u64::from(room.foods[cell].count_ones()) << 48 | rank(room.faith[cell], cell)
    };
    let mut leaders: Vec<u64> = groups.into_iter().map(offer).collect();
    leaders.sort_unstable();
    leaders.into_iter().map(cell_of)
}

/// It takes 48 bits, and is less for more faith, and then for an earlier cell.
fn rank(faith: u32, cell: Pos) -> u64 {
    u64::from(!faith) << 16 | (cell.row as u64) << 8 | cell.col as u64
}

fn cell_of(rank: u64) -> Pos {
    Pos::new(i32::from((rank >> 8) as u8), i32::from(rank as u8))
}
