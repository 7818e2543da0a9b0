//! The ways in which a program's value may spell a fact.

use problemkit::{Extent, Fact, Sense};
use serde_json::Value;

/// Programs put up to this many rows of wall around a board.
const MOST_PADDING: usize = 2;
/// A longer list is a collection, not a record with fields.
const MOST_FIELDS: usize = 7;

pub(crate) type Entries = Vec<Option<i64>>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Reading {
    /// The field that holds the fact, as when a function returns several things.
    pub part: Option<Key>,
    pub arrangement: Arrangement,
    pub leaf: Leaf,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Key {
    At(usize),
    Named(String),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Arrangement {
    /// Laid out as the fact is, from index `base`. `path` leads from each entry to its number.
    Table { base: usize, path: Vec<Key> },
    /// A collection of records, each with a row and a column that count from `base`.
    Records { base: usize, row: Key, col: Key },
    /// A map from cells that count from `base`.
    Map { base: usize },
}

/// How one entry becomes a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Leaf {
    /// It is the number plus this.
    Plus(i64),
    Length,
    Truth,
    Equals(i64),
}

impl Reading {
    /// Every reading that is worth trying on `value`, for facts like `fact`.
    pub(crate) fn all(value: &Value, fact: &Fact) -> Vec<Self> {
        let leaves: &[Leaf] = match (fact.sense, fact.extent) {
            (Sense::Count, _) => &[Leaf::Plus(0), Leaf::Length],
            (Sense::Amount, _) => &[Leaf::Plus(0)],
            (Sense::Index, _) => &[Leaf::Plus(0), Leaf::Plus(1)],
            (Sense::Flag, _) => {
                &[Leaf::Truth, Leaf::Equals(0), Leaf::Equals(1), Leaf::Equals(2), Leaf::Equals(-1)]
            }
        };
        let mut all = Vec::new();
        for part in [None].into_iter().chain(keys_of(value).into_iter().map(Some)) {
            let Some(inner) = follow(value, part.as_slice()) else { continue };
            for arrangement in Arrangement::all(inner, fact) {
                let leaves = if let Arrangement::Records { .. } = arrangement {
                    &leaves[..1]
                } else {
                    leaves
                };
                all.extend(leaves.iter().map(|&leaf| Self {
                    part: part.clone(),
                    arrangement: arrangement.clone(),
                    leaf,
                }));
            }
        }
        all
    }

    /// `value` in the terms of `fact`, if it has the right build.
    pub(crate) fn read(&self, value: &Value, fact: &Fact) -> Option<Entries> {
        let (value, len) = (follow(value, self.part.as_slice())?, fact.entries.len());
        match (&self.arrangement, fact.extent) {
            (Arrangement::Table { base, path }, extent) => {
                let number = |index| self.in_table(value, *base, path, extent, index);
                let entries: Entries = (0..len).map(number).collect();
                entries.iter().any(Option::is_some).then_some(entries)
            }
            (Arrangement::Records { base, row, col }, Extent::Grid(cols)) => {
                let cell = |record| Some((whole(row.of(record)?)?, whole(col.of(record)?)?, 1));
                Some(tally(records(value)?.into_iter().filter_map(cell), *base, cols, fact))
            }
            (Arrangement::Map { base }, Extent::Grid(cols)) => {
                let cell = |(key, held): (&String, _)| {
                    let (row, col) = cell_in(key)?;
                    Some((row, col, self.leaf.number(held)?))
                };
                Some(tally(value.as_object()?.iter().filter_map(cell), *base, cols, fact))
            }
            _ => None,
        }
    }

    /// Entry `index` of what [`Self::read`] gives, if that can be had without reading the rest.
    #[expect(clippy::option_option, reason = "the inner one is that of `Entries`")]
    pub(crate) fn one_entry(
        &self,
        value: &Value,
        extent: Extent,
        index: usize,
    ) -> Option<Option<i64>> {
        let Arrangement::Table { base, path } = &self.arrangement else { return None };
        let table = follow(value, self.part.as_slice());
        Some(table.and_then(|it| self.in_table(it, *base, path, extent, index)))
    }

    fn in_table(
        &self,
        table: &Value,
        base: usize,
        path: &[Key],
        extent: Extent,
        index: usize,
    ) -> Option<i64> {
        let entry = match extent {
            Extent::One => table,
            Extent::List => item(table, index + base)?,
            Extent::Grid(cols) => item(item(table, index / cols + base)?, index % cols + base)?,
        };
        self.leaf.number(follow(entry, path)?)
    }

    /// The index that the program gives to the first row or actor.
    pub(crate) fn base(&self) -> usize {
        let (Arrangement::Table { base, .. }
        | Arrangement::Records { base, .. }
        | Arrangement::Map { base }) = self.arrangement;
        base
    }
}

impl Arrangement {
    fn all(value: &Value, fact: &Fact) -> Vec<Self> {
        let tables = |most_base, first: &dyn Fn(usize) -> Option<Vec<Vec<Key>>>| -> Vec<Self> {
            let with = |base| first(base).into_iter().flatten().map(move |path| (base, path));
            (0..=most_base).flat_map(with).map(|(base, path)| Self::Table { base, path }).collect()
        };
        match fact.extent {
            Extent::One => vec![Self::Table { base: 0, path: Vec::new() }],
            Extent::List => tables(1, &|base| Some(paths(item(value, base)?, 2))),
            Extent::Grid(cols) => {
                let last_row = (fact.entries.len() / cols).saturating_sub(1);
                let corner = |base| item(item(value, last_row + base)?, cols - 1 + base);
                let mut all = tables(MOST_PADDING, &|base| Some(paths(corner(base)?, 1)));
                if matches!(fact.sense, Sense::Count | Sense::Flag) {
                    all.extend(Self::of_cells(value));
                }
                all
            }
        }
    }

    fn of_cells(value: &Value) -> Vec<Self> {
        if value.as_object().is_some_and(|map| map.keys().any(|key| cell_in(key).is_some())) {
            return vec![Self::Map { base: 0 }, Self::Map { base: 1 }];
        }
        let records = records(value).unwrap_or_default();
        let keys = records.last().map(|record| keys_of(record)).unwrap_or_default();
        let mut all = Vec::new();
        for (row, col) in keys.iter().flat_map(|row| keys.iter().map(move |col| (row, col))) {
            let is_pair = match (row, col) {
                (Key::At(row), Key::At(col)) => row.abs_diff(*col) == 1,
                _ => row != col,
            };
            if is_pair {
                all.extend([0, 1].map(|base| Self::Records {
                    base,
                    row: row.clone(),
                    col: col.clone(),
                }));
            }
        }
        all
    }
}

impl Key {
    fn of<'a>(&self, value: &'a Value) -> Option<&'a Value> {
        match self {
            Self::At(index) => value.get(index),
            Self::Named(name) => value.get(name),
        }
    }
}

impl Leaf {
    fn number(self, value: &Value) -> Option<i64> {
        let length = || Some(value.as_array()?.len() as i64);
        match self {
            Self::Plus(offset) => whole(value)?.checked_sub(offset),
            Self::Length => length(),
            Self::Truth => Some((whole(value).or_else(length)? != 0).into()),
            Self::Equals(mark) => Some((whole(value)? == mark).into()),
        }
    }
}

/// The layout and the length of a fact. They may change during a game, as when a board grows.
pub(crate) type Dimensions = (Extent, usize);

pub(crate) fn dimensions(fact: &Fact) -> Dimensions {
    (fact.extent, fact.entries.len())
}

/// The first of `facts` with each dimensions.
pub(crate) fn one_of_each_size<'a>(facts: impl Iterator<Item = &'a Fact>) -> Vec<&'a Fact> {
    let mut firsts: Vec<&Fact> = Vec::new();
    for fact in facts {
        if firsts.iter().all(|first| dimensions(first) != dimensions(fact)) {
            firsts.push(fact);
        }
    }
    firsts
}

/// For each entry, whether `entries` has something else than `fact` demands.
pub(crate) fn differences(entries: &Entries, fact: &Fact) -> impl Iterator<Item = bool> {
    fact.entries.iter().zip(entries).map(|(right, own)| right.is_some() && right != own)
}

pub(crate) fn agrees(entries: &Entries, fact: &Fact) -> bool {
    entries.len() == fact.entries.len() && !differences(entries, fact).any(|differs| differs)
}

fn whole(value: &Value) -> Option<i64> {
    value.as_i64().or(value.as_bool().map(i64::from))
}

fn follow<'a>(value: &'a Value, path: &[Key]) -> Option<&'a Value> {
    path.iter().try_fold(value, |value, key| key.of(value))
}

/// An entry of a list, or of a map with numbers as keys.
fn item(value: &Value, index: usize) -> Option<&Value> {
    if value.is_object() { value.get(index.to_string()) } else { value.get(index) }
}

fn keys_of(value: &Value) -> Vec<Key> {
    match value {
        Value::Array(items) if items.len() <= MOST_FIELDS => {
            (0..items.len()).map(Key::At).collect()
        }
        Value::Object(fields) if fields.len() <= 2 * MOST_FIELDS => {
            let names = fields.keys().filter(|key| key.starts_with(char::is_alphabetic));
            names.cloned().map(Key::Named).collect()
        }
        _ => Vec::new(),
    }
}

fn paths(value: &Value, depth: usize) -> Vec<Vec<Key>> {
    let mut all = vec![Vec::new()];
    for key in keys_of(value).into_iter().filter(|_| depth > 0) {
        let rests = key.of(value).map(|inner| paths(inner, depth - 1)).unwrap_or_default();
        all.extend(rests.into_iter().map(|rest| [vec![key.clone()], rest].concat()));
    }
    all
}

/// The records of a collection. A list of lists of records counts as one collection.
fn records(value: &Value) -> Option<Vec<&Value>> {
    let items: Vec<&Value> = match value {
        Value::Array(items) => items.iter().collect(),
        Value::Object(map) => map.values().collect(),
        _ => return None,
    };
    let is_group = |item: &Value| item.get(0).is_some_and(Value::is_array);
    let flat = items.into_iter().flat_map(|item| match item.as_array() {
        Some(group) if is_group(item) => group.as_slice(),
        _ => std::slice::from_ref(item),
    });
    Some(flat.collect())
}

/// The cell in a key such as `(2, 3)`.
fn cell_in(key: &str) -> Option<(i64, i64)> {
    let (row, col) = key.strip_prefix('(')?.strip_suffix(')')?.split_once(", ")?;
    Some((row.parse().ok()?, col.parse().ok()?))
}

/// A grid of the amounts on `cells`. Programs move a piece off the board to remove it.
fn tally(
    cells: impl Iterator<Item = (i64, i64, i64)>,
    base: usize,
    cols: usize,
    fact: &Fact,
) -> Entries {
    let mut counts = vec![0_i64; fact.entries.len()];
    let index = |at: i64, end| usize::try_from(at).ok()?.checked_sub(base).filter(|at| *at < end);
    for (row, col, amount) in cells {
        if let (Some(row), Some(col)) = (index(row, counts.len() / cols), index(col, cols)) {
            counts[row * cols + col] = counts[row * cols + col].saturating_add(amount);
        }
    }
    let entry = |count: i64| if fact.sense == Sense::Flag { count.min(1) } else { count };
    counts.into_iter().map(|count| Some(entry(count))).collect()
}

#[cfg(test)]
mod tests {
    use problemkit::Text;
    use problemkit::trace::Phase;
    use serde_json::json;

    use super::*;

    fn spells(value: &Value, extent: Extent, sense: Sense, entries: &[Option<i64>]) -> bool {
        let fact = Fact {
            name: Text::new("", ""),
            phase: Phase::START,
            turn: 0,
            time: 0,
            is_in_search: false,
            is_of_one_step: false,
            extent,
            sense,
            entries: entries.to_vec(),
        };
        let mut read =
            Reading::all(value, &fact).into_iter().filter_map(|it| it.read(value, &fact));
        read.any(|entries| agrees(&entries, &fact))
    }

    #[test]
    fn counts_are_read_from_boards_lists_and_maps() {
        let counts = [0, 2, 1, 0].map(Some);
        for (value, expected) in [
            (json!([[0, 2], [1, 0]]), true),
            (json!([[9, 9, 9, 9], [9, 0, 2, 9], [9, 1, 0, 9], [9, 9, 9, 9]]), true),
            (json!([[[], [5, 6]], [[7], []]]), true),
            (json!([[0, 1], [1, 0], [-1, -1], [0, 1]]), true),
            (json!([{"x": 2, "y": 1}, {"x": 2, "y": 1}, {"x": 1, "y": 2}]), true),
            (json!({"(0, 1)": 2, "(1, 0)": 1}), true),
            (json!([3, [[0, 2], [1, 0]]]), true),
            (json!([[0, 2], [2, 0]]), false),
            (json!([[0, 1], [1, 0]]), false),
            (json!([[i64::MIN, i64::MAX], "text", null]), false),
        ] {
            assert_eq!(spells(&value, Extent::Grid(2), Sense::Count, &counts), expected, "{value}");
        }
    }

    #[test]
    fn an_index_may_count_from_1_but_an_amount_may_not() {
        let (value, rows) = (json!({"1": [5, 0], "3": [8, 0]}), [Some(4), None, Some(7)]);
        assert!(spells(&value, Extent::List, Sense::Index, &rows));
        assert!(!spells(&value, Extent::List, Sense::Amount, &rows));
    }
}
