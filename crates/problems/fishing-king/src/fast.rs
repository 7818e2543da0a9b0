//! A shark's way there and back is a circle, so swimming is one addition. Each of the sharks'
//! fields is a list of its own, so that the compiler moves many sharks at a time.

use gridkit::Dir4;

use crate::input::{Answer, Input, Shark};

/// The longest side that is read is 250, so 16 bits hold a cell and a shark's index.
const NOBODY: u16 = u16::MAX;

#[derive(Default)]
struct School {
    sizes: Vec<u32>,
    /// Cells are numbered column by column.
    cells: Vec<u16>,
    /// The first cell of its row or column, and the distance between two cells of that.
    bases: Vec<u16>,
    strides: Vec<u16>,
    /// The steps of a way there and back, those that it has made of them, and those of one turn.
    laps: Vec<u16>,
    progress: Vec<u16>,
    speeds: Vec<u16>,
}

pub(crate) fn solve(input: &Input) -> Answer {
    let mut school = School::default();
    for shark in &input.sharks {
        school.add(shark, input.rows as u16, input.cols as u16);
    }
    let (mut board, mut total) = (vec![NOBODY; input.rows * input.cols], 0);
    for column in 0..input.cols {
        board.fill(NOBODY);
        let mut shark = 0;
        while let Some(&cell) = school.cells.get(shark) {
            let rival = &mut board[usize::from(cell)];
            if *rival == NOBODY {
                *rival = shark as u16;
                shark += 1;
            } else {
                // The survivor takes the index that the board has, and the last shark this one.
                let rival = usize::from(*rival);
                let is_larger = school.sizes[shark] > school.sizes[rival];
                school.copy([rival, shark][usize::from(is_larger)], rival);
                school.remove(shark);
            }
        }
        let cells = &board[column * input.rows..][..input.rows];
        if let Some(&top) = cells.iter().find(|&&shark| shark != NOBODY) {
            total += school.remove(top.into());
        }
        school.swim();
    }
    Answer { total }
}

impl School {
    fn add(&mut self, &Shark { cell, speed, dir, size }: &Shark, rows: u16, cols: u16) {
        let (row, col) = (cell.row as u16, cell.col as u16);
        let lines = [(col * rows, 1, rows, row), (row, rows, cols, col)];
        let (base, stride, length, place) =
            lines[usize::from(matches!(dir, Dir4::Left | Dir4::Right))];
        let lap = 2 * (length - 1);
        self.sizes.push(size);
        self.cells.push(col * rows + row);
        self.bases.push(base);
        self.strides.push(stride);
        self.laps.push(lap);
        self.progress.push([place, lap - place][usize::from(matches!(dir, Dir4::Up | Dir4::Left))]);
        self.speeds.push((speed % u32::from(lap)) as u16);
    }

    fn swim(&mut self) {
        let count = self.cells.len();
        let [cells, bases, strides, laps, progress, speeds] =
            self.lists().map(|list| &mut list[..count]);
        // Checks for overflow would keep this from becoming vector code.
        for at in 0..count {
            let ahead = progress[at].wrapping_add(speeds[at]);
            progress[at] = ahead.min(ahead.wrapping_sub(laps[at]));
            let place = progress[at].min(laps[at].wrapping_sub(progress[at]));
            cells[at] = bases[at].wrapping_add(place.wrapping_mul(strides[at]));
        }
    }

    fn copy(&mut self, from: usize, to: usize) {
        self.sizes[to] = self.sizes[from];
        for list in self.lists() {
            list[to] = list[from];
        }
    }

    /// The last shark takes its index. It returns its size.
    fn remove(&mut self, shark: usize) -> u32 {
        for list in self.lists() {
            list.swap_remove(shark);
        }
        self.sizes.swap_remove(shark)
    }

    fn lists(&mut self) -> [&mut Vec<u16>; 6] {
        let Self { sizes: _, cells, bases, strides, laps, progress, speeds } = self;
        [cells, bases, strides, laps, progress, speeds]
    }
}
