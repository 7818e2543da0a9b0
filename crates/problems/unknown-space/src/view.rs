//! A turn as frames. The floor is on the left, and the cube is unfolded beside it.

use gridkit::Dir4::{Down, Left, Right, Up};
use gridkit::Pos;
use problemkit::trace::{Board, Piece};
use problemkit::{Canvas, Model, Moment, Text, View};

use crate::input::{CUBE, OBSTACLE};
use crate::model::Face::{self, Floor, Side, Top};
use crate::model::{Space, Spot};
use crate::words::{Step, kind, text};

const FACES: [(Face, Text); 6] = [
    (Floor, text::FLOOR),
    (Top, text::TOP),
    (Side(Left), text::WEST),
    (Side(Down), text::SOUTH),
    (Side(Right), text::EAST),
    (Side(Up), text::NORTH),
];

fn name(face: Face) -> Text {
    FACES.iter().find(|&&(it, _)| it == face).map_or(text::TOP, |&(_, name)| name)
}

impl View for Space {
    fn board(&self) -> Board {
        let (side, edge) = (self.taken.rows(), self.map[Top].rows());
        let cells = |code| {
            let all = self.spots().filter(move |&(face, cell)| self.map[face][cell] == code);
            all.map(|spot| self.place(spot))
        };
        Board::new(side.max(2 * edge), side + 4 * edge)
            .with_ground(kind::OBSTACLE, cells(OBSTACLE))
            .with_ground(kind::CUBE, cells(CUBE))
            .with_ground(kind::EXIT, [self.exit])
    }

    fn draw(now: &Moment<'_, Self>, canvas: &mut Canvas) {
        let (before, space) = (now.before, now.after);
        let mut marked = (kind::FRONT, space.front.clone());
        match now.step {
            Step::Start => {
                let side = name(space.foot.0);
                canvas.say(text::Start { gate: space.gate, side, foot: space.foot.1 });
            }
            Step::Spread => {
                let is_new = |&cell: &Pos| space.taken[cell] && !before.taken[cell];
                let cells: Vec<_> = space.taken.positions().filter(is_new).collect();
                if !cells.is_empty() {
                    canvas.say(text::Spreads { cells });
                }
            }
            Step::Look => {}
            Step::Move => {
                canvas.say(text::Reaches { count: space.front.len() });
                let is_barred = |&cell: &Pos| {
                    let is_ahead = space.steps.iter().any(|&(_, to)| to == (Floor, cell));
                    is_ahead && space.reached[Floor][cell].is_none()
                };
                let taken = space.taken.positions_where(|&is_taken| is_taken);
                let cells: Vec<_> = taken.filter(is_barred).collect();
                if !cells.is_empty() {
                    canvas.say(text::Barred { cells });
                }
            }
            Step::Print => {
                match space.output().turns {
                    Some(turn) => canvas.say(text::Escapes { turn }),
                    None => canvas.say(text::TRAPPED),
                }
                marked = (kind::ROUTE, space.way_to((Floor, space.exit)));
                let way = space.way_to(space.foot);
                for (&(old, from), &(new, to)) in way.iter().zip(way.iter().skip(1)) {
                    if old != new {
                        canvas.say(text::Crosses { old: name(old), from, new: name(new), to });
                    }
                }
                canvas.print(space.output());
            }
        }
        for (face, name) in FACES {
            let side = space.map[face].rows();
            canvas.panel(name, space.place((face, Pos::new(0, 0))), side, side);
        }
        canvas.mark(marked.0, marked.1.into_iter().map(|spot| space.place(spot)));
        canvas.mark(kind::TAKEN, space.taken.positions_where(|&is_taken| is_taken));
        let turn =
            |spot @ (face, cell): Spot| Some((space.place(spot), space.reached[face][cell]?));
        canvas.layer_at(kind::REACHED, space.spots().filter_map(turn));
        for &(anomaly, head) in &space.anomalies {
            let piece = Piece::new(kind::ANOMALY, head).labelled(anomaly.period);
            canvas.pieces.push(piece.facing(anomaly.dir));
        }
    }
}

impl Space {
    fn spots(&self) -> impl Iterator<Item = Spot> {
        FACES.into_iter().flat_map(|(face, _)| self.map[face].positions().map(move |it| (face, it)))
    }

    /// Where a cell is drawn. Faces that touch in the picture touch on the cube too.
    fn place(&self, (face, cell): Spot) -> Pos {
        let (row, col) = match face {
            Floor => return cell,
            Top => (0, 1),
            Side(Left) => (1, 0),
            Side(Down) => (1, 1),
            Side(Right) => (1, 2),
            Side(Up) => (1, 3),
        };
        cell + Pos::new(row * (self.last + 1), self.taken.cols() as i32 + col * (self.last + 1))
    }
}
