//! What a town shows.

use std::collections::BTreeMap;

use gridkit::Pos;
use problemkit::trace::{Kind, Piece, Role};

pub(super) const MEDUSA: &Kind = &Kind::new("medusa", "M", Role::Hero, "Medusa", "메두사");
pub(super) const WARRIORS: &Kind =
    &Kind::new("warriors", "W", Role::Actor, "warriors (how many)", "전사 (인원)");
pub(super) const STONES: &Kind =
    &Kind::new("stones", "S", Role::Frozen, "turned to stone", "돌이 된 전사");
pub(super) const VANISHING: &Kind =
    &Kind::new("vanishing", "X", Role::Gone, "vanishing warriors", "사라지는 전사");

pub(super) const OFF_ROAD: &Kind =
    &Kind::new("off-road", "#", Role::Wall, "not road", "도로가 아닌 칸");
pub(super) const ROUTE: &Kind = &Kind::new("route", "+", Role::Path, "her route", "메두사의 경로");
pub(super) const HOUSE: &Kind = &Kind::new("house", "H", Role::Place, "house", "집");
pub(super) const PARK: &Kind = &Kind::new("park", "P", Role::Place, "park", "공원");
pub(super) const SEEN: &Kind = &Kind::new("seen", "*", Role::Lit, "in her sight", "시선이 닿는 칸");
pub(super) const HIDDEN: &Kind =
    &Kind::new("hidden", "~", Role::Shade, "hidden by a warrior", "전사에 가려진 칸");

/// A piece for each cell of `warriors`, labelled with how many stand there.
pub(super) fn stacks(kind: &'static Kind, warriors: impl Iterator<Item = Pos>) -> Vec<Piece> {
    moved_stacks(kind, warriors.map(|cell| (cell, cell)))
}

/// As [`stacks`], for warriors who have each gone from one cell to another.
pub(super) fn moved_stacks(
    kind: &'static Kind,
    moves: impl Iterator<Item = (Pos, Pos)>,
) -> Vec<Piece> {
    let mut origins: BTreeMap<Pos, Vec<Pos>> = BTreeMap::new();
    for (from, to) in moves {
        origins.entry(to).or_default().push(from);
    }
    let stack = |(cell, from): (Pos, Vec<Pos>)| {
        Piece::new(kind, cell).labelled(from.len()).coming_from(from)
    };
    origins.into_iter().map(stack).collect()
}
