//! Learning which variables, at which places, hold the facts of one name and phase.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use problemkit::{Extent, Fact, Sense};

use crate::course::{Course, FactGroup, Miss, Readings, Sighting, in_order, in_step};
use crate::evidence::{Evidence, TracedRun};
use crate::reading::{Reading, agrees, dimensions, one_of_each_size};
use crate::siblings;

/// Readings are looked for in this many samples, and then tried on all.
const SAMPLES_TO_SEARCH: usize = 7;
/// They are looked for in this many values of one place, evenly apart.
const VALUES_TO_SEARCH: usize = 24;
/// Records with many fields can be read in many ways, most of which fit once, by chance.
const MOST_READINGS: usize = 16;
/// A mirror must have held this many different facts. Single numbers often match by chance.
const FEWEST_FACTS: usize = 3;
const FEWEST_NUMBER_CHANGES: usize = 8;
const MOST_VALUES_PER_FACT: usize = 4;
/// A faulty program can be wrong inside and still pass, but not on more of its inputs than this.
const MOST_HIDDEN_MISSES: f64 = 0.35;

/// The groups of one name and phase, in each sample.
pub(crate) struct Track<'a> {
    pub groups: Vec<Vec<FactGroup<'a>>>,
    /// The best mirrors. There may be none.
    pub mirrors: Vec<Mirror>,
    /// Whether the mirrors follow the misread facts better than the right ones.
    pub is_misread: bool,
}

pub(crate) struct Mirror {
    pub place: usize,
    pub reading: Reading,
    /// If the place is passed once for each fact, how many values it sees before the first.
    skipped: Option<usize>,
    /// One for each sample.
    pub courses: Vec<Course>,
}

/// How many values a place sees besides the facts, the fewest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    InStep,
    Close,
    Loose,
}

/// How many changes a mirror holds.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Held {
    passing: usize,
    all: usize,
}

impl Mirror {
    fn seen(&self) -> usize {
        self.courses.iter().map(|course| course.seen).sum()
    }

    fn misses(&self) -> usize {
        self.courses.iter().filter(|course| course.miss.is_some()).count()
    }
}

/// For each sample, what each of its values has been read as.
pub(crate) type Read = Vec<HashMap<usize, Readings>>;

impl<'a> Track<'a> {
    /// In the order in which a step names its facts.
    pub(crate) fn all(evidence: &'a Evidence<'_>) -> Vec<Self> {
        let mut keys = Vec::new();
        for fact in evidence.samples.iter().flat_map(|sample| &sample.facts) {
            if !keys.contains(&(fact.id(), fact.phase.id)) {
                keys.push((fact.id(), fact.phase.id));
            }
        }
        let mut tracks: Vec<Self> = keys.iter().map(|key| Self::new(evidence, *key)).collect();
        siblings::reconcile(&mut tracks, evidence);
        tracks
    }

    fn new(evidence: &'a Evidence<'_>, key: (&str, &str)) -> Self {
        let mut right = Self::of_facts(evidence, key, |sample| &sample.facts);
        let fewest_misses = |track: &Self| track.mirrors.iter().map(Mirror::misses).min();
        if fewest_misses(&right) == Some(0) {
            return right;
        }
        // A step that is nearly always wrong has no mirror, unless it is known how it goes wrong.
        let misread = Self::of_facts(evidence, key, |sample| &sample.misread_facts);
        let (before, now) = (fewest_misses(&right), fewest_misses(&misread));
        if now.is_some_and(|now| 2 * now < before.unwrap_or(evidence.samples.len())) {
            let follow = |Mirror { place, reading, skipped, .. }| {
                right.follow(evidence, place, &reading, skipped, &mut Read::new())
            };
            right.mirrors = misread.mirrors.into_iter().map(follow).collect();
            right.is_misread = true;
        }
        right
    }

    fn of_facts(
        evidence: &'a Evidence<'_>,
        (id, phase): (&str, &str),
        facts: fn(&TracedRun) -> &[Fact],
    ) -> Self {
        let groups = evidence.samples.iter().map(|it| groups_of(facts(it), id, phase)).collect();
        let mut track = Self { groups, mirrors: Vec::new(), is_misread: false };
        track.mirrors = track.best_mirrors(evidence);
        track
    }

    /// How `place` follows the groups of each sample. `read` belongs to this one `reading`.
    pub(crate) fn follow(
        &self,
        evidence: &Evidence<'_>,
        place: usize,
        reading: &Reading,
        skipped: Option<usize>,
        read: &mut Read,
    ) -> Mirror {
        read.resize_with(evidence.samples.len(), HashMap::new);
        let samples = evidence.samples.iter().zip(&self.groups).zip(read);
        let courses = samples.map(|((sample, groups), read)| {
            let sizes = one_of_each_size(groups.iter().flat_map(|it| it.facts.iter().copied()));
            if sizes.is_empty() {
                return Course::default();
            }
            let clocks = sample.clocks[place].get(skipped.unwrap_or(0)..).unwrap_or(&[]);
            let number = |clock: usize| sample.trace.events[clock].1;
            for &clock in clocks {
                let value = sample.trace.value_at(clock);
                let like = |fact: &&Fact| Some((dimensions(fact), reading.read(value, fact)?));
                read.entry(number(clock))
                    .or_insert_with(|| sizes.iter().filter_map(like).collect());
            }
            let seen: Vec<Sighting<'_>> =
                clocks.iter().map(|&it| (it, &read[&number(it)])).collect();
            let mut course =
                if skipped.is_some() { in_step(groups, &seen) } else { in_order(groups, &seen) };
            // Without a later value, the one that looks wrong may only be half made.
            let is_last = |miss: &mut Miss| {
                miss.instead.as_ref().is_none_or(|it| {
                    skipped.is_none() && seen.last().is_some_and(|last| last.0 == it.clock)
                })
            };
            course.miss.take_if(|miss| !sample.has_ended && is_last(miss));
            course
        });
        Mirror { place, reading: reading.clone(), skipped, courses: courses.collect() }
    }

    fn best_mirrors(&self, evidence: &Evidence<'_>) -> Vec<Mirror> {
        let facts: usize = self.groups.iter().flatten().map(|group| group.facts.len()).sum();
        let mut scored = Vec::new();
        for (reading, places) in self.candidates(evidence) {
            let mut read = Read::new();
            for place in places {
                // A place may first see the value from before the first turn.
                let stepping = (0..=1).filter(|&skipped| self.keeps_step(evidence, place, skipped));
                for skipped in stepping.map(Some).chain((!self.is_of_numbers()).then_some(None)) {
                    let mirror = self.follow(evidence, place, &reading, skipped, &mut read);
                    let fit = match skipped {
                        Some(_) => Fit::InStep,
                        None if mirror.seen() <= MOST_VALUES_PER_FACT * facts => Fit::Close,
                        None => Fit::Loose,
                    };
                    scored.extend(self.trust(evidence, &mirror).map(|score| (fit, score, mirror)));
                }
            }
        }
        // A watch in one branch misses the values that its variable gets in the others.
        let mut best_at = vec![0; evidence.samples[0].clocks.len()];
        for (_, score, Mirror { place, .. }) in &scored {
            best_at[*place] = score.passing.max(best_at[*place]);
        }
        scored.retain(|(fit, score, mirror)| {
            let whole = evidence.whole.get(mirror.place).map_or(0, |&whole| best_at[whole]);
            *fit == Fit::InStep || score.passing >= whole
        });
        // A place that sees many values passes through the right one on its way to a wrong one, so
        // a closer fit is better even though it misses more.
        let best_of =
            |all: &[(Fit, Held, Mirror)]| all.iter().map(|it| it.1).max().unwrap_or_default();
        let best = best_of(&scored);
        scored
            .retain(|(_, score, _)| score.passing * 2 >= best.passing && score.all * 4 >= best.all);
        let closest = scored.iter().map(|(fit, ..)| *fit).min();
        scored.retain(|(fit, ..)| Some(*fit) == closest);
        let best = best_of(&scored);
        scored.retain(|(_, score, _)| {
            score.passing * 10 >= best.passing * 9 && score.all * 4 >= best.all * 3
        });
        let fewest = scored.iter().map(|(.., mirror)| mirror.seen()).min().unwrap_or(0);
        scored.retain(|(.., mirror)| mirror.seen() * 2 <= fewest * 3);
        scored.into_iter().map(|(.., mirror)| mirror).collect()
    }

    /// Whether `place` is usually passed once for each fact, whatever it then holds.
    fn keeps_step(&self, evidence: &Evidence<'_>, place: usize, skipped: usize) -> bool {
        let has_passing = evidence.samples.iter().filter(|it| it.passes).count() >= FEWEST_FACTS;
        let samples = evidence.samples.iter().zip(&self.groups);
        let samples =
            samples.filter(|(sample, all)| !all.is_empty() && (sample.passes || !has_passing));
        let fitting: Vec<bool> = samples
            .map(|(sample, all)| {
                let (seen, size) = (sample.clocks[place].len(), all[0].facts.len());
                seen.abs_diff(skipped + all.len() * size) <= size
            })
            .collect();
        let count = fitting.iter().filter(|&&fits| fits).count();
        if has_passing { count * 4 >= fitting.len() * 3 } else { count * 2 >= fitting.len() }
    }

    pub(crate) fn first_fact(&self) -> &'a Fact {
        self.groups.iter().flatten().next().expect("a track starts from a fact").facts[0]
    }

    pub(crate) fn is_of_numbers(&self) -> bool {
        self.first_fact().extent == Extent::One
    }

    /// The readings under which a place has held one of the facts, with those places.
    fn candidates(&self, evidence: &Evidence<'_>) -> BTreeMap<Reading, BTreeSet<usize>> {
        let (mut found, mut fits) =
            (BTreeMap::<_, BTreeSet<_>>::new(), BTreeMap::<_, BTreeSet<_>>::new());
        let samples =
            evidence.samples.iter().zip(&self.groups).rev().filter_map(|(sample, all)| {
                let facts = all.iter().flat_map(|group| &group.facts).filter(|it| is_telling(it));
                let facts: Vec<&Fact> = facts.copied().collect();
                (!facts.is_empty()).then_some((sample, facts))
            });
        for (number, (sample, facts)) in samples.take(SAMPLES_TO_SEARCH).enumerate() {
            let (mut readings, sizes) = (HashMap::new(), one_of_each_size(facts.iter().copied()));
            let marked = by_telling_entry(&facts);
            let fitting = |value, like: &Fact| {
                let mut all = Reading::all(value, like);
                all.retain(|reading| {
                    let entries = LazyCell::new(|| reading.read(value, like));
                    let mut alike =
                        marked.iter().filter(|it| dimensions(it.1[0]) == dimensions(like));
                    alike.any(|(entry, facts)| {
                        let own = reading.one_entry(value, like.extent, *entry);
                        facts.iter().any(|fact| {
                            own.is_none_or(|it| it == fact.entries[*entry])
                                && entries.as_ref().is_some_and(|it| agrees(it, fact))
                        })
                    })
                });
                all
            };
            for (place, clocks) in sample.clocks.iter().enumerate() {
                for &clock in
                    clocks.iter().rev().step_by(clocks.len().div_ceil(VALUES_TO_SEARCH).max(1))
                {
                    let value = sample.trace.value_at(clock);
                    let fitting: &Vec<_> =
                        readings.entry(sample.trace.events[clock].1).or_insert_with(|| {
                            sizes.iter().flat_map(|it| fitting(value, it)).collect()
                        });
                    for reading in fitting {
                        found.entry(reading.clone()).or_default().insert(place);
                        fits.entry(reading.clone())
                            .or_default()
                            .insert((number, sample.trace.events[clock].1));
                    }
                }
            }
        }
        let mut fits = Vec::from_iter(fits);
        fits.sort_by_key(|(_, values)| std::cmp::Reverse(values.len()));
        fits.iter().skip(MOST_READINGS).for_each(|(reading, _)| _ = found.remove(reading));
        found
    }

    /// What `mirror` holds, if that is too many to be chance.
    fn trust(&self, evidence: &Evidence<'_>, mirror: &Mirror) -> Option<Held> {
        let (mut held, mut score, mut changes) = (BTreeSet::new(), Held::default(), 0);
        let (mut passing, mut hidden_misses, mut misses) = (0, 0, 0);
        for ((sample, groups), course) in
            evidence.samples.iter().zip(&self.groups).zip(&mirror.courses)
        {
            for (index, _) in &course.hits {
                let FactGroup { facts, is_change } = &groups[*index];
                score.all += usize::from(*is_change);
                score.passing += usize::from(*is_change && sample.passes);
                if facts.iter().any(|fact| is_telling(fact)) {
                    changes += usize::from(*is_change);
                    held.insert(facts.iter().map(|fact| &fact.entries).collect::<Vec<_>>());
                }
            }
            let has_missed = usize::from(course.miss.is_some());
            misses += has_missed;
            if sample.passes && course.hits.len() + has_missed > 0 {
                (passing, hidden_misses) = (passing + 1, hidden_misses + has_missed);
            }
        }
        // A number such as the final score comes once in a run, and may be wrong in every failing
        // run. To make up for those misses, what is held in a passing run counts twice.
        let is_mostly_right = score.all + score.passing >= misses;
        let is_enough = held.len() >= FEWEST_FACTS
            && (!self.is_of_numbers() || changes >= FEWEST_NUMBER_CHANGES && is_mostly_right);
        // Whole boards and lists do not match by chance, so their misses are real even in runs that
        // pass. Marks are different, since a program may set more of them than it needs.
        let is_beyond_chance = !self.is_of_numbers()
            && self.first_fact().sense != Sense::Flag
            && held.len() >= 2 * FEWEST_FACTS;
        let is_faithful = hidden_misses as f64 <= MOST_HIDDEN_MISSES * f64::from(passing);
        (is_enough && (is_beyond_chance || is_faithful)).then_some(score)
    }
}

/// A fact of zeros matches any variable that has just been cleared.
fn is_telling(fact: &Fact) -> bool {
    telling_entry(fact).is_some()
}

fn telling_entry(fact: &Fact) -> Option<usize> {
    fact.entries.iter().position(|entry| entry.is_some_and(|it| it != 0))
}

/// The different `facts`, in lists with the same dimensions and telling entry. Most readings are
/// refuted for a whole list by that entry, which saves reading a board.
fn by_telling_entry<'a>(facts: &[&'a Fact]) -> Vec<(usize, Vec<&'a Fact>)> {
    let mut lists: Vec<(usize, Vec<&Fact>)> = Vec::new();
    for (&fact, entry) in facts.iter().filter_map(|it| Some((it, telling_entry(it)?))) {
        match lists.iter_mut().find(|it| it.0 == entry && dimensions(it.1[0]) == dimensions(fact)) {
            Some((_, list)) if list.iter().any(|it| it.entries == fact.entries) => {}
            Some((_, list)) => list.push(fact),
            None => lists.push((entry, vec![fact])),
        }
    }
    lists
}

fn groups_of<'a>(facts: &'a [Fact], id: &str, phase: &str) -> Vec<FactGroup<'a>> {
    let facts: Vec<&Fact> = facts.iter().filter(|fact| fact.id() == id).collect();
    let (mut groups, mut last): (_, &[&Fact]) = (Vec::new(), &[]);
    for group in facts.chunk_by(|a, b| a.time == b.time) {
        let is_same = last.len() == group.len()
            && last.iter().zip(group).all(|(before, now)| agrees(&before.entries, now));
        if group[0].phase.id == phase {
            groups.push(FactGroup { facts: group.to_vec(), is_change: !is_same });
        }
        last = group;
    }
    groups
}
