//! The rules, written to be read. The numbers are those of `gridlab rules knight-duel`.

use std::rc::Rc;

use gridkit::{Dir4, Grid, Pos, Rectangle};
use problemkit::{Game, Model, Played, steps};

use crate::input::{self, Answer, Input, TRAP, WALL};

#[derive(Clone)]
pub(crate) struct Duel {
    pub board: Rc<Grid<u8>>,
    pub orders: Rc<[input::Order]>,
    pub knights: Vec<Knight>,
}

#[derive(Clone, Copy)]
pub(crate) struct Knight {
    pub body: Rectangle,
    pub health: i32,
    /// All that he has taken so far.
    pub damage: u32,
    pub is_alive: bool,
}

impl Model for Duel {
    type Input = Input;
    type Output = Answer;

    fn new(input: &Input) -> Self {
        let knight = |&(body, health)| Knight { body, health, damage: 0, is_alive: true };
        Self {
            board: Rc::new(input.board.clone()),
            orders: input.orders.as_slice().into(),
            knights: input.knights.iter().map(knight).collect(),
        }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        // The knights that an order would move: first the ordered one, then those that he pushes.
        let mut chain = Vec::new();
        for &input::Order { knight, dir } in game.orders.clone().iter() {
            game.next_turn()?;
            if !game.step(Order { knight })? {
                continue;
            }
            chain.clear();
            chain.push(knight);
            chain = game.step(Push { chain, dir })?;
            if game.step(Walls { chain: &chain, dir })?.is_none() {
                game.step(Move { chain: &chain, dir })?;
                game.step(Damage { chain: &chain })?;
                game.step(Vanish)?;
            }
        }
        game.step(Print)
    }

    /// Rule 6.
    fn output(&self) -> Answer {
        let survivors = self.knights.iter().filter(|knight| knight.is_alive);
        Answer { damage: survivors.map(|knight| knight.damage).sum() }
    }
}

#[steps(Print)]
impl Duel {
    /// Rule 1: a knight who has vanished ignores his order.
    #[step(Order)]
    pub(crate) fn obeys(&self, knight: usize) -> bool {
        self.knights[knight].is_alive
    }

    /// Rule 2: a breadth-first search, in which each knight joins the chain once.
    #[step(Push)]
    pub(crate) fn extend_chain(&self, mut chain: Vec<usize>, dir: Dir4) -> Vec<usize> {
        let mut next = 0;
        while let Some(&pusher) = chain.get(next) {
            for other in 0..self.knights.len() {
                if self.pushes(pusher, other, dir) && !chain.contains(&other) {
                    chain.push(other);
                }
            }
            next += 1;
        }
        chain
    }

    /// Rule 3: one wall stops them all. It returns the first knight who meets one, and that wall.
    #[step(Walls)]
    pub(crate) fn find_wall(&self, chain: &[usize], dir: Dir4) -> Option<(usize, Pos)> {
        chain.iter().find_map(|&knight| Some((knight, self.wall_ahead(knight, dir)?)))
    }

    /// Rule 3.
    #[step(Move)]
    pub(crate) fn move_chain(&mut self, chain: &[usize], dir: Dir4) {
        for &knight in chain {
            self.knights[knight].body = self.ahead(knight, dir);
        }
    }

    /// Rule 4: the first of the chain was ordered, and is not hurt.
    #[step(Damage)]
    pub(crate) fn hurt_pushed(&mut self, chain: &[usize]) {
        for &knight in &chain[1..] {
            self.hurt(knight);
        }
    }

    /// Rule 4.
    pub(crate) fn hurt(&mut self, knight: usize) {
        let traps = self.traps_under(knight).count();
        let knight = &mut self.knights[knight];
        knight.health -= traps as i32;
        knight.damage += traps as u32;
    }

    /// Rule 5.
    #[step(Vanish)]
    pub(crate) fn remove_fallen(&mut self) {
        self.knights.iter_mut().for_each(|knight| knight.is_alive = knight.health > 0);
    }

    pub(crate) fn traps_under(&self, knight: usize) -> impl Iterator<Item = Pos> {
        self.knights[knight].body.cells().filter(|&cell| self.board.get(cell) == Some(&TRAP))
    }

    /// The cells that `knight` would cover after the move.
    pub(crate) fn ahead(&self, knight: usize, dir: Dir4) -> Rectangle {
        self.knights[knight].body.moved(dir)
    }

    pub(crate) fn pushes(&self, pusher: usize, other: usize, dir: Dir4) -> bool {
        let Knight { body, is_alive, .. } = self.knights[other];
        other != pusher && is_alive && self.ahead(pusher, dir).overlaps(body)
    }

    pub(crate) fn wall_ahead(&self, knight: usize, dir: Dir4) -> Option<Pos> {
        self.ahead(knight, dir).cells().find(|&cell| self.is_wall(cell))
    }

    /// Everything outside the board counts as a wall.
    pub(crate) fn is_wall(&self, cell: Pos) -> bool {
        matches!(self.board.get(cell), None | Some(&WALL))
    }
}
