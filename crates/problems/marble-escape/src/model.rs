//! The rules, written to be read. The numbers are those of `gridlab rules marble-escape`.

use std::rc::Rc;

use gridkit::{Dir4, Grid, Pos};
use problemkit::{Game, Model, Played, Search, steps};

use crate::input::{Answer, Input, find};

pub(crate) const MOST_TILTS: u32 = 10;

#[derive(Clone)]
pub(crate) struct Toy {
    /// The board as it was given. Only its walls and its hole stay true.
    pub cells: Rc<Grid<char>>,
    pub hole: Pos,
    /// A marble that has dropped is at the hole.
    pub red: Pos,
    pub blue: Pos,
    /// The tilts on this line so far.
    pub tilts: u32,
    pub outcome: Option<Outcome>,
    pub fewest_tilts: Option<u32>,
    /// Rule 1.
    pub directions: [Dir4; 4],
    /// Rule 4.
    pub most_tilts: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Outcome {
    Success,
    Failure,
}

impl Model for Toy {
    type Input = Input;
    type Output = Answer;

    fn new(Input { cells }: &Input) -> Self {
        Self {
            cells: Rc::new(cells.clone()),
            hole: find(cells, 'O'),
            red: find(cells, 'R'),
            blue: find(cells, 'B'),
            tilts: 0,
            outcome: None,
            fewest_tilts: None,
            directions: Dir4::ALL,
            most_tilts: MOST_TILTS,
        }
    }

    /// Rule 4. The two marbles' cells decide all that can follow, so each pair is tried once.
    fn play(game: &mut Game<'_, Self>) -> Played {
        let best =
            game.search(|game| game.shortest_lines(|toy| (toy.red, toy.blue), Self::is_won))?;
        game.fewest_tilts = u32::try_from(-best).ok();
        game.step(Print)
    }

    fn output(&self) -> Answer {
        Answer { tilts: self.fewest_tilts }
    }
}

impl Search for Toy {
    type Choice = Tilt;

    fn choices(&self) -> Vec<Tilt> {
        if self.outcome.is_some() || self.tilts == self.most_tilts {
            return Vec::new();
        }
        self.directions.map(|dir| Tilt { dir }).into()
    }

    fn name_of(&self, choice: &Tilt) -> String {
        ["U", "D", "L", "R"][choice.dir as usize].to_owned()
    }

    fn turn(game: &mut Game<'_, Self>, Tilt { dir }: Tilt) -> Played {
        let is_red_first = game.step(Tilt { dir })?;
        game.step(Roll { dir, is_red_first })?;
        game.step(Judge)
    }

    /// Fewer tilts are better. Where no line succeeds, a replay shows the longest.
    fn score(&self) -> i64 {
        if self.is_won() { -i64::from(self.tilts) } else { i64::MIN + i64::from(self.tilts) }
    }
}

#[steps(Print)]
impl Toy {
    /// Rule 2. Both roll at once, which is the same as rolling the one in front first. It
    /// returns whether that is the red one.
    #[step(Tilt)]
    pub(crate) fn tilt(&mut self, dir: Dir4) -> bool {
        let (rows, cols) = dir.offset();
        let progress = |cell: Pos| cell.row * rows + cell.col * cols;
        self.tilts += 1;
        progress(self.red) >= progress(self.blue)
    }

    /// Rules 1 and 2.
    #[step(Roll)]
    pub(crate) fn roll(&mut self, dir: Dir4, is_red_first: bool) {
        if is_red_first {
            self.red = self.rolled(self.red, self.blue, dir);
            self.blue = self.rolled(self.blue, self.red, dir);
        } else {
            self.blue = self.rolled(self.blue, self.red, dir);
            self.red = self.rolled(self.red, self.blue, dir);
        }
    }

    /// Rule 3. Blue spoils the tilt, whether it drops before red or after it.
    #[step(Judge)]
    pub(crate) fn judge(&mut self) {
        if self.blue == self.hole {
            self.outcome = Some(Outcome::Failure);
        } else if self.red == self.hole {
            self.outcome = Some(Outcome::Success);
        }
    }

    /// Where a marble ends: in the hole, or in front of a wall or the `other` marble.
    pub(crate) fn rolled(&self, mut cell: Pos, other: Pos, dir: Dir4) -> Pos {
        loop {
            let next = cell.step(dir);
            if next == self.hole {
                return next;
            }
            if self.cells[next] == '#' || next == other {
                return cell;
            }
            cell = next;
        }
    }

    pub(crate) fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Success)
    }

    /// Whether one marble has come to rest against the other.
    pub(crate) fn marbles_touch(&self, dir: Dir4) -> bool {
        let (red, blue) = (self.red, self.blue);
        ![red, blue].contains(&self.hole) && (red.step(dir) == blue || blue.step(dir) == red)
    }
}
