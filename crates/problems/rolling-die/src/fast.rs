//! The numbers stay on their faces, and only the names of three faces move. So a roll has no branch
//! on its direction, and a copy none on the cell.

use std::hint::select_unpredictable;

use gridkit::Pos;

use crate::input::{Answer, Input};

pub(crate) fn solve(input: &Input) -> Answer {
    let (mut map, mut cell) = (input.map.clone(), input.start);
    // Opposite faces differ in the lowest bit. `sides` has those to the south and to the east.
    let (mut numbers, mut top, mut sides) = ([0; 6], 0, [2, 4]);
    let mut tops = Vec::with_capacity(input.commands.len());
    for &dir in &input.commands {
        let offset = Pos::default().step(dir);
        let Some(number) = map.get_mut(cell + offset) else { continue };
        cell = cell + offset;
        let (side, is_forward) =
            (&mut sides[usize::from(offset.col != 0)], offset.row + offset.col > 0);
        (top, *side) = (*side ^ usize::from(is_forward), top ^ usize::from(!is_forward));
        let (bottom, is_blank) = (numbers[top ^ 1], *number == 0);
        numbers[top ^ 1] = select_unpredictable(is_blank, bottom, *number);
        *number = select_unpredictable(is_blank, bottom, 0);
        tops.push(numbers[top]);
    }
    Answer { tops }
}
