//! Colonies, yards, cargo and codes, as a turn applies the formulas to them.

use bridgecrew::games::campaign;

use crate::campaign::rig::{PROVING, Rig, has, lacks, ours, planet, theirs};

const COLONY: &str = "temperature = 50, clans = 10000, natives = 0, factories = 100, mines = 0, defences = 0, fuel = 0, metals = 0, supplies = 0, money = 0";

fn einstein(changes: &str) -> String {
    let changed = |key: &&str| changes.contains(key.split_inclusive('=').next().unwrap());
    let keys: Vec<_> = COLONY
        .split(", ")
        .filter(|key| !changed(key))
        .chain([changes])
        .collect();
    planet("EINSTEIN", &keys.join(", "))
}

/// A figure from FORECAST.
fn figure(forecast: &str, name: &str) -> i64 {
    forecast
        .lines()
        .find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok())
        .unwrap()
}

#[test]
fn a_turn_does_to_a_colony_what_forecast_said() {
    let mut rig = Rig::with(&[einstein(
        "natives = 40000, race = 'bovinoid', government = 7",
    )]);
    let forecast = rig.order("TAX EINSTEIN 5 8").us("FORECAST EINSTEIN");
    assert_eq!(forecast, rig.us("FORECAST clans=10000 tax=5 factories=100 natives=40000 native-tax=8 government=7 race=bovinoid"));
    assert_eq!(
        [
            "income",
            "native-income",
            "growth",
            "happiness-change",
            "supplies"
        ]
        .map(|name| figure(&forecast, name)),
        [50, 448, 250, 4, 500]
    );
    rig.turns(1);
    has(
        &rig.us("COLONIES"),
        "EINSTEIN 10250 84 100 0 0 0 0 0 0 500 498",
    );
    assert_eq!(figure(&rig.us("FORECAST EINSTEIN tax=10"), "income"), 102);
}

#[test]
fn overtaxed_people_stop_growing_then_riot_and_then_fight() {
    let mut rig = Rig::with(&[einstein("money = 0")]);
    rig.order("TAX EINSTEIN 40").turns(1);
    has(&rig.us("COLONIES"), "EINSTEIN 10000 57 100");
    has(&rig.turns(1), "On EINSTEIN there are riots");
    has(&rig.turns(1), "civil war");
    // The third turn's happiness of 11 paid nothing.
    has(
        &rig.us("COLONIES"),
        "EINSTEIN 7000 11 81 0 0 0 0 0 0 290 800",
    );
}

#[test]
fn cold_and_worms_kill_colonists_and_the_last_takes_the_colony_with_it() {
    let mut rig = Rig::with(&[einstein(
        "temperature = 0, clans = 429, factories = 0, supplies = 100",
    )]);
    rig.turns(1);
    has(&rig.us("COLONIES"), "EINSTEIN 389 88 0 0 0 0 0 0 0 89");
    let mut rig = Rig::with(&[einstein("clans = 4, natives = 100, race = 'amorphous'")]);
    has(&rig.turns(1), "On EINSTEIN the last colonists are dead");
    has(&rig.us("TELL EINSTEIN"), "is unclaimed. Nobody holds it.");
}

#[test]
fn building_stops_at_the_limit_or_the_purse_and_sells_spare_supplies() {
    let mut rig = Rig::with(&[einstein("supplies = 200, money = 297")]);
    has(
        &rig.us("BUILD EINSTEIN FACTORIES ALL"),
        "built 99 factories. Its limit is 199. It has 101 supplies",
    );
    has(
        &rig.us("BUILD EINSTEIN DEFENCES 50"),
        "built 9 defences. Its limit is 150. It has 2 supplies",
    );
    has(
        &rig.us("BUILD EINSTEIN MINES 1"),
        "? EINSTEIN has built 0 mines",
    );
    has(
        &rig.us("BUILD EINSTEIN MISSILES 1"),
        "EINSTEIN has no starbase",
    );
    has(&rig.us("BUILD XING MINES 1"), "XING is not ours");
}

#[test]
fn mines_dig_by_the_density_of_the_ore() {
    let mut rig = Rig::with(&[planet("SOL", "mines = 50, metals = 0, fuel = 0")]);
    rig.turns(1);
    has(
        &rig.us("TELL SOL"),
        "Stock: 50 fuel, 30 duranium, 30 tritanium, 30 molybdenum",
    );
    has(&rig.us("TELL SOL"), "7973 duranium (60%)");
}

#[test]
fn a_new_starbase_has_its_natives_gift_and_buys_the_rest_of_its_tech_with_a_ship() {
    let mut rig = Rig::with(&[einstein(
        "natives = 100, race = 'ghipsoldal', metals = 600, money = 900, factories = 0",
    )]);
    has(
        &rig.order("BUILD EINSTEIN STARBASE").turns(1),
        "EINSTEIN now has a starbase",
    );
    has(
        &rig.us("TELL EINSTEIN"),
        "Stock: 480 duranium, 198 tritanium, 260 molybdenum.",
    );
    has(
        &rig.us("TELL EINSTEIN"),
        "Tech: hull 1, engine 10, beam 1, missile 1.",
    );
    // 400 for the hull, 53 for the drive, 300 for missiles, and 2800, 600 and 1000 for tech.
    has(
        &rig.us("BUILD EINSTEIN MONARCH 6"),
        "It costs 163 duranium, 163 tritanium, 175 molybdenum, 5153 MC, and waits for 5153 MC.",
    );
    lacks(&rig.turns(1), "launched");
}

#[test]
fn a_yard_builds_ships_missiles_and_spares_and_rearms_what_is_in_orbit() {
    let mut rig = Rig::with(&[ours("MONARCH", "SOL")]);
    let news = rig.order("BUILD SOL JACKAL 4;BUILD SOL DRAY;BUILD SOL JACKAL;BUILD SOL MISSILES 5;BUILD SOL SPARES 2;CODE F0 MD2;LAY F0").turns(1);
    has(
        &news,
        "SOL has launched F2, a JACKAL. SOL has launched F3, a DRAY.",
    );
    has(&rig.us("UNITS F2"), "Drive 4 at warp 4");
    has(&rig.us("UNITS F0"), "Missiles 60 of 60");
    has(&rig.us("TELL SOL"), "45 missiles, 12 spares");
    rig.order("CANCEL SOL;CODE SOL DMP").turns(1);
    has(&rig.us("TELL SOL"), "0 missiles, 0 spares");
}

#[test]
fn alchemy_follows_its_codes() {
    let mut rig = Rig::with(&[ours("ALEMBIC ALEMBIC ALEMBIC STILL", "SOL")]);
    rig.order(
        "LOAD F0 100 SUPPLIES;LOAD F1 100 SUPPLIES;LOAD F2 100 SUPPLIES;CODE F1 alm;CODE F2 NAL",
    );
    rig.order("UNLOAD F3 ALL FUEL;LOAD F3 30 SUPPLIES;LOAD F3 50 TRITANIUM")
        .turns(1);
    has(
        &rig.us("UNITS F0"),
        "11 duranium, 11 tritanium, 11 molybdenum, 1 supplies.",
    );
    has(&rig.us("UNITS F1"), "fuel, 33 molybdenum, 1 supplies.");
    has(&rig.us("UNITS F2"), "fuel, 100 supplies.");
    has(&rig.us("UNITS F3"), "Holds 30 fuel, 20 tritanium.");
}

#[test]
fn codes_beam_money_and_missiles_about_and_make_missiles() {
    let mut rig = Rig::with(&[
        einstein("money = 101, metals = 3, factories = 0"),
        ours("DRAY JACKAL", "EINSTEIN"),
    ]);
    rig.order("CODE EINSTEIN BUM;LAY F1").turns(1);
    has(&rig.us("UNITS F0"), "50 MC");
    rig.order(
        "CODE EINSTEIN NONE;CODE F0 BDM;CODE F1 MKT;LOAD F1 3 DURA;LOAD F1 3 TRIT;LOAD F1 3 MOLY",
    )
    .turns(1);
    has(&rig.us("UNITS F1"), "Missiles 3 of 4");
    has(&rig.us("TELL EINSTEIN"), "Stock: 51 MC");
    has(&rig.us("TRANSFER F1 ALL MONEY F0"), "F0 has received 35 MC");
}

#[test]
fn money_and_missiles_can_be_beamed_to_another_sides_ship() {
    let mut rig = Rig::with(&[
        ours("DRAY", "SOL"),
        ours("JACKAL", "PROXIMA"),
        theirs("DRAY", "SOL"),
        theirs("JACKAL", "PLANCK"),
    ]);
    rig.order("LOAD F0 70 MONEY;CODE F0 BTM;END").counter("END");
    has(&rig.them("UNITS K0"), "70 MC");
    // Scouts that meet do not fight.
    let armed = "{ name = 'GUN', class = 'JACKAL', role = 'scout', mass = 50, tank = 300 },\n]";
    let text =
        PROVING.replacen("\n]", armed, 1) + &ours("GUN", "PROXIMA") + &theirs("GUN", "PROXIMA");
    let mut rig = Rig::opened(campaign::parse("test", &text, 1).unwrap());
    rig.counter("LAY K0").turns(1);
    rig.order("CODE F0 BTT").turns(1);
    has(&rig.them("UNITS K0"), "Missiles 4 of 4");
    has(&rig.us("UNITS F0"), "Missiles 0 of 4");
}

#[test]
fn a_ship_gathers_from_an_unowned_planet_and_fills_its_tank_there_as_it_leaves() {
    let mut rig = Rig::with(&[
        planet("PROXIMA", "metals = 45, fuel = 10"),
        ours("JACKAL", "SOL"),
    ]);
    rig.order("MOVE F0 PROXIMA").turns(2);
    has(
        &rig.order("GATHER F0 DURANIUM;MOVE F0 ALPHA_CEN").turns(1),
        "F0 gathered 45 duranium.",
    );
    has(&rig.us("TELL PROXIMA"), "with 0 fuel on the surface");
}

#[test]
fn clans_settle_an_empty_planet_and_a_scrapped_ship_leaves_its_minerals() {
    let mut rig = Rig::with(&[
        planet("PROXIMA", "metals = 0, temperature = 50, natives = 0"),
        ours("DRAY", "SOL"),
    ]);
    rig.order("LOAD F0 150 CLANS;LOAD F0 200 SUPPLIES;MOVE F0 PROXIMA")
        .turns(2);
    has(
        &rig.order("LAND F0 100").turns(1),
        "We have founded a colony on PROXIMA.",
    );
    has(&rig.us("TELL PROXIMA"), "FLEET holds it, with 105 clans");
    has(
        &rig.order("MANUAL PROXIMA;SCRAP F0").turns(1),
        "F0 has been broken up on PROXIMA.",
    );
    has(
        &rig.us("TELL PROXIMA"),
        "30 duranium, 30 tritanium, 30 molybdenum, 200 supplies",
    );
}

#[test]
fn a_landing_takes_a_planet_only_if_it_outweighs_the_defence() {
    let land = |clans| {
        let outpost = planet(
            "MENKENT",
            "clans = 100, defences = 10, temperature = 14, factories = 0, natives = 0",
        );
        let mut rig = Rig::with(&[outpost, ours("DRAY", "EINSTEIN")]);
        rig.order("LOAD F0 200 CLANS;MOVE F0 MENKENT").turns(12);
        (
            rig.order(&format!("LAND F0 {clans}")).turns(1),
            rig.them("ZONE MENKENT"),
        )
    };
    has(
        &land(120).0,
        "120 FLEET clans attacked MENKENT on the ground. RAIDERS holds it, with 30 clans left.",
    );
    let (news, left) = land(200);
    has(&news, "They have taken it, with 50 left.");
    has(&left, "belongs to FLEET (MENKENT).");
}

#[test]
fn a_governor_keeps_people_content_and_builds_with_no_order_given() {
    let mut rig = Rig::with(&[einstein("natives = 40000, supplies = 100, factories = 10")]);
    rig.order("AUTO ALL").turns(25);
    let forecast = rig.us("FORECAST EINSTEIN");
    assert!(
        figure(&forecast, "growth") > 0 && figure(&forecast, "native-growth") > 0,
        "{forecast}"
    );
    assert!(
        figure(&forecast, "native-income") > 100 && figure(&forecast, "supplies") == 200,
        "{forecast}"
    );
}
