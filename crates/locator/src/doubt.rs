//! When a wrong variable may only be the effect of a fault in another step.

use std::collections::BTreeSet;

/// How a failing run first goes wrong, compared with the run that the report shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Witness {
    /// At the same step, and before an earlier turn can have left anything wrong for it.
    AtOnce,
    /// At the same step, in a later turn.
    Later,
    /// At another step.
    Elsewhere,
}

/// Whether the failing runs leave it open that the step is at fault. A step that always starts
/// right may be fed by a value that is not watched, such as a direction or a timer. That misleads
/// if the step `is_blamed_alone`.
pub(crate) fn is_doubtful(witnesses: &[Witness], is_blamed_alone: bool) -> bool {
    let elsewhere = witnesses.iter().filter(|it| **it == Witness::Elsewhere).count();
    // A program with two faults goes wrong at two steps, so a bare majority says little.
    3 * elsewhere > 2 * witnesses.len()
        || (is_blamed_alone && !witnesses.contains(&Witness::AtOnce))
}

/// Whether a board that was taken for counts may only mark where pieces are. `held` has the entries
/// of the facts that it had right, and `yours` is what it has in place of `right`.
pub(crate) fn may_only_mark(
    mut held: impl Iterator<Item = i64>,
    right: &[Option<i64>],
    yours: &[Option<i64>],
) -> bool {
    let is_mark = |(right, own): (&Option<i64>, _)| right.is_none_or(|it| &Some(it.min(1)) == own);
    right.iter().zip(yours).all(is_mark) && held.all(|it| it <= 1)
}

/// Whether misreadings of these `rules` explain a wrong value at the step with the rule `own`. If
/// this `is_first_effect` of theirs, they may also be at one of the `unseen` steps before it.
pub(crate) fn is_explained(
    rules: &[usize],
    own: Option<usize>,
    unseen: &[usize],
    is_first_effect: bool,
) -> bool {
    rules.iter().any(|it| own == Some(*it) || (is_first_effect && unseen.contains(it)))
}

/// Whether to show a wrong variable. `ran` has the lines that had a part since its last right value.
/// `mending` has the lines of each edit that is known to mend the run, and may be empty.
pub(crate) fn stands(is_doubtful: bool, ran: &BTreeSet<u32>, mending: &[Vec<u32>]) -> bool {
    let has_run = |lines: &Vec<u32>| lines.iter().any(|it| ran.contains(it));
    match (mending, is_doubtful) {
        ([], _) => !is_doubtful,
        (_, true) => mending.iter().all(has_run),
        (_, false) => mending.iter().any(has_run),
    }
}

#[cfg(test)]
mod tests {
    use super::Witness::{AtOnce, Elsewhere, Later};
    use super::*;

    #[test]
    fn a_step_is_in_doubt_if_most_runs_name_another_or_it_always_starts_right() {
        assert!(!is_doubtful(&[Later, AtOnce, Elsewhere, Elsewhere, Elsewhere], true));
        assert!(is_doubtful(&[AtOnce, Elsewhere, Elsewhere, Elsewhere], false));
        assert!(is_doubtful(&[Later, Later], true) && !is_doubtful(&[Later, Later], false));
    }

    #[test]
    fn a_board_that_has_never_counted_two_may_not_be_meant_to() {
        let is_doubted = |held: [i64; 2], yours: [i64; 3]| {
            may_only_mark(held.into_iter(), &[Some(0), Some(2), None], &yours.map(Some))
        };
        assert!(is_doubted([0, 1], [0, 1, 7]));
        assert!(!is_doubted([2, 1], [0, 1, 7]) && !is_doubted([0, 1], [1, 1, 7]));
    }

    #[test]
    fn a_misreading_explains_its_own_step_and_its_first_effect_just_after_that() {
        assert!(is_explained(&[3], Some(3), &[], false));
        assert!(is_explained(&[3], Some(4), &[2, 3], true));
        assert!(!is_explained(&[3], Some(4), &[2, 3], false));
        assert!(!is_explained(&[3], Some(1), &[], true));
    }

    #[test]
    fn edits_overrule_a_variable_or_lift_the_doubt() {
        let shown =
            |mending: &[Vec<u32>]| [false, true].map(|it| stands(it, &[4, 5].into(), mending));
        assert_eq!(shown(&[]), [true, false]);
        assert_eq!(shown(&[vec![3, 4]]), [true, true]);
        assert_eq!(shown(&[vec![4], vec![9]]), [true, false]);
        assert_eq!(shown(&[vec![9]]), [false, false]);
    }
}
