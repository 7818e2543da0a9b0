//! A cell is a byte with a bit for each colour that may enter it, so a flood needs neither branches
//! nor a second grid. It starts only from blocks that have a partner. The first fall writes the
//! board already turned.

use problemkit::Model;

use crate::input::{Answer, BLACK, Input, WILD};
use crate::model::{Blocks, LARGEST, SMALLEST};

/// Empty cells lie around the board, so no step needs a test for the edge.
const WIDTH: usize = 32;
const CELLS: usize = WIDTH * WIDTH;
type Board = [u8; CELLS];

const EMPTY: u8 = 0;
const ANY_COLOUR: u8 = 0x7f;
const FIXED: u8 = 0x80;

pub(crate) fn solve(input: &Input) -> Option<Answer> {
    let side = input.cells.rows();
    if side > WIDTH - 2 || input.colours > ANY_COLOUR.count_ones() as i32 {
        return None;
    }
    let (rules, mut board, mut score) = (Blocks::new(input), [EMPTY; CELLS], 0);
    for (cell, &block) in input.cells.iter() {
        board[place(cell.row as usize, cell.col as usize)] = match block {
            BLACK => FIXED,
            WILD => ANY_COLOUR,
            colour => 1 << (colour - 1),
        };
    }
    let mut queue = [0; CELLS];
    while let Some(start) = choose(&board, side, &rules, &mut queue) {
        let group = flood(&mut board, start, &mut queue);
        score += group.len().pow(2);
        for &at in group {
            board[usize::from(at)] = EMPTY;
        }
        let turned = fallen(&board, side, |row, col| place(side - 1 - col, row));
        board = fallen(&turned, side, place);
    }
    Some(Answer { score })
}

fn place(row: usize, col: usize) -> usize {
    (row + 1) * WIDTH + col + 1
}

fn sides(at: usize) -> [usize; 4] {
    [at - WIDTH, at - 1, at + 1, at + WIDTH]
}

/// Rules 1 to 3. It returns a coloured block of the group that goes.
#[expect(clippy::needless_bitwise_bool, reason = "a branch would often be mispredicted")]
fn choose(board: &Board, side: usize, rules: &Blocks, queue: &mut [u16; CELLS]) -> Option<usize> {
    let (mut unseen, mut best) = (*board, None);
    for row in 0..side {
        let first = place(row, 0);
        let mut starts = (first..first + side).rfold(0_u32, |starts, at| {
            let around = sides(at).iter().fold(0, |around, &side| around | unseen[side % CELLS]);
            let has_partner = unseen[at] & around & ANY_COLOUR != 0;
            starts << 1 | u32::from(has_partner & (board[at] != ANY_COLOUR))
        });
        while starts != 0 {
            let start = first + starts.trailing_zeros() as usize;
            starts &= starts - 1;
            if unseen[start] == EMPTY {
                continue;
            }
            let group = flood(&mut unseen, start, queue);
            if best.is_none_or(|(size, _, _)| group.len() >= size) {
                best = best.max(Some((group.len(), rank(board, group, rules), start)));
            }
        }
    }
    best.map(|(_, _, start)| start)
}

/// Rules 2 and 3: of two groups of one size, the one with the greater rank goes.
fn rank(board: &Board, group: &[u16], rules: &Blocks) -> Option<[i32; 3]> {
    let coloured = group.iter().filter(|&&at| board[usize::from(at)] != ANY_COLOUR);
    let wilds = (group.len() - coloured.clone().count()) as i32;
    let cells = coloured.map(|&at| (i32::from(at) / WIDTH as i32, i32::from(at) % WIDTH as i32));
    let (row, col) = cells.max_by_key(|(row, col)| (rules.anchor_row * row, SMALLEST * col))?;
    Some([rules.wilds * wilds, LARGEST * row, rules.column * col])
}

/// The group of the coloured block at `start`. Its cells lose the bit of that colour.
fn flood<'a>(board: &mut Board, start: usize, queue: &'a mut [u16; CELLS]) -> &'a [u16] {
    let colour = std::mem::take(&mut board[start]);
    let (mut done, mut size) = (0, 1);
    queue[0] = start as u16;
    while done < size {
        for next in sides(queue[done % CELLS].into()) {
            let block = &mut board[next % CELLS];
            queue[size % CELLS] = next as u16;
            size += usize::from(*block & colour != 0);
            *block &= !colour;
        }
        done += 1;
    }
    &queue[..size]
}

/// Rule 5. A block that lands in a row and a column is written to the place that `to` gives.
fn fallen(board: &Board, side: usize, to: impl Fn(usize, usize) -> usize) -> Board {
    let mut fallen = [EMPTY; CELLS];
    for col in 0..side {
        let mut floor = side;
        for row in (0..side).rev() {
            let block = board[place(row, col)];
            let landing = if block == FIXED { row } else { floor - 1 };
            fallen[to(landing, col)] = block;
            floor = landing + usize::from(block == EMPTY);
        }
    }
    fallen
}
