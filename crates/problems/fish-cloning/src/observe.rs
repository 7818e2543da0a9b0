//! What happens in the pond, by name.

use problemkit::{Facts, Moment, Observe, Seen, Sense};

use crate::model::{Call, Path, Pond, shoals};
use crate::words::{Step, situation as s, text};

impl Observe for Pond {
    fn situations(now: &Moment<'_, Self>, seen: &mut Seen) {
        let pond = now.before;
        match *now.call {
            Call::Start => {
                seen.note(s::STARTS_TOGETHER, pond.count(pond.shark) > 0);
                seen.note(s::FOUR_TURNS, pond.turns >= 4);
            }
            Call::Swim => {
                for (cell, dir, _) in shoals(&pond.fish) {
                    seen.note(s::SMELL_BLOCKS, pond.smells.get(cell.step(dir)) > Some(&0));
                    seen.note(s::CANNOT_MOVE, pond.way(cell, dir).is_none());
                }
            }
            Call::Hunt { path: Some(path @ [a, b, c]) } => {
                seen.note(s::EATS_ON_FIRST_CELL, pond.eats_on_first_cell(path));
                seen.note(s::NO_MEAL, pond.meal(path) == 0);
                seen.note(s::PATH_TURNS_BACK, a == c || b == pond.shark);
                seen.note(
                    s::SMELL_RENEWED,
                    path.iter().any(|&it| pond.smells[it] > 0 && pond.count(it) > 0),
                );
            }
            _ => {}
        }
    }

    fn facts(now: &Moment<'_, Self>, facts: &mut Facts<'_>) {
        let pond = now.after;
        if now.step == Step::Hunt {
            // Where the shark ends up is settled by the choice, and a wrong choice spoils the rest.
            facts.as_of(Step::Choose);
            facts.cell([text::FACT_ROW, text::FACT_COLUMN], pond.shark);
            facts.as_of(Step::Hunt);
        }
        if matches!(now.step, Step::Start | Step::Swim | Step::Hunt | Step::Hatch) {
            facts.grid(text::FACT_COUNTS, Sense::Count, &pond.fish, |cell, _| {
                Some(pond.count(cell))
            });
        }
        if matches!(now.step, Step::Hunt | Step::Fade) {
            facts.grid(text::FACT_SMELLS, Sense::Flag, &pond.smells, |_, &left| Some(left > 0));
        }
        if let Call::Choose { result: Some(path) } = *now.call {
            facts.one(text::FACT_MEAL, Sense::Amount, pond.meal(path));
        }
    }
}

impl Pond {
    /// Whether `path` comes back to the shark's cell, and finds fish there.
    pub(crate) fn eats_on_first_cell(&self, path: Path) -> bool {
        path.contains(&self.shark) && self.count(self.shark) > 0
    }
}
