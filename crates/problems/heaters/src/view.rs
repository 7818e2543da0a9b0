//! A room as frames. Turn 0 works out the wind, and each later turn is a round.

use std::collections::{BTreeMap, BTreeSet};

use gridkit::{Dir4, Pos};
use problemkit::trace::{Board, Piece};
use problemkit::{Canvas, Model, Moment, View};

use crate::input::kinds;
use crate::model::{Call, Fan, Room};
use crate::words::{Step, kind, text};

/// A caption names at most this many walls.
const MOST_NAMED: usize = 2;

impl View for Room {
    fn board(&self) -> Board {
        Board::new(self.wind.rows(), self.wind.cols())
            .with_ground(kinds(self.edition)[1], self.test_cells.iter().copied())
    }

    fn draw(now: &Moment<'_, Self>, canvas: &mut Canvas) {
        let (before, after, room) = (&now.before.temperatures, &now.after.temperatures, now.after);
        let [name, tested, amount] = kinds(room.edition).map(|kind| kind.name);
        let (goal, rounds) = (room.goal, now.turn);
        let is_warm = room.last_round.is_some();
        let count = after.positions().filter(|&cell| before[cell] != after[cell]).count();
        match *now.call {
            Call::Start => canvas.say(text::Start { tested, amount, goal }),
            Call::Walls => {}
            Call::Spread { heater: cell, ahead: dir, result: ref fan } => {
                canvas.say(text::Spreads { heater: name, cell, dir, count: fan.len() });
                canvas.layer_at(kind::WIND, fan.iter().copied());
                draw_shelter(canvas, room, fan, dir);
                return draw_furniture(canvas, room, Some(cell));
            }
            Call::Sum { .. } if room.heaters.len() == 1 => {}
            Call::Sum { .. } => canvas.say(text::Sums { count: room.heaters.len(), heater: name }),
            Call::Blow => canvas.say(text::BLOWS),
            Call::Mix => {
                canvas.say(text::Mixes { count });
                let would_mix = |&(cell, other): &(Pos, Pos)| {
                    before.get(other).is_some_and(|&it| before[cell].abs_diff(it) >= 4)
                        && !room.neighbours.contains(&(cell, other))
                };
                let walls = room.walls.iter().map(|&(cell, side)| (cell, cell.step(side)));
                for (cell, other) in walls.filter(would_mix).take(MOST_NAMED) {
                    canvas.say(text::WallStopsFlow { cell, other });
                }
            }
            Call::Cool => canvas.say(text::Cools { count }),
            Call::Check { .. } => {
                if let Some(&cell) = room.test_cells.iter().min_by_key(|&&cell| after[cell]) {
                    canvas.say(text::Lowest { tested, amount, lowest: after[cell], cell, goal });
                }
                canvas.say(if is_warm { text::ENDS } else { text::IS_NOT_ENOUGH });
            }
            Call::Print if is_warm => canvas.say(text::Took { rounds }),
            Call::Print => canvas.say(text::GivesUp { rounds }),
        }
        if now.step == Step::Print {
            canvas.print(room.output());
        }
        match now.step {
            Step::Sum => canvas.layer(kind::WIND, &room.wind),
            _ => canvas.layer(kinds(room.edition)[2], after),
        }
        draw_furniture(canvas, room, None);
    }
}

/// Marks the cells next to `fan` that only a wall keeps the wind from, and names those walls.
fn draw_shelter(canvas: &mut Canvas, room: &Room, fan: &Fan, ahead: Dir4) {
    let diagonals =
        [ahead.turned_anticlockwise(), ahead.turned_clockwise()].map(|side| room.legs(side, ahead));
    let mut sheltered: BTreeMap<[Pos; 2], BTreeSet<Pos>> = BTreeMap::new();
    for &(start, _) in fan.iter().filter(|&&(_, strength)| strength > 1) {
        for way in [&[ahead][..], &diagonals[0], &diagonals[1]] {
            let (mut cell, mut wall) = (start, None);
            for &dir in way {
                let next = cell.step(dir);
                if room.blocked.get(cell).is_some_and(|sides| sides[dir as usize]) {
                    wall.get_or_insert([cell.min(next), cell.max(next)]);
                }
                cell = next;
            }
            let is_missed = room.wind.contains(cell) && fan.iter().all(|&(it, _)| it != cell);
            if let Some(wall) = wall.filter(|_| is_missed) {
                sheltered.entry(wall).or_default().insert(cell);
            }
        }
    }
    for (&[cell, other], cells) in sheltered.iter().take(MOST_NAMED) {
        canvas.say(text::WallStopsWind { cell, other, cells: Vec::from_iter(cells) });
    }
    if sheltered.len() > MOST_NAMED {
        canvas.say(text::MoreWalls { count: sheltered.len() - MOST_NAMED });
    }
    canvas.mark(kind::SHELTERED, sheltered.into_values().flatten());
}

fn draw_furniture(canvas: &mut Canvas, room: &Room, blowing: Option<Pos>) {
    canvas.mark_edges(kind::WALL, room.walls.iter().copied());
    for &(cell, dir) in room.heaters.iter() {
        let kind = if blowing == Some(cell) { kind::BLOWING } else { kinds(room.edition)[0] };
        canvas.pieces.push(Piece::new(kind, cell).facing(dir));
    }
}
