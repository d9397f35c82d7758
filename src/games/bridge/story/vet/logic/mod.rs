//! Conditions whose parts can each happen, but not together or not in time.

mod clashes;

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use super::cast::Cast;
use super::needs::{Fact, Needs};
use super::reach::{Cause, Reach};
use crate::starship::scenario::{Cited, Difficulty, Findings, When};
use crate::starship::sim::ShipId;

/// How many facts may be copied or compared in all. Past that the checks are less thorough, so that no
/// scenario is slow to start.
const EFFORT: usize = 10_000_000;

/// What a condition needs, or why it can never hold.
type Verdict<'a> = Result<Needs<'a>, String>;

pub(crate) struct Logic<'a> {
    cast: &'a Cast<'a>,
    reach: &'a Reach<'a>,
    /// The steps that bring about each cause.
    givers: BTreeMap<Cause<'a>, BTreeSet<usize>>,
    /// For each flag that only one `draw` can turn on, the index of that draw.
    draws: BTreeMap<&'a str, usize>,
    turned_off: BTreeSet<&'a str>,
    /// For each step, the steps that rule it out for good.
    stoppers: Vec<BTreeSet<usize>>,
    /// For each step, what is true once it has been taken, or `None` if it never is.
    taken: Vec<Option<Needs<'a>>>,
    /// The turn by which each event that fires once is sure to have fired.
    sure: BTreeMap<&'a str, u64>,
    effort: Cell<usize>,
}

impl<'a> Logic<'a> {
    /// Follows a plot through, and notes each condition that can never hold.
    pub(super) fn of(cast: &'a Cast<'a>, reach: &'a Reach<'a>, findings: &mut Findings) -> Self {
        let mut logic = Self::new(cast, reach);
        let unreached = (0..reach.steps.len()).filter(|&step| logic.taken[step].is_none());
        let mut faults = BTreeMap::new();
        for step in [reach.order.clone(), unreached.collect()].concat() {
            faults.extend(logic.take(step).err().map(|fault| (step, fault)));
        }
        for (when, why) in faults.into_values() {
            findings.never(&when.place, &why);
        }
        let objectives = cast.plot.objectives.iter();
        let failures = objectives.flat_map(|objective| &objective.fails);
        let failures = failures.map(|when| (when, logic.judge(when).err()));
        let endings = cast.plot.endings.iter().enumerate();
        let endings = endings.map(|(place, ending)| (&ending.when, logic.never_ends(place)));
        for (when, why) in failures.chain(endings) {
            why.inspect(|why| findings.never(&when.place, why));
        }
        logic
    }

    fn new(cast: &'a Cast<'a>, reach: &'a Reach<'a>) -> Self {
        let mut givers: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for (place, step) in reach.steps.iter().enumerate() {
            for cause in step.brings.iter().copied().chain([Cause::Step(step.name)]) {
                givers.entry(cause).or_default().insert(place);
            }
        }
        let mut groups: BTreeMap<&str, BTreeSet<usize>> = BTreeMap::new();
        for (group, flags) in cast.plot.draws.iter().enumerate() {
            for flag in flags {
                groups.entry(flag).or_default().insert(group);
            }
        }
        groups.retain(|flag, groups| groups.len() == 1 && !givers.contains_key(&Cause::Flag(flag)));
        let mut taken = vec![None; reach.steps.len()];
        for &step in &reach.order {
            taken[step] = Some(Needs::default());
        }
        let mut logic = Self {
            cast,
            reach,
            givers,
            draws: (groups.into_iter())
                .flat_map(|(flag, groups)| groups.into_iter().map(move |group| (flag, group)))
                .collect(),
            turned_off: cast.all_effects().flat_map(|e| e.turns("OFF")).collect(),
            stoppers: Vec::new(),
            taken,
            sure: BTreeMap::new(),
            effort: Cell::new(EFFORT),
        };
        logic.stoppers = reach.steps.iter().map(|s| logic.stoppers_of(s)).collect();
        logic
    }

    /// Whether a ship is always destroyed by the time an event fires.
    pub(super) fn is_wreck_at(&self, event: usize, ship: ShipId) -> bool {
        (self.taken[event].as_ref()).is_some_and(|needs| needs.facts.contains(&Fact::Wreck(ship)))
    }

    /// Spends `work` from the effort budget, and returns whether any is left.
    fn affords(&self, work: usize) -> bool {
        self.effort.set(self.effort.get().saturating_sub(work));
        self.effort.get() > 0
    }

    /// Works out what is true once a step has been taken, or which condition prevents it.
    fn take(&mut self, place: usize) -> Result<(), (&'a Cited<When>, String)> {
        let outcome = self.try_step(place);
        self.taken[place] = outcome.as_ref().ok().cloned();
        let event = self.cast.plot.events.get(place);
        if let Some(event) = event.filter(|event| event.repeat.is_none()) {
            let turn = event.when.as_ref().and_then(|w| self.sure_from(&w.value));
            // Allow one more turn, in case the event that it waits for is later in the file.
            (self.sure).extend(turn.map(|turn| (event.name.as_str(), turn + 1)));
        }
        outcome.map(drop)
    }

    fn try_step(&self, place: usize) -> Result<Needs<'a>, (&'a Cited<When>, String)> {
        let (step, plot) = (&self.reach.steps[place], self.cast.plot);
        let mut needs = Needs::default();
        for &when in &step.conditions {
            let both = (self.needs(&when.value)).map(|own| needs.lasting().and(own));
            needs = (both.and_then(|both| self.in_time(both, when))).map_err(|why| (when, why))?;
        }
        let objective = (place.checked_sub(plot.events.len())).map(|n| &plot.objectives[n]);
        if let Some((objective, fails)) = objective.and_then(|o| Some((o, o.fails.as_ref()?)))
            && self.implies(&needs, &fails.value, 0)
        {
            let why = "its `fails` holds whenever this does, and is tried first";
            return Err((&objective.when, why.to_owned()));
        }
        needs.facts.insert(Fact::Taken(place));
        needs
            .facts
            .extend(step.brings.iter().filter_map(|cause| match cause {
                Cause::Flag(flag) => self.lasting_flag(flag),
                _ => None,
            }));
        Ok(needs.lasting())
    }

    fn lasting_flag(&self, flag: &'a str) -> Option<Fact<'a>> {
        (!self.turned_off.contains(flag)).then_some(Fact::Flag(flag))
    }

    fn judge(&self, when: &'a Cited<When>) -> Verdict<'a> {
        self.in_time(self.needs(&when.value)?, when)
    }

    /// Checks that a whole condition can hold before the mission is over.
    fn in_time(&self, needs: Needs<'a>, when: &Cited<When>) -> Verdict<'a> {
        let needs = self.consistent(needs)?;
        let endings = self.cast.plot.endings.iter().map(|ending| &ending.when);
        let mut others = endings.filter(|&ending| !std::ptr::eq(ending, when));
        match others.find(|ending| self.implies(&needs, &ending.value, 1)) {
            Some(ending) => Err(format!(
                "the ending at {} always comes sooner",
                ending.place
            )),
            None => Ok(needs),
        }
    }

    /// Why an ending can never be the one that ends the mission, if that is so.
    fn never_ends(&self, place: usize) -> Option<String> {
        let (earlier, ending) = (
            &self.cast.plot.endings[..place],
            &self.cast.plot.endings[place],
        );
        let needs = match self.judge(&ending.when) {
            Ok(needs) => needs,
            Err(why) => return Some(why),
        };
        let crew = self.cast.who(None).map(When::Destroyed);
        if ending.won && crew.is_some_and(|dead| self.implies(&needs, &dead, 0)) {
            return Some("nobody wins with the crew's ship destroyed".to_owned());
        }
        // A win gives way to a loss if the crew dies in the same turn.
        let mut rivals = earlier.iter().filter(|rival| ending.won || !rival.won);
        let first = rivals.find(|rival| self.implies(&needs, &rival.when.value, 0))?;
        Some(format!(
            "the ending at {} holds whenever this does, and is tried first",
            first.when.place
        ))
    }

    fn needs(&self, when: &'a When) -> Verdict<'a> {
        let mut needs = match when {
            When::All(all) => {
                let and = |needs: Needs<'a>, part| Ok::<_, String>(needs.and(self.needs(part)?));
                return self.consistent(all.iter().try_fold(Needs::default(), and)?);
            }
            When::AtLeast(count, any) => self.at_least(*count as usize, any)?,
            _ => self.simple(when)?,
        };
        needs.now.push(when);
        Ok(needs)
    }

    fn at_least(&self, count: usize, any: &'a [When]) -> Verdict<'a> {
        let (mut possible, mut obstacle) = (Vec::new(), String::new());
        for part in any {
            match self.needs(part) {
                Ok(needs) => possible.push(needs),
                Err(why) => obstacle = why,
            }
        }
        let join = match possible.len().cmp(&count) {
            std::cmp::Ordering::Less => return Err(obstacle),
            std::cmp::Ordering::Equal => Needs::and,
            std::cmp::Ordering::Greater => Needs::or,
        };
        self.consistent(possible.into_iter().reduce(join).unwrap_or_default())
    }

    fn simple(&self, when: &'a When) -> Verdict<'a> {
        if let Some(why) = self.reach.obstacle(when) {
            return Err(why);
        }
        let mut needs = Needs::default();
        for cause in self.reach.causes(when) {
            needs = needs.and(self.behind(cause)?);
            if let Cause::Awake(ship) = cause
                && !self.cast.is_given("EXHUME", ship)
            {
                let absences = self.cast.absences(ship);
                needs
                    .facts
                    .extend(absences.map(|(name, _)| Fact::NotAt(name)));
            }
        }
        match when {
            When::Turn(turn) => needs.earliest = (*turn).into(),
            When::After(name, delay) => {
                self.outlasts_repeats(name, *delay)?;
                needs.earliest += u64::from(*delay);
            }
            When::Flag(flag) => {
                let draw = self.draws.get(flag.as_str());
                needs
                    .facts
                    .extend(draw.map(|&draw| Fact::Drawn(draw, flag)));
                needs.facts.extend(self.lasting_flag(flag));
            }
            When::Difficulty(levels) => {
                let others = (Difficulty::NAMED.iter()).filter(|other| !levels.contains(&other.1));
                needs.facts.extend(others.map(|other| Fact::NotAt(other.0)));
            }
            When::Destroyed(ship) if !self.cast.is_given("EXHUME", *ship) => {
                needs.facts.insert(Fact::Wreck(*ship));
            }
            _ => {}
        }
        Ok(needs)
    }

    /// What is true once a cause has come about, whichever step brought it about.
    fn behind(&self, cause: Cause<'a>) -> Verdict<'a> {
        let givers = self.givers.get(&cause);
        let Some(givers) = givers.filter(|_| !self.reach.start.contains(&cause)) else {
            return Ok(Needs::default());
        };
        let mut ways = Vec::new();
        for &giver in givers {
            let way = self.taken[giver].as_ref();
            if !self.affords(1 + way.map_or(0, |way| way.facts.len())) {
                return Ok(Needs::default());
            }
            ways.extend(way.cloned());
        }
        (ways.into_iter().reduce(Needs::or)).ok_or_else(|| self.reach.lack(cause))
    }

    /// Fails if an event repeats so often that the delay, which restarts at each firing, never runs out.
    fn outlasts_repeats(&self, name: &'a str, delay: u32) -> Result<(), String> {
        let event = self.cast.plot.events.get(self.step_named(name));
        let Some((turns, when)) = event.and_then(|event| event.repeat.zip(event.when.as_ref()))
        else {
            return Ok(());
        };
        let only_waits = |part: &When| matches!(part, When::Turn(_) | When::After(_, 0));
        match &when.value {
            When::All(all)
                if turns < delay && self.affords(all.len()) && all.iter().all(only_waits) =>
            {
                Err(format!(
                    "{name} fires every {turns} turns, and each time the delay of {delay} starts again"
                ))
            }
            _ => Ok(()),
        }
    }

    fn step_named(&self, name: &'a str) -> usize {
        let steps = self.givers.get(&Cause::Step(name));
        (steps.and_then(BTreeSet::first).copied()).unwrap_or(usize::MAX)
    }

    /// The turn from which a condition holds whatever the crew does, if there is one.
    fn sure_from(&self, when: &When) -> Option<u64> {
        match when {
            When::All(all) => all
                .iter()
                .try_fold(0, |turn, p| Some(self.sure_from(p)?.max(turn))),
            When::AtLeast(count, any) => {
                let mut turns: Vec<_> = any.iter().filter_map(|p| self.sure_from(p)).collect();
                turns.sort_unstable();
                turns.get(*count as usize - 1).copied()
            }
            When::Turn(turn) => Some((*turn).into()),
            When::After(name, delay) => Some(self.sure.get(name.as_str())? + u64::from(*delay)),
            _ => None,
        }
    }
}
