//! The search, as a tree whose choices are named by the fish eaten.

use std::cmp::Reverse;
use std::{iter, ptr};

use gridkit::Pos;
use problemkit::trace::{Choice, Table};
use problemkit::{Lang, Text, say};

use crate::input::Fish;
use crate::model::{Hunt, Sea};

pub(super) fn choice(hunt: &Hunt, is_best: bool, lang: Lang) -> Choice {
    let (cell, Fish { number, dir }) = last_meal(&hunt.sea);
    let caption = say!(
        lang,
        "eats {number}{arrow} at {cell}, total {total}, best {best}",
        "{cell} 칸의 {number}{arrow}, 합 {total}, 최대 {best}",
        arrow = dir.arrow(),
        total = hunt.sea.total(),
        best = hunt.best_total
    );
    let best = hunt.best_line().nth(1);
    let next = |branch| choice(branch, best.is_some_and(|best| ptr::eq(best, branch)), lang);
    Choice { name: name(hunt), caption, is_best, next: hunt.branches.iter().map(next).collect() }
}

/// The meals that `branch` names, as far as they exist, and then the best ones.
pub(super) fn follow<'a>(root: &'a Hunt, branch: &[String]) -> Vec<&'a Hunt> {
    let mut line = Vec::new();
    let mut hunt = root;
    for wanted in branch.iter().skip(1) {
        // A search that leaks state can meet one fish twice.
        let named = hunt.branches.iter().filter(|next| name(next) == *wanted);
        let Some(next) = named.min_by_key(|next| Reverse(next.best_total)) else { break };
        line.push(hunt);
        hunt = next;
    }
    line.extend(hunt.best_line());
    line
}

pub(super) fn alternatives(hunt: &Hunt, taken: &Hunt, lang: Lang) -> Table {
    let heading = lang.pick(["fish", "cell", "best total"], ["물고기", "칸", "최대 합"]);
    let row = |next: &Hunt| {
        let (cell, fish) = last_meal(&next.sea);
        let fish = format!("{}{}", fish.number, fish.dir.arrow());
        vec![fish, cell.to_string(), next.best_total.to_string()]
    };
    let taken = hunt.branches.iter().position(|next| ptr::eq(next, taken));
    Table {
        title: Text::new("Where each meal leads", "후보별로 얻을 수 있는 합"),
        rows: iter::once(heading.map(String::from).to_vec())
            .chain(hunt.branches.iter().map(row))
            .collect(),
        chosen: taken.map(|index| (index + 1, 2)),
    }
}

pub(super) fn last_meal(sea: &Sea) -> (Pos, Fish) {
    *sea.meals.last().expect("a hunt starts with a meal")
}

fn name(hunt: &Hunt) -> String {
    last_meal(&hunt.sea).1.number.to_string()
}
