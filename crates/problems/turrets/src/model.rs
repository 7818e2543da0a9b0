//! The rules, written to be read. The numbers are those of `gridlab rules turrets`.

use std::cmp::Ordering;
use std::rc::Rc;

use gridkit::{Dir4, Dir8, Grid, Pos};
use problemkit::{Game, Model, Played};

use crate::input::{Answer, Input};
use crate::words::Step;

/// Something by which turrets of equal power are compared.
pub(crate) type Tie = fn(&Battle, Pos) -> i32;

pub(crate) const TIES: [Tie; 3] =
    [|battle, cell| battle.last_attack[cell], |_, cell| cell.row + cell.col, |_, cell| cell.col];

#[derive(Clone)]
pub(crate) struct Battle {
    pub last_turn: u32,
    /// The attacker is the largest by these, and the target is the smallest.
    pub attacker_ties: [Tie; 3],
    pub target_ties: [Tie; 3],
    pub laser_order: [Dir4; 4],
    /// The cells beside each cell, across the edges too, in the order of [`Dir4::ALL`].
    pub beside: Rc<Grid<[Pos; 4]>>,

    pub turn: u32,
    /// A broken turret has 0.
    pub powers: Grid<i32>,
    pub last_attack: Grid<i32>,
    /// The turrets that are not broken.
    pub standing: Vec<Pos>,
    pub attacker: Pos,
    pub target: Pos,
    pub has_path: bool,
    /// The turrets that take half the damage.
    pub splash: Vec<Pos>,
}

impl Model for Battle {
    type Input = Input;
    type Output = Answer;
    type Step = Step;

    fn new(input: &Input) -> Self {
        let board = &input.powers;
        let beside = |cell: Pos| Dir4::ALL.map(|dir| board.wrapped(cell.step(dir)));
        Self {
            last_turn: input.turns,
            attacker_ties: TIES,
            target_ties: TIES,
            laser_order: [Dir4::Right, Dir4::Down, Dir4::Left, Dir4::Up],
            beside: Rc::new(Grid::from_fn(board.rows(), board.cols(), beside)),
            turn: 0,
            powers: input.powers.clone(),
            last_attack: input.powers.map(|_| 0),
            standing: input.powers.positions_where(|&power| power > 0).collect(),
            attacker: Pos::default(),
            target: Pos::default(),
            has_path: false,
            splash: Vec::new(),
        }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        while game.turn < game.last_turn && game.standing.len() > 1 {
            game.next_turn()?;
            game.turn = game.turn();
            game.step(Step::Attacker, Self::pick_attacker)?;
            game.step(Step::Boost, Self::boost)?;
            game.step(Step::Target, |battle| battle.pick_target(Some(battle.attacker)))?;
            game.step(Step::Laser, |battle| battle.aim_laser(|power| power != 0))?;
            if !game.has_path {
                game.step(Step::Shell, Self::throw_shell)?;
            }
            game.step(Step::Damage, Self::damage)?;
            game.step(Step::Break, Self::break_turrets)?;
            game.step(Step::Repair, Self::repair)?;
        }
        game.show(Step::Print)
    }

    fn output(&self) -> Answer {
        Answer { power: self.powers.as_slice().iter().copied().max().unwrap_or(0) }
    }
}

impl Battle {
    /// Rule 1.
    fn pick_attacker(&mut self) {
        let weakest = self.turrets().min_by(|&a, &b| self.compare(a, b, self.attacker_ties));
        (self.attacker, _) = weakest.expect("two turrets stand");
    }

    /// Rule 1.
    fn boost(&mut self) {
        self.powers[self.attacker] += self.handicap();
        self.last_attack[self.attacker] = self.turn as i32;
    }

    pub(crate) fn handicap(&self) -> i32 {
        (self.powers.rows() + self.powers.cols()) as i32
    }

    /// Rule 2.
    pub(crate) fn pick_target(&mut self, except: Option<Pos>) {
        let others = self.turrets().filter(|&(cell, _)| Some(cell) != except);
        let strongest = others.max_by(|&a, &b| self.compare(a, b, self.target_ties));
        (self.target, _) = strongest.expect("two turrets stand");
    }

    /// The cell and the power of each turret that stands.
    fn turrets(&self) -> impl Iterator<Item = (Pos, i32)> {
        self.standing.iter().map(|&cell| (cell, self.powers[cell]))
    }

    /// Rules 1 and 2. The weaker turret is the less.
    fn compare(&self, a: (Pos, i32), b: (Pos, i32), ties: [Tie; 3]) -> Ordering {
        let values = |cell| ties.map(|tie| tie(self, cell));
        a.1.cmp(&b.1).then_with(|| values(b.0).cmp(&values(a.0)))
    }

    /// Rule 3. The laser enters a cell if it `passes` the power there.
    pub(crate) fn aim_laser(&mut self, passes: impl Fn(i32) -> bool) {
        let moves = |cell: Pos| {
            let beside = &self.beside[cell];
            let sides = self.laser_order.iter().map(|&dir| beside[dir as usize]);
            sides.filter(|&next| passes(self.powers[next]))
        };
        let path = self.powers.shortest_path(self.attacker, self.target, moves);
        self.has_path = path.is_some();
        self.splash = path.unwrap_or_default();
        self.splash.pop();
    }

    /// Rule 4.
    fn throw_shell(&mut self) {
        let is_hit = |&cell: &Pos| cell != self.attacker && self.powers[cell] != 0;
        self.splash = self.around_target().into_iter().filter(is_hit).collect();
    }

    pub(crate) fn around_target(&self) -> [Pos; 8] {
        Dir8::ALL.map(|dir| self.powers.wrapped(self.target.step(dir)))
    }

    /// Rule 5.
    fn damage(&mut self) {
        let power = self.powers[self.attacker];
        self.powers[self.target] -= power;
        self.splash.iter().for_each(|&cell| self.powers[cell] -= power / 2);
    }

    /// Rule 5.
    fn break_turrets(&mut self) {
        for &cell in self.splash.iter().chain([&self.target]) {
            self.powers[cell] = self.powers[cell].max(0);
        }
        self.standing.retain(|&cell| self.powers[cell] > 0);
    }

    /// Rule 6.
    fn repair(&mut self) {
        let is_involved = self.involved();
        for &cell in &self.standing {
            self.powers[cell] += i32::from(!is_involved[cell]);
        }
    }

    pub(crate) fn involved(&self) -> Grid<bool> {
        let mut is_involved = self.powers.map(|_| false);
        for &cell in self.splash.iter().chain([&self.attacker, &self.target]) {
            is_involved[cell] = true;
        }
        is_involved
    }
}
