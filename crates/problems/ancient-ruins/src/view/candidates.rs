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
    let tied: Vec<Rotation> =
        ranked.iter().take_while(|each| each.value == value).map(|each| each.rotation).collect();
    if tied.len() == 1 {
        let reason = lang.pick("No other is worth as much.", "가치가 가장 큰 후보는 이것뿐입니다.");
        return format!("{choice} {reason}");
    }
    let outcome = |(test, left): (Text, usize)| {
        say!(lang, "{test} leaves {left}", "{test} {left}개", test = test.get(lang))
    };
    say!(
        lang,
        "{choice} Of {count} tied for the best value, {tests}.",
        "{choice} 가치가 가장 큰 후보 {count}개가 {tests}로 좁혀집니다.",
        count = tied.len(),
        tests = super::joined(tie_breaks(rules, &tied).into_iter().map(outcome), ", ")
    )
}

/// Each test that rules some of `tied` out, and how many it leaves. The first of `tied` wins.
fn tie_breaks(rules: &Rules, tied: &[Rotation]) -> Vec<(Text, usize)> {
    let rank = |Rotation { centre, angle }| {
        let angle_rank = rules.angles.iter().position(|&each| each == angle).unwrap_or(0);
        (rules.tie_break)(angle_rank as i32, (rules.centre_rank)(centre))
    };
    // Misreadings reorder the tests, so each is known by what changes its part of the rank.
    let name = |test: usize| {
        let at = |row, col| rank(Rotation { centre: Pos::new(row, col), angle: 90 })[test];
        match (at(1, 1) == at(1, 2), at(1, 1) == at(2, 1)) {
            (false, _) => Text::new("the column", "열로"),
            (_, false) => Text::new("the row", "행으로"),
            _ => Text::new("the angle", "각도로"),
        }
    };
    let left_after = |tests: usize| {
        tied.iter().filter(|&&each| rank(each)[..tests] == rank(tied[0])[..tests]).count()
    };
    let telling = (0..3).filter(|&test| left_after(test + 1) < left_after(test));
    telling.map(|test| (name(test), left_after(test + 1))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tie_breaks_are_named_in_the_order_of_the_rules_in_use() {
        let at = |row, col, angle| Rotation { centre: Pos::new(row, col), angle };
        let named = |rules, tied: &[Rotation]| -> Vec<_> {
            tie_breaks(rules, tied).into_iter().map(|(test, left)| (test.en, left)).collect()
        };
        let tied = [at(2, 2, 90), at(3, 2, 90), at(1, 3, 90), at(1, 1, 180)];
        assert_eq!(named(&RULES, &tied), [("the angle", 3), ("the column", 2), ("the row", 1)]);
        let row_first = Rules { centre_rank: |centre| [centre.row, centre.col], ..RULES };
        assert_eq!(named(&row_first, &[tied[2], tied[0], tied[1]]), [("the row", 1)]);
    }
}
