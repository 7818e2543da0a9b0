//! The rules, written to be read. The numbers are those of `gridlab rules stacking-game`.

use std::ops::RangeInclusive;
use std::rc::Rc;

use gridkit::{Grid, Pos};
use problemkit::{Game, Model, Played, steps};

use crate::input::{Answer, Colour, Input, Piece};

/// Rule 5.
pub(crate) const FINAL_HEIGHT: usize = 4;
/// Rule 6.
pub(crate) const LAST_TURN: u32 = 1000;

#[derive(Clone)]
pub(crate) struct Table {
    pub colours: Rc<Grid<Colour>>,
    /// Rule 5: the heights of a stack that end the game.
    pub final_heights: RangeInclusive<usize>,
    /// Rule 6.
    pub last_turn: u32,

    pub pieces: Vec<Piece>,
    /// The indices of the pieces on each cell, from the bottom.
    pub stacks: Grid<Vec<usize>>,
    /// The turn in which the game has ended.
    pub ended_in: Option<u32>,
}

/// A move that `piece` has made, with `count` pieces in all.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    pub piece: usize,
    pub count: usize,
    pub has_reversed: bool,
}

impl Model for Table {
    type Input = Input;
    type Output = Answer;

    fn new(input: &Input) -> Self {
        let mut stacks = input.colours.map(|_| Vec::new());
        input.pieces.iter().enumerate().for_each(|(index, piece)| stacks[piece.cell].push(index));
        Self {
            colours: Rc::new(input.colours.clone()),
            final_heights: FINAL_HEIGHT..=usize::MAX,
            last_turn: LAST_TURN,
            pieces: input.pieces.clone(),
            stacks,
            ended_in: None,
        }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        while game.turn() < game.last_turn && game.ended_in.is_none() {
            game.next_turn()?;
            for piece in 0..game.pieces.len() {
                if game.ended_in.is_none() {
                    play_piece(game, piece)?;
                }
            }
            game.step(EndTurn)?;
        }
        game.step(Print)
    }

    fn output(&self) -> Answer {
        Answer { turn: self.ended_in }
    }
}

fn play_piece(game: &mut Game<'_, Table>, piece: usize) -> Played {
    let has_reversed = game.is_shut(piece);
    if has_reversed {
        game.step(Reverse { piece })?;
        if game.is_shut(piece) {
            return game.step(Stay { piece });
        }
    }
    let count = game.step(Move { piece })?;
    let cell = game.pieces[piece].cell;
    if game.colours[cell] == Colour::Red {
        game.step(Flip { arrival: Arrival { piece, count, has_reversed } })?;
    }
    game.step(Check { cell, turn: game.turn() })
}

#[steps(Stay { piece: usize }, EndTurn, Print)]
impl Table {
    /// Rule 2.
    pub(crate) fn is_shut(&self, piece: usize) -> bool {
        let Piece { cell, dir } = self.pieces[piece];
        self.colours.get(cell.step(dir)).is_none_or(|&colour| colour == Colour::Blue)
    }

    /// Rule 2.
    #[step(Reverse)]
    pub(crate) fn reverse(&mut self, piece: usize) {
        self.pieces[piece].dir = self.pieces[piece].dir.reversed();
    }

    /// Rules 1 and 3. It returns how many pieces move.
    #[step(Move)]
    pub(crate) fn advance(&mut self, piece: usize) -> usize {
        self.move_stack(self.pieces[piece], self.level(piece))
    }

    /// Moves the pieces of `cell` from `level` up, and returns how many they are.
    pub(crate) fn move_stack(&mut self, Piece { cell, dir }: Piece, level: usize) -> usize {
        let (next, height) = (cell.step(dir), self.stacks[cell].len());
        for at in level..height {
            let piece = self.stacks[cell][at];
            self.stacks[next].push(piece);
            self.pieces[piece].cell = next;
        }
        self.stacks[cell].truncate(level);
        height - level
    }

    /// Rule 4.
    #[step(Flip)]
    fn flip(&mut self, arrival: Arrival) {
        self.flip_top(arrival.piece, arrival.count);
    }

    /// Turns over the top `count` pieces of the stack that holds `piece`.
    pub(crate) fn flip_top(&mut self, piece: usize, count: usize) {
        let stack = &mut self.stacks[self.pieces[piece].cell];
        let level = stack.len() - count;
        stack[level..].reverse();
    }

    /// Rule 5.
    #[step(Check)]
    fn check(&mut self, cell: Pos, turn: u32) {
        self.ended_in = self.is_final(cell).then_some(turn);
    }

    pub(crate) fn is_final(&self, cell: Pos) -> bool {
        self.final_heights.contains(&self.stacks[cell].len())
    }

    /// The stack that holds `piece`.
    pub(crate) fn stack_of(&self, piece: usize) -> &[usize] {
        &self.stacks[self.pieces[piece].cell]
    }

    /// The number of pieces below `piece`.
    pub(crate) fn level(&self, piece: usize) -> usize {
        self.stack_of(piece).iter().take_while(|&&other| other != piece).count()
    }
}
