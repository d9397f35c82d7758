//! Turns a written class into a checked one.

use std::collections::BTreeSet;
use std::fmt::Display;

use anyhow::Result;

use super::class_format::{
    BeamEntry, BombEntry, ClassEntry, CloakEntry, CrossSectionEntry, EnginesEntry, FunctionEntry,
    SensorEntry, TubeEntry,
};
use super::source::Source;
use super::values::{Name, or};
use crate::contract::Art;
use crate::starship::sim::{
    Band, BeamSpec, BombSpec, Class, CloakSpec, EngineSpec, FiringArc, FunctionId, FunctionSpec,
    Kind, Role, SensorSpec, Services, ShieldSpec, TransporterSpec, TubeSpec,
};

const MAX_FUNCTIONS: usize = 20;
const MAX_WEAPONS: usize = 10;
const MAX_ANCESTORS: usize = 16;
const USUAL_ECHO: u32 = 70;
const USUAL_SENSITIVITY: u32 = 40;

/// A class's entry and the file that it is in.
pub(super) type Written<'a> = (&'a Source, &'a ClassEntry);

/// A class, then the class that its `like` names, and so on.
struct Lineage<'a>(Vec<Written<'a>>);

/// Builds the last of `written`. It may be `like` any class before it, even one of its own name.
pub(super) fn build(written: &[Written], art: &Art) -> Result<Class> {
    let lineage = Lineage::trace(written)?;
    let (source, entry) = lineage.0[0];
    let functions = lineage.list(|c| &c.functions, |f| &f.name, MAX_FUNCTIONS, 8, "function")?;
    let functions = each(functions, function)?;
    source.ensure(
        !functions.is_empty(),
        &entry.name,
        "a class needs `functions`",
    )?;
    let parts = Parts {
        class: &entry.name.get_ref().0,
        functions: &functions,
    };
    let bands = Band::ALL.len();
    let sensors = lineage.list(|c| &c.sensors, |s| &s.band, bands, 2, "sensor")?;
    let cloaks = lineage.list(|c| &c.cloaks, |c| &c.band, bands, 2, "cloak")?;
    let beams = lineage.list(|c| &c.beams, |b| &b.id, MAX_WEAPONS, 4, "beam")?;
    let tubes = lineage.list(|c| &c.tubes, |t| &t.id, MAX_WEAPONS, 4, "tube")?;
    lineage.fits(&functions, "sensors", |c| &c.sensors, |s| &s.function)?;
    lineage.fits(&functions, "cloaks", |c| &c.cloaks, |c| &c.function)?;
    lineage.fits(&functions, "beams", |c| &c.beams, |b| &b.function)?;
    lineage.fits(&functions, "tubes", |c| &c.tubes, |t| &t.function)?;
    let (kind, engines) = (lineage.kind()?, lineage.engines()?);
    Ok(Class {
        name: parts.class.to_owned(),
        kind,
        silhouette: lineage.silhouette(kind, art)?,
        ratings: (
            or(lineage.value(|c| c.attack_rating), 0),
            or(lineage.value(|c| c.defence_rating), 0),
        ),
        failure_point: lineage.failure_point(&functions)?,
        roles: Role::ALL.map(|(_, name)| {
            functions
                .iter()
                .position(|f| f.name == name)
                .map(FunctionId)
        }),
        self_destruct: lineage.bomb(&engines),
        engines,
        shields: lineage.shields()?,
        cross_section: lineage.cross_section(),
        sensors: each(sensors, |source, entry| parts.sensor(source, entry))?,
        cloaks: each(cloaks, |source, entry| parts.cloak(source, entry))?,
        beams: each(beams, |source, entry| parts.beam(source, entry))?,
        tubes: each(tubes, |source, entry| parts.tube(source, entry))?,
        transporter: lineage.transporter(),
        services: Services {
            repairs: lineage.value(|c| c.repairs).unwrap_or(kind != Kind::Ship),
            reloads: lineage.value(|c| c.reloads).unwrap_or(kind == Kind::Base),
            self_repair: lineage.value(|c| c.self_repair).unwrap_or(true),
        },
        scannable: lineage.value(|c| c.scannable).unwrap_or(true),
        analysable: lineage.value(|c| c.analysable).unwrap_or(true),
        gear: lineage
            .get(|c| &c.gear)
            .map(|(_, entry)| entry.into())
            .unwrap_or_default(),
        functions,
    })
}

fn each<E, T>(
    (source, entries): (&Source, &[E]),
    build: impl Fn(&Source, &E) -> Result<T>,
) -> Result<Vec<T>> {
    entries.iter().map(|entry| build(source, entry)).collect()
}

impl<'a> Lineage<'a> {
    fn trace(mut written: &[Written<'a>]) -> Result<Self> {
        let mut line = Vec::new();
        while let Some((&(source, entry), earlier)) = written.split_last() {
            line.push((source, entry));
            let Some(like) = &entry.like else { break };
            let too_deep = format_args!("`like` may go back {MAX_ANCESTORS} classes at most");
            source.ensure(line.len() <= MAX_ANCESTORS, like, too_deep)?;
            let names = earlier
                .iter()
                .rev()
                .map(|(_, c)| c.name.get_ref().0.as_str());
            written = &earlier[..earlier.len() - source.find(like, "earlier class", names)?];
        }
        Ok(Self(line))
    }

    /// A key's value from the first class in the lineage that sets it, and that class's file.
    fn get<T>(&self, key: fn(&ClassEntry) -> &Option<T>) -> Option<(&'a Source, &'a T)> {
        (self.0.iter()).find_map(|&(source, entry)| Some((source, key(entry).as_ref()?)))
    }

    /// Fails at this class's `like` line if the class inherits `key` instead of setting it.
    fn inherited<T>(
        &self,
        name: &str,
        key: fn(&ClassEntry) -> &Option<T>,
        why: impl Display,
    ) -> Result<()> {
        let (source, entry) = self.0[0];
        let Some(like) = entry.like.as_ref().filter(|_| key(entry).is_none()) else {
            return Ok(());
        };
        let (class, parent) = (&entry.name.get_ref().0, &like.get_ref().0);
        let message = format!(
            "{class} inherits `{name}` from {parent}, and {why}, or give {class} its own `{name}`"
        );
        Err(source.fault(like, message))
    }

    /// Checks that an inherited list of parts has the functions that it relies on.
    fn fits<T>(
        &self,
        functions: &[FunctionSpec],
        name: &str,
        key: fn(&ClassEntry) -> &Option<Vec<T>>,
        function: fn(&T) -> &Name,
    ) -> Result<()> {
        let parts = self.get(key).into_iter().flat_map(|(_, parts)| parts);
        let missing: BTreeSet<_> = (parts.map(|part| function(part).get_ref().0.as_str()))
            .filter(|&needed| functions.iter().all(|function| function.name != needed))
            .collect();
        if missing.is_empty() {
            return Ok(());
        }
        let missing = Vec::from_iter(missing).join(", ");
        let why = format_args!("they need {missing}: add that to its `functions`");
        self.inherited(name, key, why)
    }

    fn value<T>(&self, key: fn(&ClassEntry) -> Option<T>) -> Option<T> {
        self.0.iter().find_map(|(_, entry)| key(entry))
    }

    /// A list of named parts, checked for its length and its names.
    fn list<T>(
        &self,
        key: fn(&ClassEntry) -> &Option<Vec<T>>,
        name: fn(&T) -> &Name,
        most: usize,
        longest: usize,
        what: &str,
    ) -> Result<(&'a Source, &'a [T])> {
        let Some((source, entries)) = self.get(key) else {
            return Ok((self.0[0].0, &[]));
        };
        source.at_most(
            entries.iter().map(name),
            most,
            &format!("{what}s to a class"),
        )?;
        source.distinct(entries.iter().map(name), longest, what)?;
        Ok((source, entries))
    }

    fn kind(&self) -> Result<Kind> {
        let kinds = [
            ("ship", Kind::Ship),
            ("base", Kind::Base),
            ("planet", Kind::Planet),
        ];
        let given = self.get(|c| &c.kind);
        given.map_or(Ok(Kind::Ship), |(source, name)| {
            source.choose(name, "kind", &kinds)
        })
    }

    fn silhouette(&self, kind: Kind, art: &Art) -> Result<String> {
        let name = match (self.get(|c| &c.silhouette), kind) {
            (Some((source, name)), _) => return super::art::silhouette_named(source, name, art),
            (None, Kind::Ship) => "freighter",
            (None, Kind::Base) => "base",
            (None, Kind::Planet) => "planet",
        };
        Ok(name.to_owned())
    }

    fn failure_point(&self, functions: &[FunctionSpec]) -> Result<u32> {
        let total: u32 = functions.iter().map(|function| function.points).sum();
        let Some((source, point)) = self.get(|c| &c.failure_point) else {
            return Ok(total / 4);
        };
        if point.get_ref().0 >= total {
            let why = format_args!(
                "{} is not below its functions' {total} points: add points",
                point.get_ref().0
            );
            self.inherited("failure_point", |c| &c.failure_point, why)?;
        }
        let message = format_args!("failure_point must be below the functions' {total} points");
        source.ensure(point.get_ref().0 < total, point, message)?;
        Ok(point.get_ref().0)
    }

    fn engines(&self) -> Result<EngineSpec> {
        let Some((source, written)) = self.get(|c| &c.engines) else {
            return Ok(EngineSpec::default());
        };
        let engines = engines(written.get_ref());
        let (max, costs) = (engines.max_speed, &engines.speed_cost);
        let within = engines.safe_speed <= max && engines.impulse_speed <= max;
        let too_fast = "safe_speed and impulse_speed cannot be above max_speed";
        source.ensure(within, written, too_fast)?;
        let rising = costs
            .windows(2)
            .all(|w| w[0].0 < w[1].0 && w[0].1 <= w[1].1);
        let complete = costs.last().map_or(0, |last| last.0) >= max;
        let bad_costs = "speed_cost must list [speed, EU] pairs, rising, as far as max_speed";
        source.ensure(rising && complete, written, bad_costs)?;
        Ok(engines)
    }

    fn shields(&self) -> Result<ShieldSpec> {
        let Some((source, written)) = self.get(|c| &c.shields) else {
            return Ok(ShieldSpec::default());
        };
        let entry = written.get_ref();
        let max_rate = or(entry.max_rate, or(entry.rate, 0).max(1000));
        let rate = or(entry.rate, max_rate.min(100));
        source.ensure(rate <= max_rate, written, "rate cannot be above max_rate")?;
        Ok(ShieldSpec {
            strength: entry.strength.0,
            efficiency: or(entry.efficiency, 5),
            rate,
            max_rate,
        })
    }

    fn cross_section(&self) -> [u32; 6] {
        let none = CrossSectionEntry::default();
        let e = self.get(|c| &c.cross_section).map_or(&none, |(_, e)| e);
        [e.em, e.ws, e.sr, e.se, e.ps, e.zz].map(|echo| or(echo, USUAL_ECHO))
    }

    /// The damage defaults to the warp energy, so any ship with warp engines can self-destruct.
    fn bomb(&self, engines: &EngineSpec) -> BombSpec {
        let none = BombEntry::default();
        let entry = self.get(|c| &c.self_destruct).map_or(&none, |(_, e)| e);
        BombSpec {
            damage: or(entry.damage, engines.warp_energy.min(100_000)),
            radius: or(entry.radius, 500),
            countdown: or(entry.countdown, 10),
        }
    }

    fn transporter(&self) -> TransporterSpec {
        let given = self
            .get(|c| &c.transporter)
            .map(|(_, entry)| TransporterSpec {
                range: entry.range.0,
                cost: entry.cost.0,
                penetration: entry.penetration.0,
                capacity: entry.capacity.0,
                max_speed: entry.max_speed.0,
            });
        // With no transporter a ship moves nobody, but can still dock for repairs.
        given.unwrap_or(TransporterSpec {
            range: 200,
            max_speed: 9,
            ..TransporterSpec::default()
        })
    }
}

fn engines(entry: &EnginesEntry) -> EngineSpec {
    let max_speed = entry.max_speed.0;
    EngineSpec {
        warp_energy: entry.warp_energy.0,
        impulse_energy: entry.impulse_energy.0,
        battery: entry.battery.0,
        max_speed,
        safe_speed: or(entry.safe_speed, max_speed),
        impulse_speed: or(entry.impulse_speed, max_speed.min(9)),
        turn_rate: or(entry.turn_rate, 10),
        speed_cost: entry.speed_cost.iter().map(|(s, c)| (s.0, c.0)).collect(),
        heating: entry.heating.map_or(20, |heating| heating.0),
        cooling: entry.cooling.map_or(200, |cooling| cooling.0),
        blowout_chance: or(entry.blowout_chance, 30),
    }
}

fn function(source: &Source, entry: &FunctionEntry) -> Result<FunctionSpec> {
    let needed = entry.needed.0;
    let crew = or(entry.crew, needed);
    let max_crew = or(entry.max_crew, crew.max(needed + 10));
    let max_people = or(entry.max_people, max_crew + 1);
    let fits = needed.max(crew) <= max_crew && max_crew <= max_people;
    let crowded = "needed and crew cannot be above max_crew, nor max_crew above max_people";
    source.ensure(fits, &entry.name, crowded)?;
    let sound = entry.fail.0 <= entry.points.0;
    source.ensure(sound, &entry.name, "fail cannot be above points")?;
    Ok(FunctionSpec {
        name: entry.name.get_ref().0.clone(),
        points: entry.points.0,
        fail: entry.fail.0,
        needed,
        crew,
        max_crew,
        max_people,
        spares: entry.spares.0,
        restore: entry.restore.map_or(10, |restore| restore.0),
        scannable: entry.scannable.unwrap_or(true),
        analysable: entry.analysable.unwrap_or(true),
    })
}

/// Builds the parts that rely on a class's functions.
struct Parts<'a> {
    class: &'a str,
    functions: &'a [FunctionSpec],
}

impl Parts<'_> {
    fn function(&self, source: &Source, name: &Name) -> Result<FunctionId> {
        let names = self.functions.iter().map(|function| function.name.as_str());
        let what = format!("{} function", self.class);
        source.find(name, &what, names).map(FunctionId)
    }

    fn sensor(&self, source: &Source, entry: &SensorEntry) -> Result<SensorSpec> {
        let speeds = (entry.speeds.0.0, entry.speeds.1.0);
        source.ensure(
            speeds.0 <= speeds.1,
            &entry.band,
            "speeds is [slowest, fastest]",
        )?;
        Ok(SensorSpec {
            band: band(source, &entry.band)?,
            function: self.function(source, &entry.function)?,
            sensitivity: or(entry.sensitivity, USUAL_SENSITIVITY),
            cost: entry.cost.0,
            range: entry.range.0,
            speeds,
            clear: entry.clear,
        })
    }

    fn cloak(&self, source: &Source, entry: &CloakEntry) -> Result<CloakSpec> {
        Ok(CloakSpec {
            band: band(source, &entry.band)?,
            function: self.function(source, &entry.function)?,
            strength: entry.strength.0,
            cost: entry.cost.0,
            delay: entry.delay.0,
            allows_beams: entry.allows_beams,
            allows_missiles: entry.allows_missiles,
            unloads_beams: entry.unloads_beams,
            unloads_missiles: entry.unloads_missiles,
        })
    }

    fn beam(&self, source: &Source, entry: &BeamEntry) -> Result<BeamSpec> {
        let falls_off = entry.point_blank.0 < entry.range.0;
        source.ensure(falls_off, &entry.id, "range must be above point_blank")?;
        Ok(BeamSpec {
            id: weapon_id(source, &entry.id)?,
            function: self.function(source, &entry.function)?,
            arc: FiringArc {
                from: entry.arc.0.heading(),
                to: entry.arc.1.heading(),
            },
            damage: entry.damage.0,
            point_blank: entry.point_blank.0,
            range: entry.range.0,
            charge_turns: entry.charge_turns.0,
            charge_cost: entry.charge_cost.0,
            shoots_missiles: entry.shoots_missiles,
        })
    }

    fn tube(&self, source: &Source, entry: &TubeEntry) -> Result<TubeSpec> {
        let seeker = entry.seeker.as_ref().map(|name| band(source, name));
        Ok(TubeSpec {
            id: weapon_id(source, &entry.id)?,
            function: self.function(source, &entry.function)?,
            ammo: entry.ammo.0,
            load_cost: entry.load_cost.0,
            aim: entry.aim.heading(),
            damage: entry.damage.0,
            blast_radius: entry.blast_radius.0,
            speed: entry.speed.0,
            turn_rate: entry.turn_rate.0,
            endurance: entry.endurance.0,
            seeker: (
                seeker.transpose()?.unwrap_or(Band::SR),
                or(entry.seeker_sensitivity, USUAL_SENSITIVITY),
            ),
            visible: entry.visible.unwrap_or(true),
            probe: entry.probe,
        })
    }
}

fn band(source: &Source, name: &Name) -> Result<Band> {
    source
        .find(name, "band", Band::ALL.into_iter())
        .map(Band::at)
}

fn weapon_id(source: &Source, id: &Name) -> Result<String> {
    let word = &id.get_ref().0;
    source.ensure(
        word != "ALL",
        id,
        "ALL means every weapon: choose another id",
    )?;
    Ok(word.clone())
}
