//! The values that a right program holds after each step, to compare a learner's variables with.

use gridkit::{Grid, Pos};

use crate::trace::Phase;
use crate::{Steps, Text};

/// One named value after one step. Those that share a name and a step may come in any order.
#[derive(Clone, Debug)]
pub struct Fact {
    /// What it is, as a noun.
    pub name: Text,
    /// The step after which it holds.
    pub phase: &'static Phase,
    /// The turn of that step.
    pub turn: u32,
    /// How many steps came before that one.
    pub time: usize,
    /// Whether the step is on one line of a search, so that a program has other values too.
    pub is_in_search: bool,
    /// Whether it follows from its own step alone, so that no other can make it wrong.
    pub is_of_one_step: bool,
    /// How the entries are laid out.
    pub extent: Extent,
    /// How a program may write an entry.
    pub sense: Sense,
    /// In reading order. `None` stands where right programs differ, as for a piece that is out.
    pub entries: Vec<Option<i64>>,
}

impl Fact {
    /// What facts of one name have in common.
    pub fn id(&self) -> &'static str {
        self.name.en
    }
}

/// The layout of a fact's entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// A single number.
    One,
    /// A number for each actor, in the order of their numbers.
    List,
    /// A number for each cell of a board with this many columns.
    Grid(usize),
}

/// What a fact's entries are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    /// Numbers that every program has alike.
    Amount,
    /// Numbers from 0 that a program may count from 1, such as rows.
    Index,
    /// How many are on a cell. A program may keep lists there, or one list of cells.
    Count,
    /// 1 or 0. A program may use any mark, or keep a list of the cells.
    Flag,
}

/// Collects the facts of a step.
#[derive(Debug)]
pub struct Facts<'a> {
    /// A fact without entries, which knows the step.
    pub(crate) blank: Fact,
    pub(crate) all: &'a mut Vec<Fact>,
}

impl Facts<'_> {
    /// Names the next facts as those of `step`. A turn that leaves a step out can so say that its
    /// values stay as they were.
    pub fn as_of(&mut self, step: impl Steps) {
        self.blank.phase = step.phase();
    }

    /// Names the next facts as the work of `step` alone, over any number of turns. Programs often
    /// find such a value in a function of its own, like the length of a path.
    pub fn made_by(&mut self, step: impl Steps) {
        self.as_of(step);
        self.blank.is_of_one_step = true;
    }

    /// A single number.
    pub fn one(&mut self, name: Text, sense: Sense, value: impl TryInto<i64>) {
        self.add(name, Extent::One, sense, vec![value.try_into().ok()]);
    }

    /// A number for each actor.
    pub fn list<N: TryInto<i64>>(
        &mut self,
        name: Text,
        sense: Sense,
        values: impl IntoIterator<Item = Option<N>>,
    ) {
        let entries = values.into_iter().map(|value| value?.try_into().ok());
        self.add(name, Extent::List, sense, entries.collect());
    }

    /// A position, as a fact for its row and one for its column.
    pub fn cell(&mut self, [row, column]: [Text; 2], cell: Pos) {
        self.one(row, Sense::Index, cell.row);
        self.one(column, Sense::Index, cell.col);
    }

    /// A position for each actor, as a fact for the rows and one for the columns.
    pub fn cells(
        &mut self,
        [rows, columns]: [Text; 2],
        cells: impl IntoIterator<Item = Option<Pos>>,
    ) {
        let cells: Vec<_> = cells.into_iter().collect();
        self.list(rows, Sense::Index, cells.iter().map(|&cell| Some(cell?.row)));
        self.list(columns, Sense::Index, cells.iter().map(|&cell| Some(cell?.col)));
    }

    /// A number for each cell of `board`.
    pub fn grid<T, N: TryInto<i64>>(
        &mut self,
        name: Text,
        sense: Sense,
        board: &Grid<T>,
        mut value: impl FnMut(Pos, &T) -> Option<N>,
    ) {
        let entries = board.iter().map(|(cell, held)| value(cell, held)?.try_into().ok());
        self.add(name, Extent::Grid(board.cols()), sense, entries.collect());
    }

    fn add(&mut self, name: Text, extent: Extent, sense: Sense, entries: Vec<Option<i64>>) {
        self.all.push(Fact { name, extent, sense, entries, ..self.blank });
    }
}
