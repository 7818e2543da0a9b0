//! The 27 candidates, and what decided among them.

use std::iter;

use gridkit::Pos;
use problemkit::trace::Table;
use problemkit::{Lang, Text, say};

use crate::model::{Candidate, RULES, Rotation, Rules};

/// A row for each angle and a column for each centre, so that ties go by reading order.
pub(super) fn table(ranked: &[Candidate]) -> Table {
    let centres: Vec<Pos> =
        (1..=3).flat_map(|col| (1..=3).map(move |row| Pos::new(row, col))).collect();
    let value = |rotation| match ranked.iter().find(|tried| tried.rotation == rotation) {
        None => "-".to_owned(),
        Some(Candidate { value: usize::MAX, .. }) => "∞".to_owned(),
        Some(Candidate { value, .. }) => value.to_string(),
    };
    let row = |&angle: &u32| {
        let values = centres.iter().map(|&centre| value(Rotation { centre, angle }));
        iter::once(angle.to_string()).chain(values).collect()
    };
    let names = centres.iter().map(|centre| format!("{},{}", centre.row, centre.col));
    let heading = iter::once("°".to_owned()).chain(names).collect();

    let Candidate { rotation: Rotation { centre, angle }, value } = ranked[0];
    let col = centres.iter().position(|&each| each == centre).filter(|_| value > 0);
    Table {
        title: Text::new(
            "Value by angle and centre (row,col)",
            "각도와 중심(행,열)별 1차 획득 가치",
        ),
        rows: iter::once(heading).chain(RULES.angles.iter().map(row)).collect(),
        chosen: col.map(|col| (angle as usize / 90, col + 1)),
    }
}

pub(super) fn explain(lang: Lang, rules: &Rules, ranked: &[Candidate]) -> String {
    let Candidate { rotation: Rotation { centre, angle }, value } = ranked[0];
    if value == 0 {
        return say!(lang, "No candidate makes a relic.", "어떤 후보로도 유물이 생기지 않습니다.");
    }
    let choice =
        say!(lang, "{angle}° around {centre} wins.", "중심 {centre}, {angle}° 회전을 고릅니다.");
    let tied = ranked.iter().take_while(|candidate| candidate.value == value).count();
    if tied == 1 {
        let reason = lang.pick("No other is worth as much.", "가치가 가장 큰 후보는 이것뿐입니다.");
        return format!("{choice} {reason}");
    }
    say!(
        lang,
        "{choice} {tied} candidates tie for the best value, and the {decider} decides.",
        "{choice} 가치가 가장 큰 후보 {tied}개 가운데 {decider} 기준으로 정해졌습니다.",
        decider = decider(rules, ranked[0].rotation, ranked[1].rotation).get(lang)
    )
}

/// The first test, in the order of `rules`, that tells the winner from the runner-up.
fn decider(rules: &Rules, winner: Rotation, runner_up: Rotation) -> Text {
    let rank = |Rotation { centre, angle }| {
        let angle_rank = rules.angles.iter().position(|&each| each == angle).unwrap_or(0);
        (rules.tie_break)(angle_rank as i32, (rules.centre_rank)(centre))
    };
    let first_change = |other| iter::zip(rank(winner), rank(other)).position(|(a, b)| a != b);
    let deciding_test = first_change(runner_up);
    let other_column = Pos::new(winner.centre.row, runner_up.centre.col);
    if first_change(Rotation { angle: runner_up.angle, ..winner }) == deciding_test {
        Text::new("angle", "각도")
    } else if first_change(Rotation { centre: other_column, ..winner }) == deciding_test {
        Text::new("centre's column", "중심의 열")
    } else {
        Text::new("centre's row", "중심의 행")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_deciding_tie_break_follows_the_rules_in_use() {
        let at = |row, col, angle| Rotation { centre: Pos::new(row, col), angle };
        assert_eq!(decider(&RULES, at(3, 3, 90), at(1, 1, 180)).en, "angle");
        assert_eq!(decider(&RULES, at(3, 1, 90), at(1, 2, 90)).en, "centre's column");
        assert_eq!(decider(&RULES, at(1, 2, 90), at(3, 2, 90)).en, "centre's row");
        let row_first = Rules { centre_rank: |centre| [centre.row, centre.col], ..RULES };
        assert_eq!(decider(&row_first, at(1, 2, 90), at(3, 1, 90)).en, "centre's row");
    }
}
