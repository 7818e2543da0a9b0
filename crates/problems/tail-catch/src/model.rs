//! The rules, written to be read. The numbers are those of `gridlab rules tail-catch`.

use std::collections::VecDeque;

use gridkit::{Dir4, Grid, Pos};
use problemkit::{Game, Model, Played, steps};

use crate::input::{Answer, HEAD, Input, MIDDLE, TAIL, TRACK, track_from};

#[derive(Clone, Default)]
pub(crate) struct Playground {
    pub last_round: u32,
    /// It holds the codes of the input.
    pub board: Grid<u8>,
    /// Each team's cells, from its head to its tail.
    pub teams: Vec<VecDeque<Pos>>,
    pub total: u64,
}

/// The ball's first cell, and its direction.
#[derive(Clone, Copy, Default)]
pub(crate) struct Ball {
    pub first: Pos,
    pub dir: Dir4,
}

/// The person who has caught the ball.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Catcher {
    pub team: usize,
    pub cell: Pos,
}

impl Model for Playground {
    type Input = Input;
    type Output = Answer;

    fn new(input: &Input) -> Self {
        Self { last_round: input.rounds, board: input.board.clone(), ..Self::default() }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        game.step(LineUp)?;
        for round in 1..=game.last_round {
            game.next_turn()?;
            game.step(Move)?;
            let ball = game.step(Aim { round })?;
            if let Some(catcher) = game.step(Throw { ball })? {
                game.step(Score { catcher })?;
                game.step(Reverse { team: catcher.team })?;
            }
        }
        game.step(Print)
    }

    fn output(&self) -> Answer {
        Answer { total: self.total }
    }
}

#[steps(Print)]
impl Playground {
    /// Rule 1: the second person is a middle one, even where the tail is next to the head too.
    #[step(LineUp)]
    fn line_up(&mut self) {
        let team =
            |head| track_from(&self.board, head).into_iter().filter(|&cell| self.is_person(cell));
        let heads = self.board.positions_where(|&code| code == HEAD);
        self.teams = heads.map(|head| team(head).collect()).collect();
    }

    /// Rule 2.
    #[step(Move)]
    fn move_teams(&mut self) {
        (0..self.teams.len()).for_each(|team| self.advance(team));
    }

    /// Rule 2: the tail leaves first, so the head finds a free cell on a full track too.
    pub(crate) fn advance(&mut self, team: usize) {
        let (board, team) = (&mut self.board, &mut self.teams[team]);
        let (head, last) = (team[0], team.len() - 1);
        (board[team[last]], board[team[last - 1]], board[head]) = (TRACK, TAIL, MIDDLE);
        team.pop_back();
        let ahead = board.neighbours(head).find(|&cell| board[cell] == TRACK);
        if let Some(cell) = ahead {
            board[cell] = HEAD;
            team.push_front(cell);
        }
    }

    /// Rule 3.
    #[step(Aim)]
    pub(crate) fn aim(&self, round: u32) -> Ball {
        let side = self.board.rows() as i32;
        let index = (round - 1) as i32 % (4 * side);
        let (line, last) = (index % side, side - 1);
        let (first, dir) = match index / side {
            0 => (Pos::new(line, 0), Dir4::Right),
            1 => (Pos::new(last, line), Dir4::Up),
            2 => (Pos::new(last - line, last), Dir4::Left),
            _ => (Pos::new(0, last - line), Dir4::Down),
        };
        Ball { first, dir }
    }

    /// Rule 4.
    #[step(Throw)]
    fn throw(&self, ball: Ball) -> Option<Catcher> {
        let cell = self.line(ball).find(|&cell| self.is_person(cell))?;
        let team = self.teams.iter().position(|team| team.contains(&cell))?;
        Some(Catcher { team, cell })
    }

    /// Rule 4.
    #[step(Score)]
    fn score(&mut self, catcher: Catcher) {
        self.total += self.place(catcher).pow(2);
    }

    /// Rule 5.
    #[step(Reverse)]
    fn reverse(&mut self, team: usize) {
        let team = &mut self.teams[team];
        team.make_contiguous().reverse();
        (self.board[team[0]], self.board[team[team.len() - 1]]) = (HEAD, TAIL);
    }

    /// The catcher's place in the team. The head's is 1.
    pub(crate) fn place(&self, Catcher { team, cell }: Catcher) -> u64 {
        self.teams[team].iter().take_while(|&&other| other != cell).count() as u64 + 1
    }

    /// The cells of the ball's line, in its order.
    pub(crate) fn line(&self, Ball { first, dir }: Ball) -> impl Iterator<Item = Pos> + use<> {
        (0..self.board.rows() as i32).map(move |count| first.steps(dir, count))
    }

    pub(crate) fn is_person(&self, cell: Pos) -> bool {
        (HEAD..=TAIL).contains(&self.board[cell])
    }
}
