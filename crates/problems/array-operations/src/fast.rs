//! The array is a list of its cells that are not 0, so no loop is as short as one line. Nothing is
//! sorted: a pair's place is the number of smaller pairs in its line, which are counted many at a time.

use gridkit::Pos;

use crate::input::{Answer, Input};
use crate::model::{LONGEST_LINE, MOST_SECONDS};

/// A number, a count and an index each fit this many bits.
const BITS: usize = 7;
const RANGE: usize = 1 << BITS;
const LANES: usize = 8;

/// The pairs of one line, each as its count above its number. Unused places hold the largest value.
type Tally = [i16; (LONGEST_LINE / 2).next_multiple_of(LANES)];

/// A cell's index in its line, above the line, above its number. Lines are those of the next second.
fn cell(lines_are_rows: bool, [row, col]: [usize; 2], number: usize) -> u32 {
    let [line, index] = if lines_are_rows { [row, col] } else { [col, row] };
    ((index << BITS | line) << BITS | number) as u32
}

/// It leaves to the model an array that has to be cut.
pub(crate) fn solve(input: &Input) -> Option<Answer> {
    let target = [input.row as usize - 1, input.column as usize - 1];
    let (mut size, mut by_rows) = ([input.numbers.rows(), input.numbers.cols()], true);
    let first_cell = |(Pos { row, col }, &number): (Pos, &u8)| {
        cell(by_rows, [row as usize, col as usize], number.into())
    };
    let mut cells: Vec<_> = input.numbers.iter().map(first_cell).collect();
    let mut counts = [0_u8; RANGE * RANGE];
    let mut tallies: [Tally; RANGE] = [[i16::MAX; _]; RANGE];
    let (mut kinds, mut pairs) = (Vec::new(), Vec::new());
    for second in 0..=MOST_SECONDS {
        if cells.contains(&cell(by_rows, target, input.goal.into())) {
            return Some(Answer { seconds: Some(second) });
        }
        // A kind is a line and a number. Each is listed when its first cell is counted.
        kinds.resize(cells.len(), 0);
        let mut distinct = 0;
        for kind in cells.iter().map(|&cell| cell as usize % (RANGE * RANGE)) {
            kinds[distinct] = kind as u16;
            distinct += usize::from(counts[kind] == 0);
            counts[kind] += 1;
        }
        let mut lengths = [0_u8; RANGE];
        pairs.clear();
        pairs.extend(kinds[..distinct].iter().map(|&kind| {
            let kind = usize::from(kind) % (RANGE * RANGE);
            let (line, count) = (kind / RANGE, std::mem::take(&mut counts[kind]));
            let pair = i16::from(count) << BITS | (kind % RANGE) as i16;
            if let Some(place) = tallies[line].get_mut(usize::from(lengths[line])) {
                *place = pair;
            }
            lengths[line] += 1;
            (line as u8, pair)
        }));
        let longest = usize::from(lengths.into_iter().fold(0, u8::max));
        if 2 * longest > LONGEST_LINE {
            return None;
        }

        let were_rows = by_rows;
        size[usize::from(were_rows)] = 2 * longest;
        by_rows = size[0] >= size[1];
        cells.resize(2 * distinct, 0);
        for (written, &(line, pair)) in cells.as_chunks_mut().0.iter_mut().zip(&pairs) {
            let line = usize::from(line) % RANGE;
            let index = 2 * count_smaller(&tallies[line][..longest.next_multiple_of(LANES)], pair);
            let at = |index, number| cell(by_rows == were_rows, [line, index], number);
            *written = [at(index, pair as usize % RANGE), at(index + 1, pair as usize / RANGE)];
        }
        tallies[..size[usize::from(!were_rows)]].fill([i16::MAX; _]);
    }
    Some(Answer { seconds: None })
}

/// The sums wrap only because checks for overflow would keep them from becoming vector code.
fn count_smaller(pairs: &[i16], pair: i16) -> usize {
    let mut sums = [0_u16; LANES];
    for others in pairs.as_chunks::<LANES>().0 {
        for (sum, &other) in sums.iter_mut().zip(others) {
            *sum = sum.wrapping_add(u16::from(other < pair));
        }
    }
    sums.into_iter().fold(0, u16::wrapping_add).into()
}
