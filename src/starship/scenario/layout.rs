//! Writes a game's present state into its scenario's text, which keeps its plot and its comments.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, Value};

use super::{Source, assemble, read};
use crate::starship::captain::{Mind, Mission, Pace, Place};
use crate::starship::sim::{
    Hazard, HazardKind, People, Relation, Settings, ShipId, Side, SideId, Terrain, Universe, Zone,
};

/// What LAYOUT writes out.
pub struct Layout {
    /// Everything, as it is now.
    pub universe: Universe,
    /// Each ship's standing orders.
    pub minds: Vec<Mind>,
    /// The name of each side's nation.
    pub nations: Vec<String>,
    /// The crews' ships.
    pub crews: Vec<ShipId>,
    /// The ships that the plot has spawned. They are left out, since it will spawn them again.
    pub spawned: BTreeSet<ShipId>,
}

impl Layout {
    /// The text of the scenario `origin`, changed to start from this state.
    pub fn write_over(&self, origin: &str) -> Result<String> {
        let (text, folder) = read(origin)?;
        let was = assemble(Source::parse(origin, text.clone())?, folder)?.universe;
        let mut document: DocumentMut = text
            .parse()
            .with_context(|| format!("cannot read {origin}"))?;
        let (file, now) = (document.as_table_mut(), &self.universe);
        take(file, "skirmish");
        if now.stardate != was.stardate {
            put(file, "stardate", Some(now.stardate.to_string()));
        }
        if now.settings != was.settings {
            take(file, "settings");
            file.insert("settings", Item::Table(settings(now.settings)));
        }
        for (key, &ship) in ["crew", "second_crew"].into_iter().zip(&self.crews) {
            let mut crew = take(file, key)
                .and_then(|item| item.into_table().ok())
                .unwrap_or_default();
            put(&mut crew, "ship", Some(&now[ship].id));
            file.insert(key, Item::Table(crew));
        }
        if !now
            .sides
            .iter()
            .map(|side| &side.relations)
            .eq(was.sides.iter().map(|side| &side.relations))
        {
            list(
                file,
                "side",
                now.sides
                    .iter()
                    .zip(&self.nations)
                    .map(|(side, nation)| self.side(side, nation)),
            );
        }
        let claimed = now
            .zones
            .iter()
            .skip(was.zones.len())
            .map(|zone| self.zone(zone));
        let zones = tables(file, "zone");
        list(file, "zone", zones.into_iter().chain(claimed));
        if now.terrain != was.terrain {
            list(file, "terrain", now.terrain.iter().map(terrain));
        }
        if now.hazards != was.hazards {
            for key in ["mine", "buoy", "obstruction"] {
                let all = now.hazards.iter().filter_map(|hazard| self.hazard(hazard));
                list(
                    file,
                    key,
                    all.filter(|(kind, _)| *kind == key).map(|(_, table)| table),
                );
            }
        }
        let ships = self.ships(tables(file, "ship"));
        list(file, "ship", ships);
        Ok(document.to_string())
    }

    fn is_written(&self, id: ShipId) -> bool {
        !self.universe[id].destroyed && !self.universe[id].is_awaited && !self.spawned.contains(&id)
    }

    fn ships(&self, mut written: Vec<Table>) -> Vec<Table> {
        let mut new: BTreeSet<_> = self
            .universe
            .ship_ids()
            .filter(|&id| self.is_written(id))
            .collect();
        for table in &mut written {
            let id = table
                .iter()
                .find(|(key, _)| key.eq_ignore_ascii_case("id"))
                .and_then(|(_, id)| id.as_str());
            match id
                .and_then(|id| self.universe.ship_named(id.trim()))
                .filter(|&id| !self.universe[id].is_left_out())
            {
                Some(id) if new.remove(&id) => self.describe(id, table),
                // The plot may name it, so it stays in the file.
                Some(_) => put(table, "destroyed", Some(true)),
                None => {}
            }
        }
        written.extend(new.into_iter().map(|id| {
            let (ship, mut table) = (&self.universe[id], Table::new());
            put(&mut table, "id", Some(&ship.id));
            put(
                &mut table,
                "name",
                Some(&ship.name).filter(|name| **name != ship.id),
            );
            put(&mut table, "class", Some(&ship.class.name));
            self.describe(id, &mut table);
            table
        }));
        written
    }

    fn describe(&self, id: ShipId, table: &mut Table) {
        let (universe, ship, mind) = (&self.universe, &self.universe[id], &self.minds[id.0]);
        let unless = |usual: u32, number: u32| (number != usual).then_some(i64::from(number));
        take(table, "scatter");
        put(table, "side", Some(&universe[ship.side].name));
        put(table, "at", Some(ship.position.to_string()));
        put(table, "course", unless(0, ship.heading.tenths().into()));
        put(table, "speed", unless(0, ship.speed.min(ship.max_speed())));
        put(
            table,
            "passengers",
            unless(0, ship.count(People::Passengers)),
        );
        let damaged = ship
            .each_function()
            .filter(|(_, function, spec)| function.remain < spec.points);
        let damage = InlineTable::from_iter(
            damaged
                .map(|(_, function, spec)| (&spec.name, i64::from(spec.points - function.remain))),
        );
        put(
            table,
            "damage",
            Some(damage).filter(|damage| !damage.is_empty()),
        );
        put(table, "reserve", ship.is_waiting().then_some(true));
        put(
            table,
            "active",
            (!ship.active && !ship.is_waiting()).then_some(false),
        );
        let is_known = ship.active
            && !ship.manned
            && universe
                .chart(self.crews[0])
                .fix(id)
                .is_some_and(|fix| fix.identified);
        put(table, "known", is_known.then_some(true));
        put(table, "captain", unless(Mind::ACTING_CAPTAIN, mind.captain));
        put(
            table,
            "mission",
            self.mission(mind.mission).filter(|_| mind.captain != 0),
        );
        let pace = match mind.pace {
            Pace::Safe => None,
            pace => Some(i64::from(pace.speed(ship))),
        };
        put(table, "pace", pace);
    }

    /// A mission as it is typed, unless it is WAIT or is about a ship that is not written.
    fn mission(&self, mission: Mission) -> Option<String> {
        let (name, places) = mission.parts();
        let word = |place: Place| match place {
            Place::Ship(ship) if !self.is_written(ship) => None,
            place => Some(format!(" {}", place.name(&self.universe))),
        };
        let words: String = places.into_iter().map(word).collect::<Option<_>>()?;
        (mission != Mission::Wait).then(|| format!("{name}{words}"))
    }

    fn side(&self, side: &Side, nation: &str) -> Table {
        let such = |wanted| {
            let others = self.universe.sides.iter().zip(&side.relations);
            Value::from(Array::from_iter(
                others
                    .filter(|(other, it)| **it == wanted && other.name != side.name)
                    .map(|(other, _)| &other.name),
            ))
        };
        Table::from_iter([
            ("name", Value::from(&side.name)),
            ("race", Value::from(&side.race)),
            ("nation", nation.into()),
            ("friends", such(Relation::Friend)),
            ("enemies", such(Relation::Hostile)),
        ])
    }

    fn zone(&self, zone: &Zone) -> Table {
        let border = Array::from_iter(zone.border.iter().map(ToString::to_string));
        Table::from_iter([
            ("name", Value::from(&zone.name)),
            ("owner", Value::from(&self.universe[zone.owner].name)),
            ("border", border.into()),
        ])
    }

    /// A hazard's table, with its key. A decoy has none.
    fn hazard(&self, hazard: &Hazard) -> Option<(&'static str, Table)> {
        let mut table = Table::new();
        let name = |side: SideId| &self.universe[side].name;
        put(&mut table, "at", Some(hazard.position.to_string()));
        put(&mut table, "radius", Some(i64::from(hazard.radius)));
        put(&mut table, "side", hazard.side.map(name));
        put(
            &mut table,
            "known",
            hazard
                .known_to
                .contains(&self.universe[self.crews[0]].side)
                .then_some(true),
        );
        let key = match hazard.kind {
            HazardKind::Mines { count: 0, .. } | HazardKind::Decoy { .. } => return None,
            HazardKind::Mines {
                count,
                damage,
                spacing,
            } => {
                table.extend(
                    [("count", count), ("damage", damage), ("spacing", spacing)]
                        .map(|(key, number)| (key, i64::from(number))),
                );
                "mine"
            }
            HazardKind::Buoy { .. } => "buoy",
            HazardKind::Obstruction => "obstruction",
        };
        Some((key, table))
    }
}

fn terrain(terrain: &Terrain) -> Table {
    Table::from_iter([
        ("name", Value::from(&terrain.name)),
        ("kind", terrain.kind.name().to_lowercase().into()),
        ("at", terrain.position.to_string().into()),
        ("radius", i64::from(terrain.radius).into()),
    ])
}

fn settings(settings: Settings) -> Table {
    let mut table = Table::from_iter([
        ("helm_hit", settings.helm_hit),
        ("overheating", settings.overheating),
        ("integrity", settings.integrity),
        ("auto_view", settings.auto_view),
        ("move_energy", settings.move_energy),
    ]);
    let numbers = [
        ("dist_speed", settings.dist_speed),
        ("heat_damage", settings.heat_damage),
        ("cloak_rand", settings.cloak_rand),
    ];
    table.extend(numbers.map(|(key, number)| (key, i64::from(number))));
    table
}

/// A key as the file has it, in whatever letter case.
fn spelling(table: &Table, key: &str) -> String {
    table
        .iter()
        .map(|(written, _)| written)
        .find(|written| written.eq_ignore_ascii_case(key))
        .unwrap_or(key)
        .to_owned()
}

fn take(table: &mut Table, key: &str) -> Option<Item> {
    table.remove(&spelling(table, key))
}

/// Sets a key, or with `None` removes it.
fn put(table: &mut Table, key: &str, value: Option<impl Into<Value>>) {
    match value {
        Some(value) => {
            let key = spelling(table, key);
            table[&key] = toml_edit::value(value);
        }
        None => drop(take(table, key)),
    }
}

/// Removes a list of tables, and returns them.
fn tables(file: &mut Table, key: &str) -> Vec<Table> {
    take(file, key)
        .and_then(|item| item.into_array_of_tables().ok())
        .into_iter()
        .flatten()
        .collect()
}

fn list(file: &mut Table, key: &str, tables: impl IntoIterator<Item = Table>) {
    take(file, key);
    file.insert(key, Item::ArrayOfTables(ArrayOfTables::from_iter(tables)));
}
