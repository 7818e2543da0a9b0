//! The model, with a quicker push. Each row and each column has a bit for every knight who covers
//! some of it, so those in the way are the ones in both a pusher's rows and his columns.

use std::ops::BitOr;

use gridkit::{Dir4, Pos, Rectangle};
use problemkit::Model;

use crate::input::{Answer, Input, Order};
use crate::model::Duel;

/// More knights than it has bits are left to the model.
type Knights = u64;

struct Lines {
    rows: Vec<Knights>,
    cols: Vec<Knights>,
}

impl Lines {
    /// Puts a knight on the cells of `body`, or takes him off them.
    fn toggle(&mut self, knight: usize, body: Rectangle) {
        self.under(body).into_iter().flatten().for_each(|line| *line ^= 1 << knight);
    }

    fn knights_on(&mut self, body: Rectangle) -> Knights {
        let [rows, cols] = self.under(body);
        rows.iter().fold(0, BitOr::bitor) & cols.iter().fold(0, BitOr::bitor)
    }

    fn under(&mut self, Rectangle { top_left, height, width }: Rectangle) -> [&mut [Knights]; 2] {
        [
            &mut self.rows[top_left.row as usize..][..height as usize],
            &mut self.cols[top_left.col as usize..][..width as usize],
        ]
    }
}

pub(crate) fn solve(input: &Input) -> Option<Answer> {
    if input.knights.len() > Knights::BITS as usize {
        return None;
    }
    let (mut duel, side) = (Duel::new(input), input.board.rows());
    let mut lines = Lines { rows: vec![0; side], cols: vec![0; side] };
    for (knight, &(body, _)) in input.knights.iter().enumerate() {
        lines.toggle(knight, body);
    }
    let mut chain = Vec::with_capacity(input.knights.len());
    'orders: for &Order { knight, dir } in &input.orders {
        if !duel.obeys(knight) {
            continue;
        }
        chain.clear();
        let (mut waiting, mut joined): (Knights, Knights) = (1 << knight, 0);
        while waiting != 0 {
            let pusher = waiting.trailing_zeros() as usize;
            let entered = front(duel.ahead(pusher, dir), dir);
            if entered.cells().any(|cell| duel.is_wall(cell)) {
                continue 'orders;
            }
            chain.push(pusher);
            joined |= 1 << pusher;
            waiting = (waiting | lines.knights_on(entered)) & !joined;
        }
        for &knight in &chain {
            lines.toggle(knight, duel.knights[knight].body);
        }
        duel.move_chain(&chain, dir);
        duel.hurt_pushed(&chain);
        duel.remove_fallen();
        for &knight in chain.iter().filter(|&&knight| duel.obeys(knight)) {
            lines.toggle(knight, duel.knights[knight].body);
        }
    }
    Some(duel.output())
}

/// The row or column of `body` that lies furthest towards `dir`.
fn front(body: Rectangle, dir: Dir4) -> Rectangle {
    let (first, last) = (body.top_left, body.bottom_right());
    match dir {
        Dir4::Up => Rectangle { height: 1, ..body },
        Dir4::Left => Rectangle { width: 1, ..body },
        Dir4::Down => Rectangle { top_left: Pos::new(last.row, first.col), height: 1, ..body },
        Dir4::Right => Rectangle { top_left: Pos::new(first.row, last.col), width: 1, ..body },
    }
}
