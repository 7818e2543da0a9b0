//! Each virus spreads once, alone. A choice reaches a cell when the first of its viruses does.

use gridkit::Bordered;

use crate::input::{Answer, Cell, Input};

/// It is later than any second, since a map has at most 2,500 cells.
const NEVER: i16 = i16::MAX;

pub(crate) fn solve(Input { chosen, map }: &Input) -> Answer {
    // A border of walls saves the test for the edge.
    let board = Bordered::new(map.rows(), map.cols(), 1);
    let mut blank = vec![0; board.area()];
    let (mut empty, mut viruses) = (Vec::new(), Vec::new());
    for (cell, held) in map.iter() {
        let at = board.index(cell);
        match held {
            Cell::Empty => empty.push(at),
            Cell::Virus => viruses.push(at),
            Cell::Wall => continue,
        }
        blank[at] = NEVER;
    }
    let alone = |&virus: &usize| {
        let seconds = spread(blank.clone(), board.width(), virus);
        empty.iter().map(|&at| seconds[at]).collect()
    };
    let viruses: Vec<Vec<i16>> = viruses.iter().map(alone).collect();
    let least = least(&viruses, *chosen, &vec![NEVER; empty.len()]);
    Answer { seconds: if least == NEVER { -1 } else { least.into() } }
}

fn spread(mut seconds: Vec<i16>, width: usize, virus: usize) -> Vec<i16> {
    let mut queue = Vec::with_capacity(seconds.len());
    queue.push(virus);
    seconds[virus] = 0;
    let mut done = 0;
    while let Some(&at) = queue.get(done) {
        done += 1;
        for next in [at - width, at - 1, at + 1, at + width] {
            if seconds[next] == NEVER {
                seconds[next] = seconds[at] + 1;
                queue.push(next);
            }
        }
    }
    seconds
}

/// The least time with `left` more of `viruses`, where those chosen give the times `so_far`.
fn least(viruses: &[Vec<i16>], left: usize, so_far: &[i16]) -> i16 {
    let with = |at: usize| {
        let both = so_far.iter().zip(&viruses[at]).map(|(&a, &b)| a.min(b));
        if left == 1 {
            both.fold(0, i16::max)
        } else {
            least(&viruses[at + 1..], left - 1, &both.collect::<Vec<_>>())
        }
    };
    (0..=viruses.len() - left).map(with).fold(NEVER, i16::min)
}
