//! The rules, written to be read. The numbers are those of `gridlab rules unknown-space`.
//!
//! The model follows all routes at once. Anomalies only grow, so it never pays to reach a cell later.

use std::rc::Rc;

use gridkit::Dir4::{self, Down, Left, Right, Up};
use gridkit::{Grid, Pos};
use problemkit::{Game, Model, Played};

use crate::input::{Anomaly, Answer, CUBE, EXIT, FREE, Input, MACHINE, OBSTACLE};
use crate::words::Step;

/// A side is named for the way that it faces on the floor's map, so east is `Side(Right)`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Face {
    Side(Dir4),
    Top,
    Floor,
}

pub(crate) type Spot = (Face, Pos);

/// A value for each cell of each face.
#[derive(Clone)]
pub(crate) struct Faces<T>([Grid<T>; 6]);

#[derive(Clone)]
pub(crate) struct Space {
    pub map: Rc<Faces<u8>>,
    /// M - 1: the last row and column of a face of the cube.
    pub last: i32,
    /// The cube's one way out, and the cell of a side that is right above it.
    pub gate: Pos,
    pub foot: Spot,
    pub exit: Pos,

    pub turn: u32,
    /// Each anomaly, with the cell that it took last.
    pub anomalies: Vec<(Anomaly, Pos)>,
    pub taken: Grid<bool>,
    /// The first turn in which the machine can be on each cell.
    pub reached: Faces<Option<u32>>,
    /// The cells that it first reached in the last move, and each step that leads on from them.
    pub front: Vec<Spot>,
    pub steps: Vec<(Spot, Spot)>,
}

impl Model for Space {
    type Input = Input;
    type Output = Answer;
    type Step = Step;

    fn new(input: &Input) -> Self {
        let [east, west, south, north] = input.sides.clone();
        let map = Faces([north, south, west, east, input.top.clone(), input.floor.clone()]);
        let last = input.top.rows() as i32 - 1;
        let (gate, side) = input.gates().next().expect("reading has found one gate");
        let start = input.top.position(|&cell| cell == MACHINE).expect("reading has found it");
        let mut taken = input.floor.map(|_| false);
        input.anomalies.iter().for_each(|anomaly| taken[anomaly.start] = true);
        Self {
            last,
            gate,
            foot: (Face::Side(side), Pos::new(last, column(side, gate - input.corner(), last))),
            exit: input.floor.position(|&cell| cell == EXIT).expect("reading has found it"),
            turn: 0,
            anomalies: input.anomalies.iter().map(|&anomaly| (anomaly, anomaly.start)).collect(),
            taken,
            reached: Faces(map.0.each_ref().map(|it| it.map(|&at| (at == MACHINE).then_some(0)))),
            front: vec![(Face::Top, start)],
            steps: Vec::new(),
            map: Rc::new(map),
        }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        while !game.front.is_empty() && game.output().turns.is_none() {
            game.next_turn()?;
            game.turn += 1;
            game.step(Step::Spread, Self::spread)?;
            game.step(Step::Look, Self::look)?;
            game.step(Step::Move, Self::advance)?;
        }
        game.show(Step::Print)
    }

    fn output(&self) -> Answer {
        Answer { turns: self.reached[Face::Floor][self.exit] }
    }
}

/// Rule 2: the column of `side` that is in line with `cell` of the top.
fn column(side: Dir4, cell: Pos, last: i32) -> i32 {
    match side {
        Down => cell.col,
        Up => last - cell.col,
        Left => cell.row,
        Right => last - cell.row,
    }
}

impl Space {
    /// Rule 4.
    pub(crate) fn spread(&mut self) {
        for (anomaly, head) in &mut self.anomalies {
            let next = head.step(anomaly.dir);
            if self.turn.is_multiple_of(anomaly.period)
                && self.map[Face::Floor].get(next) == Some(&FREE)
            {
                (*head, self.taken[next]) = (next, true);
            }
        }
    }

    /// Rules 1 to 3.
    fn look(&mut self) {
        let steps = |&from: &Spot| self.neighbours(from).map(move |to| (from, to));
        self.steps = self.front.iter().flat_map(steps).collect();
    }

    pub(crate) fn neighbours(&self, from: Spot) -> impl Iterator<Item = Spot> + use<> {
        Dir4::ALL.map(|dir| self.next(from, dir)).into_iter().flatten()
    }

    /// Rules 2 and 3. The machine gains nothing by going back through the gate.
    fn next(&self, (face, cell): Spot, dir: Dir4) -> Option<Spot> {
        let (Pos { row, col }, last) = (cell, self.last);
        let (face, row, col) = match (face, dir) {
            _ if self.map[face].contains(cell.step(dir)) => return Some((face, cell.step(dir))),
            (Face::Top, side) => (Face::Side(side), 0, column(side, cell, last)),
            (Face::Side(side), Left) => (Face::Side(side.turned_clockwise()), row, last),
            (Face::Side(side), Right) => (Face::Side(side.turned_anticlockwise()), row, 0),
            (Face::Side(Down), Up) => (Face::Top, last, col),
            (Face::Side(Up), Up) => (Face::Top, 0, last - col),
            (Face::Side(Left), Up) => (Face::Top, col, 0),
            (Face::Side(Right), Up) => (Face::Top, last - col, last),
            _ => return ((face, cell) == self.foot).then_some((Face::Floor, self.gate)),
        };
        Some((face, Pos::new(row, col)))
    }

    /// Rule 5.
    fn advance(&mut self) {
        self.front.clear();
        for at in 0..self.steps.len() {
            let (_, to @ (face, cell)) = self.steps[at];
            let is_taken = face == Face::Floor && self.taken[cell];
            if !is_taken && !matches!(self.map[face][cell], OBSTACLE | CUBE) {
                self.reach(to);
            }
        }
    }

    pub(crate) fn reach(&mut self, (face, cell): Spot) {
        if self.reached[face][cell].is_none() {
            self.reached[face][cell] = Some(self.turn);
            self.front.push((face, cell));
        }
    }
}

impl Face {
    fn index(self) -> usize {
        match self {
            Self::Side(side) => side as usize,
            Self::Top => 4,
            Self::Floor => 5,
        }
    }
}

impl<T> std::ops::Index<Face> for Faces<T> {
    type Output = Grid<T>;

    fn index(&self, face: Face) -> &Grid<T> {
        &self.0[face.index()]
    }
}

impl<T> std::ops::IndexMut<Face> for Faces<T> {
    fn index_mut(&mut self, face: Face) -> &mut Grid<T> {
        &mut self.0[face.index()]
    }
}
