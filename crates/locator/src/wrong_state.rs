//! The first fact that a program gets wrong.

use problemkit::trace::Phase;
use problemkit::{Extent, Fact, Sense};

use crate::course::Instead;
use crate::doubt::{self, Witness};
use crate::evidence::{Evidence, side_for};
use crate::inquiry::{Inquiry, Symptom};
use crate::mirror::{Mirror, Track};
use crate::reading::differences;
use crate::state::{self, Snapshot, State};
use crate::suspicion::{Stretch, Suspicion};
use crate::trail::{LastWrite, Trail};

/// A difference that some passing runs have too must come first in this share of the failing ones.
const LEAST_AGREEMENT: f64 = 0.25;
/// A difference that is about as common in passing runs is not what makes the others fail.
const LEAST_CONTRAST: f64 = 1.2;
/// The page shows the variable at this many steps before the wrong one.
const MOST_EARLIER: usize = 40;

/// The first group of a track that none of its mirrors holds.
struct Wrong<'a> {
    track: &'a Track<'a>,
    group: usize,
    time: usize,
}

/// Also adds the lines that may have caused the wrong state to `suspicion`.
pub(crate) fn find(
    inquiry: &Inquiry<'_>,
    symptom: &Symptom<'_>,
    evidence: &Evidence<'_>,
    suspicion: &mut Suspicion,
) -> Option<State> {
    let all = Track::all(evidence);
    let telling: Vec<&Track<'_>> = all.iter().filter(|it| tells_apart(it, evidence)).collect();
    // An exact misreading explains every failure, so a difference before it has its effect is harmless.
    let starts: Vec<Option<usize>> =
        evidence.samples.iter().map(|it| it.first_misread().filter(|_| symptom.is_exact)).collect();
    let earliest = |sample: usize| {
        let all = telling.iter().filter_map(|it| first_wrong(it, sample));
        all.filter(|it| Some(it.time) >= starts[sample]).min_by_key(|it| it.time)
    };
    let wrong = earliest(0)?;
    let fact = wrong.track.groups[0][wrong.group].facts[0];

    let failing: Vec<usize> = samples(evidence, false).collect();
    let is_alike = |sample: &usize| {
        let phase = |it: Wrong<'_>| it.track.groups[*sample][it.group].facts[0].phase;
        earliest(*sample).map(phase) == Some(fact.phase)
    };
    let alike: Vec<usize> = failing.iter().copied().filter(is_alike).collect();
    let is_ever_harmless = samples(evidence, true).any(|it| first_wrong(wrong.track, it).is_some());
    let is_rare = (alike.len() as f64) < LEAST_AGREEMENT * failing.len() as f64;
    // Once a search has branched, a board that is lacking may only be on a branch that was not taken.
    if is_ever_harmless && is_rare && !wrong.track.is_misread || fact.is_in_search && fact.turn > 1
    {
        return None;
    }
    let (mirror, instead) = first_to_differ(&wrong, 0)?;

    let stretches = stretches(&all, wrong.track, mirror, &alike);
    let (watch, line) = evidence.watch_at(0, instead.clock);
    let right = hits(&all, 0).filter(|(_, it)| it.turn == fact.turn && it.time < wrong.time);
    let right = right.map(|(clock, _)| evidence.watch_at(0, clock).0.variable.as_str()).collect();
    let causes = Suspicion::of_stretches(evidence, &stretches, &watch.variable, &right);
    suspicion.add(&causes);

    let (problem, case) = (inquiry.problem, &symptom.run.case);
    let (phases, last_right) =
        (problem.phases(case), last_right(&all, 0, wrong.time, instead.clock));
    let write =
        last_write(inquiry, symptom, evidence, (mirror, fact, instead), last_right.map(|it| it.0));
    if let Some((_, LastWrite::At(line, _))) = &write {
        suspicion.add_place(evidence.outline, *line, None);
    }
    // After a whole turn in which nothing is seen to be right, any step could be the cause.
    let turn_of_last_right = last_right.map_or(0, |(_, before)| before.turn);
    let is_answer = wrong.time + 1 == phases.len();
    let is_vague = !fact.is_of_one_step && turn_of_last_right + u32::from(!is_answer) < fact.turn;
    let since = last_right.map_or(0, |(_, it)| it.time + usize::from(is_cleared(it.phase, &all)));
    let unseen = state::unseen(fact, since, &phases);
    let is_misread_step = doubt::is_explained(
        &symptom.reading.iter().map(|it| it.rule).collect::<Vec<_>>(),
        fact.phase.rule,
        &unseen.iter().filter_map(|it| it.rule).collect::<Vec<_>>(),
        starts[0] == Some(wrong.time),
    );
    if is_vague || (symptom.is_exact && !is_misread_step) {
        return None;
    }
    let witnesses = witnesses(fact, failing.iter().map(|it| (*it, earliest(*it))));
    let is_doubtful = !is_misread_step
        && (doubt::is_doubtful(&witnesses, unseen.is_empty())
            || may_only_mark(wrong.track, mirror, instead));
    let snapshot = |fact: &Fact, instead: &Instead| {
        Snapshot::new(&mirror.reading, fact, instead, problem.frames_before(case, fact.time))
    };
    let earlier = mirror.courses[0].hits.iter().rev().take(MOST_EARLIER).rev();
    let earlier = earlier.filter_map(|(group, [clock, _])| {
        let [fact] = wrong.track.groups[0][*group].facts[..] else { return None };
        let yours = mirror.reading.read(evidence.samples[0].trace.value_at(*clock), fact)?;
        let right = fact.entries.clone();
        Some(snapshot(fact, &Instead { clock: *clock, extent: fact.extent, right, yours }))
    });
    let lines = evidence.lines_between(last_right.map(|it| it.0), instead.clock);
    let last_right = last_right.map(|(clock, before)| {
        let (watch, line) = evidence.watch_at(0, clock);
        (before.clone(), watch.name.clone(), line)
    });
    let (variable, field, base) =
        (watch.name.clone(), state::field(&mirror.reading, fact.extent), mirror.reading.base());
    let (now, earlier) = (snapshot(fact, instead), earlier.collect());
    Some(State {
        line,
        variable,
        field,
        now,
        earlier,
        write,
        last_right,
        unseen,
        base,
        lines,
        is_doubtful,
    })
}

fn may_only_mark(track: &Track<'_>, mirror: &Mirror, instead: &Instead) -> bool {
    let held = mirror.courses.iter().zip(&track.groups).flat_map(|(course, groups)| {
        course.hits.iter().flat_map(|(group, _)| &groups[*group].facts)
    });
    let held = held.flat_map(|fact| fact.entries.iter().flatten().copied());
    track.first_fact().sense == Sense::Count
        && matches!(instead.extent, Extent::Grid(_))
        && doubt::may_only_mark(held, &instead.right, &instead.yours)
}

/// The parts of each run that end in a value of `mirror`. Only the `alike` samples give wrong ones.
fn stretches<'a>(
    all: &'a [Track<'a>],
    track: &Track<'_>,
    mirror: &Mirror,
    alike: &[usize],
) -> Vec<Stretch> {
    let mut stretches = Vec::new();
    for (sample, course) in mirror.courses.iter().enumerate() {
        let stretch = |group: usize, until, is_wrong| {
            let time = track.groups[sample][group].facts[0].time;
            let since = last_right(all, sample, time, until).map(|(clock, ..)| clock);
            Stretch { sample, since, until, is_wrong }
        };
        if let Some(miss) = course.miss.as_ref().filter(|_| alike.contains(&sample)) {
            stretches.extend(miss.instead.iter().map(|it| stretch(miss.group, it.clock, true)));
        }
        stretches.extend(course.hits.iter().map(|(group, at)| stretch(*group, at[1], false)));
    }
    stretches
}

/// How the failing samples, each with its first wrong group, bear on the step of `shown`.
fn witnesses<'a>(
    shown: &Fact,
    failing: impl Iterator<Item = (usize, Option<Wrong<'a>>)>,
) -> Vec<Witness> {
    let witness = |(sample, wrong): (usize, Option<Wrong<'a>>)| {
        let Wrong { track, group, .. } = wrong?;
        let fact = track.groups[sample][group].facts[0];
        Some(if fact.phase != shown.phase {
            Witness::Elsewhere
        } else if fact.turn <= 1 || group == 0 || fact.is_of_one_step {
            Witness::AtOnce
        } else {
            Witness::Later
        })
    };
    failing.filter_map(witness).collect()
}

/// The first wrong entry, and what last happened to it. `since` is the clock of the last right value.
fn last_write(
    inquiry: &Inquiry<'_>,
    symptom: &Symptom<'_>,
    evidence: &Evidence<'_>,
    (mirror, fact, instead): (&Mirror, &Fact, &Instead),
    since: Option<usize>,
) -> Option<(String, LastWrite)> {
    let sample = &evidence.samples[0];
    let entry = differences(&instead.yours, fact)
        .position(|it| it)
        .filter(|_| instead.yours.len() == fact.entries.len())?;
    let trail = Trail::of(inquiry, symptom.run, side_for(&sample.facts))?;
    let (since, until) = (
        since.and_then(|it| trail.clock_of(&sample.trace, it)),
        trail.clock_of(&sample.trace, instead.clock)?,
    );
    let name = state::entry_name(
        &evidence.watch_at(0, instead.clock).0.name,
        &mirror.reading,
        fact.extent,
        entry,
    );
    Some((name, trail.last_write(&mirror.reading, fact, entry, since, until)?))
}

/// A right number does not clear a step that also makes values which no variable is known to hold.
fn is_cleared(phase: &Phase, all: &[Track<'_>]) -> bool {
    let mut own = all.iter().filter(|it| it.first_fact().phase == phase);
    own.clone().all(|it| !it.mirrors.is_empty())
        || own.any(|it| !it.mirrors.is_empty() && !it.is_of_numbers())
}

fn samples(evidence: &Evidence<'_>, passes: bool) -> impl Iterator<Item = usize> {
    (0..evidence.samples.len()).filter(move |&index| evidence.samples[index].passes == passes)
}

fn tells_apart(track: &Track<'_>, evidence: &Evidence<'_>) -> bool {
    let share = |passes| {
        let wrong = samples(evidence, passes).filter_map(|sample| first_wrong(track, sample));
        wrong.count() as f64 / samples(evidence, passes).count().max(1) as f64
    };
    // A program may set other marks than the model's and be right, which only its passing runs show.
    let can_tell =
        track.first_fact().sense != Sense::Flag || samples(evidence, true).next().is_some();
    track.is_misread || (can_tell && share(false) >= LEAST_CONTRAST * share(true))
}

fn first_wrong<'a>(track: &'a Track<'a>, sample: usize) -> Option<Wrong<'a>> {
    let misses = track.mirrors.iter().map(|it| Some(it.courses[sample].miss.as_ref()?.group));
    let group = misses.collect::<Option<Vec<usize>>>()?.into_iter().max()?;
    Some(Wrong { track, group, time: track.groups[sample][group].facts[0].time })
}

/// The mirror that is the first to have a wrong value to show for `wrong`.
fn first_to_differ<'a>(wrong: &Wrong<'a>, sample: usize) -> Option<(&'a Mirror, &'a Instead)> {
    let witnesses = wrong.track.mirrors.iter().filter_map(|mirror| {
        let miss = mirror.courses[sample].miss.as_ref().filter(|it| it.group == wrong.group)?;
        Some((mirror, miss.instead.as_ref()?))
    });
    witnesses.min_by_key(|(_, instead)| instead.clock)
}

/// Each fact that a mirror holds, with the clock at which it starts to.
fn hits<'a>(all: &'a [Track<'a>], sample: usize) -> impl Iterator<Item = (usize, &'a Fact)> {
    all.iter().flat_map(move |track| {
        let hits = track.mirrors.iter().flat_map(move |mirror| &mirror.courses[sample].hits);
        hits.map(move |(group, at)| (at[0], track.groups[sample][*group].facts[0]))
    })
}

/// The last fact before `time` that the program is seen to have right before the clock `until`.
fn last_right<'a>(
    all: &'a [Track<'a>],
    sample: usize,
    time: usize,
    until: usize,
) -> Option<(usize, &'a Fact)> {
    let earlier = hits(all, sample).filter(|(clock, fact)| fact.time < time && *clock < until);
    earlier.max_by_key(|(clock, fact)| (fact.time, std::cmp::Reverse(*clock)))
}
