//! What happens in each turn, by name.

use gridkit::{Grid, Pos};
use problemkit::{Facts, Moment, Observe, Seen, Sense};

use crate::input::SMALLEST_RELIC;
use crate::model::{Call, Candidate, Site};
use crate::words::situation as s;
use crate::words::text;

impl Observe for Site {
    fn situations(now: &Moment<'_, Self>, seen: &mut Seen) {
        let site = now.after;
        match *now.call {
            Call::Choose { result: ref ranked, .. } => {
                seen.note(s::LATER_TURN, now.turn > 1);
                seen.note(s::TENTH_TURN, now.turn == 10 && ranked[0].1 > 0);
                if ranked[0].1 > 0 {
                    note_choice(ranked, seen);
                }
            }
            Call::Stop => seen.note(s::DEAD_TURN, true),
            Call::Take { ref relics, .. } => {
                seen.note(s::LONG_CHAIN, seen.has(s::CHAIN));
                seen.note(s::CHAIN, now.before.value > 0);
                seen.note(s::SEVERAL_RELICS, relics.len() >= 2);
                for relic in relics {
                    note_relic(site, relic, seen);
                }
            }
            Call::Refill { .. } => seen.note(s::WALL_USED_UP, site.wall_used == site.wall.len()),
            _ => {}
        }
    }

    fn facts(now: &Moment<'_, Self>, facts: &mut Facts<'_>) {
        let site = now.after;
        let board = |facts: &mut Facts<'_>, name, board: &Grid<u8>| {
            facts.grid(name, Sense::Amount, board, |_, &piece| Some(piece));
        };
        match *now.call {
            Call::Start | Call::Refill { .. } => board(facts, text::FACT_BOARD, &site.board),
            // Many programs empty the relics' cells in the statement that rotates.
            Call::Rotate { .. } => {
                let relics = site.board.regions(SMALLEST_RELIC).concat();
                let piece = |cell, piece: &u8| (!relics.contains(&cell)).then_some(*piece);
                facts.grid(text::FACT_ROTATED, Sense::Amount, &site.board, piece);
            }
            Call::Try { result: ref candidates } => {
                for &(rotation, value) in candidates {
                    board(facts, text::FACT_CANDIDATE, &site.rotated(rotation));
                    facts.one(text::FACT_CANDIDATE_VALUE, Sense::Amount, value);
                }
            }
            Call::Choose { result: ref ranked, .. } if ranked[0].1 > 0 => {
                let (best, value) = ranked[0];
                facts.one(text::FACT_BEST_VALUE, Sense::Amount, value);
                // A wrong choice among ties has the right value.
                facts.cell([text::FACT_CENTRE_ROW, text::FACT_CENTRE_COLUMN], best.centre);
                facts.one(text::FACT_ANGLE, Sense::Index, best.angle / 90 - 1);
            }
            Call::Take { ref relics, .. } => {
                let mark = |cell, _: &u8| Some(relics.iter().any(|relic| relic.contains(&cell)));
                facts.grid(text::FACT_RELICS, Sense::Flag, &site.board, mark);
            }
            Call::Print => {
                board(facts, text::FACT_LAST_BOARD, &site.board);
                facts.one(text::FACT_TOTAL, Sense::Amount, site.value);
            }
            _ => {}
        }
    }
}

fn note_choice(ranked: &[Candidate], seen: &mut Seen) {
    let (best, best_value) = ranked[0];
    seen.note([s::ROTATES_90, s::ROTATES_180, s::ROTATES_270][best.angle as usize / 90 - 1], true);
    seen.note(s::CENTRE_IN_ROW_3, best.centre.row == 3);
    seen.note(s::CENTRE_IN_COLUMN_3, best.centre.col == 3);
    for (rival, _) in ranked[1..].iter().filter(|(_, value)| *value == best_value) {
        let same_column = rival.centre.col == best.centre.col;
        seen.note(s::ANGLE_TIE, rival.angle != best.angle);
        seen.note(if same_column { s::ROW_TIE } else { s::COLUMN_TIE }, rival.angle == best.angle);
    }
}

fn note_relic(site: &Site, relic: &[Pos], seen: &mut Seen) {
    seen.note(s::RELIC_OF_SEVENS, site.board[relic[0]] == 7);
    seen.note(s::RELIC_OF_THREE, relic.len() == 3);
    seen.note(s::BIG_RELIC, relic.len() >= 5);
    seen.note(s::RELIC_OUTSIDE_BLOCK, !relic.iter().any(|&cell| site.turned.covers(cell)));
    for &cell in relic {
        seen.note(s::RELIC_WITH_SQUARE, cell.rectangle(2, 2).all(|part| relic.contains(&part)));
        seen.note(s::RELIC_AT_ORIGIN, cell == Pos::new(0, 0));
        seen.note(s::RELIC_IN_ROW_0, cell.row == 0);
        seen.note(s::RELIC_IN_ROW_4, cell.row == 4);
        seen.note(s::RELIC_IN_COLUMN_0, cell.col == 0);
        seen.note(s::RELIC_IN_COLUMN_4, cell.col == 4);
    }
}
