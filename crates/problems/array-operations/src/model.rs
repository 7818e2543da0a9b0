//! The rules, written to be read. The numbers are those of `gridlab rules array-operations`.

use gridkit::{Grid, Pos};
use problemkit::{Game, Model, Played, steps};

use crate::input::{Answer, Input};

/// Rule 4.
pub(crate) const LONGEST_LINE: usize = 100;
/// Rule 5.
pub(crate) const MOST_SECONDS: u32 = 100;

#[derive(Clone, Default)]
pub(crate) struct Array {
    pub target: Pos,
    pub goal: u8,
    /// Rule 5.
    pub most_seconds: u32,

    pub numbers: Grid<u8>,
    /// The answer, once the game is over.
    pub seconds: Option<u32>,
}

/// Which lines a second sorts.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Lines {
    #[default]
    Rows,
    Columns,
}

/// The numbers of a line, each with its count.
pub(crate) type Tally = Vec<[u8; 2]>;

impl Model for Array {
    type Input = Input;
    type Output = Answer;

    fn new(input: &Input) -> Self {
        Self {
            target: Pos::new(input.row - 1, input.column - 1),
            goal: input.goal,
            most_seconds: MOST_SECONDS,
            numbers: input.numbers.clone(),
            ..Self::default()
        }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        while !game.step(Check)? {
            if game.turn() == game.most_seconds {
                return game.step(Print { seconds: None });
            }
            game.next_turn()?;
            let lines = game.step(Pick)?;
            let tallies = game.step(Count { lines })?;
            let tallies = game.step(Sort { tallies })?;
            game.step(Write { lines, tallies: &tallies })?;
        }
        game.step(Print { seconds: Some(game.turn()) })
    }

    fn output(&self) -> Answer {
        Answer { seconds: self.seconds }
    }
}

#[steps]
impl Array {
    /// Rule 1.
    #[step(Pick)]
    pub(crate) fn pick(&self) -> Lines {
        if self.numbers.rows() >= self.numbers.cols() { Lines::Rows } else { Lines::Columns }
    }

    /// Rule 2.
    #[step(Count)]
    pub(crate) fn count(&self, lines: Lines) -> Vec<Tally> {
        self.each(lines).map(|line| tally(line.filter(|&number| number != 0))).collect()
    }

    /// Rule 3.
    #[step(Sort)]
    #[expect(clippy::unused_self, reason = "every step is a method of the state")]
    pub(crate) fn sort(&self, mut tallies: Vec<Tally>) -> Vec<Tally> {
        for tally in &mut tallies {
            tally.sort_unstable_by_key(|&[number, count]| (count, number));
        }
        tallies
    }

    /// Rule 4.
    #[step(Write)]
    pub(crate) fn write(&mut self, lines: Lines, tallies: &[Tally]) {
        let longest = tallies.iter().map(|tally| 2 * tally.len()).max().unwrap_or(0);
        let length = longest.min(LONGEST_LINE);
        let [rows, cols] = lines.oriented([tallies.len(), length]);
        self.numbers = Grid::new(rows, cols, 0);
        for (line, tally) in tallies.iter().enumerate() {
            for (index, &entry) in tally.as_flattened().iter().take(length).enumerate() {
                self.numbers[lines.cell(line, index)] = entry;
            }
        }
    }

    /// Rule 5: whether the target is met.
    #[step(Check)]
    fn check(&self) -> bool {
        self.numbers.get(self.target) == Some(&self.goal)
    }

    /// Rule 5.
    #[step(Print)]
    fn finish(&mut self, seconds: Option<u32>) {
        self.seconds = seconds;
    }

    /// The numbers of each row, or of each column.
    pub(crate) fn each(
        &self,
        lines: Lines,
    ) -> impl Iterator<Item = impl Iterator<Item = u8> + Clone> {
        let [count, length] = lines.oriented([self.numbers.rows(), self.numbers.cols()]);
        (0..count)
            .map(move |line| (0..length).map(move |index| self.numbers[lines.cell(line, index)]))
    }
}

impl Lines {
    /// For columns, the two axes change places.
    fn oriented(self, [first, second]: [usize; 2]) -> [usize; 2] {
        if self == Self::Rows { [first, second] } else { [second, first] }
    }

    fn cell(self, line: usize, index: usize) -> Pos {
        let [row, col] = self.oriented([line, index]);
        Pos::new(row as i32, col as i32)
    }
}

/// Each number with its count, in the order in which they first occur.
pub(crate) fn tally(numbers: impl Iterator<Item = u8>) -> Tally {
    let (mut counts, mut tally) = ([0; 256], Vec::with_capacity(LONGEST_LINE / 2));
    for number in numbers {
        counts[usize::from(number)] += 1;
        if counts[usize::from(number)] == 1 {
            tally.push([number, 0]);
        }
    }
    for [number, count] in &mut tally {
        *count = counts[usize::from(*number)];
    }
    tally
}
