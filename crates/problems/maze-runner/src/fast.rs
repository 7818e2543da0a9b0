//! A cell is a byte, with its row in the high half. So the maze is one flat array that needs no
//! test for its edge, and the squares compare as plain numbers.

use gridkit::Pos;

use crate::input::{Answer, Input};

/// A larger maze is left to the model.
const SIDE: u8 = 16;

#[expect(clippy::needless_bitwise_bool, reason = "a branch would often be mispredicted")]
pub(crate) fn solve(input: &Input) -> Option<Answer> {
    if input.walls.rows() > SIDE.into() {
        return None;
    }
    let byte = |cell: Pos| join(cell.row as u8, cell.col as u8);
    let mut walls = [0; 256];
    input.walls.iter().for_each(|(cell, &wall)| walls[usize::from(byte(cell))] = wall);
    let mut runners: Vec<u8> = input.runners.iter().copied().map(byte).collect();
    let (mut exit, mut distance) = (byte(input.exit), 0);
    for _ in 0..input.seconds {
        let (exit_row, exit_col) = split(exit);
        for runner in &mut runners {
            let (row, col) = split(*runner);
            let (upright, level) =
                (join(nearer(row, exit_row), col), join(row, nearer(col, exit_col)));
            let is_way = |next: u8| (next != *runner) & (walls[usize::from(next)] == 0);
            let next = if is_way(level) { level } else { *runner };
            let next = if is_way(upright) { upright } else { next };
            distance += u32::from(next != *runner);
            *runner = next;
        }
        runners.retain(|&runner| runner != exit);
        let Some(square) = runners.iter().map(|&runner| square_for(runner, exit)).min() else {
            break;
        };
        let [last, top_left] = square.to_be_bytes();
        let (top, left) = split(top_left);
        let turned = |row: u8, col: u8| join(top + col, left + last - row);
        let before = walls;
        for row in 0..=last {
            for col in 0..=last {
                let wall = before[usize::from(join(top + row, left + col))];
                walls[usize::from(turned(row, col))] = wall.saturating_sub(1);
            }
        }
        for cell in runners.iter_mut().chain([&mut exit]) {
            let (row, col) = split(*cell);
            let (row, col) = (row.wrapping_sub(top), col.wrapping_sub(left));
            if row.max(col) <= last {
                *cell = turned(row, col);
            }
        }
    }
    let (row, col) = split(exit);
    Some(Answer { distance, exit: (i32::from(row) + 1, i32::from(col) + 1) })
}

fn join(row: u8, col: u8) -> u8 {
    row << 4 | col
}

fn split(cell: u8) -> (u8, u8) {
    (cell / SIDE, cell % SIDE)
}

/// The row or column that is one nearer to `goal`, unless it is there.
fn nearer(line: u8, goal: u8) -> u8 {
    line + u8::from(line < goal) - u8::from(line > goal)
}

/// Rule 3. The high byte is the square's side less one, and the low byte is its top left cell.
fn square_for(runner: u8, exit: u8) -> u16 {
    let ((row, col), (exit_row, exit_col)) = (split(runner), split(exit));
    let reach = row.abs_diff(exit_row).max(col.abs_diff(exit_col));
    let first = |a: u8, b: u8| a.max(b).saturating_sub(reach);
    u16::from_be_bytes([reach, join(first(row, exit_row), first(col, exit_col))])
}
