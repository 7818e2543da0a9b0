//! A team covers a stretch of its track, so a move changes one number and a reversal one flag.
//! Each of the ball's lines lists only the places at which it crosses a track.

use problemkit::Model;

use crate::input::{Answer, HEAD, Input, track_from};
use crate::model::Playground;

/// It covers `size` places of a track from `first` on. Its head is on `first`, until it reverses.
struct Team {
    places: u32,
    first: u32,
    size: u32,
    is_reversed: bool,
}

impl Team {
    fn advance(&mut self) {
        let step = if self.is_reversed { 1 } else { self.places - 1 };
        self.first = self.wrapped(self.first + step);
    }

    /// Who is on `place`, counted from 1 at the head.
    fn person_on(&self, place: u32) -> Option<u32> {
        let behind = self.wrapped(place + self.places - self.first);
        (behind < self.size).then(|| if self.is_reversed { self.size - behind } else { behind + 1 })
    }

    /// `place` is less than two laps, so no division is needed.
    fn wrapped(&self, place: u32) -> u32 {
        place.min(place.wrapping_sub(self.places))
    }
}

pub(crate) fn solve(input: &Input) -> Answer {
    let (ground, board) = (Playground::new(input), &input.board);
    let (mut teams, mut places) = (Vec::new(), board.map(|_| None));
    for head in board.positions_where(|&code| code == HEAD) {
        let track = track_from(board, head);
        for (place, &cell) in (0..).zip(&track) {
            places[cell] = Some((teams.len(), place));
        }
        let size = track.iter().filter(|&&cell| ground.is_person(cell)).count() as u32;
        teams.push(Team { places: track.len() as u32, first: 0, size, is_reversed: false });
    }
    let (mut crossings, mut lines) = (Vec::with_capacity(4 * board.as_slice().len()), Vec::new());
    for round in 1..=input.rounds.min(4 * board.rows() as u32) {
        let start = crossings.len();
        crossings.extend(ground.line(ground.aim(round)).filter_map(|cell| places[cell]));
        lines.push(start..crossings.len());
    }
    let mut total = 0;
    for line in lines.iter().cycle().take(input.rounds as usize) {
        teams.iter_mut().for_each(Team::advance);
        for &(team, place) in &crossings[line.clone()] {
            if let Some(person) = teams[team].person_on(place) {
                total += u64::from(person).pow(2);
                teams[team].is_reversed ^= true;
                break;
            }
        }
    }
    Answer { total }
}
