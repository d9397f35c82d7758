//! Classes whose figures stand at the limits of the scenario format.

use std::sync::Arc;

use bridgecrew::starship::scenario;
use proptest::prelude::*;

use crate::game::rig::{Rig, scenario_text, ship};

/// Each `<least|usual|most>` is a choice.
const CLASS: &str = "[[class]]
name = 'NAME'
like = 'MONARCH'
attack_rating = <0|170|100000>
defence_rating = <0|140|100000>
failure_point = <1|1|1>
shields = { strength = <0|300|100000>, efficiency = <1|5|100>, rate = <0|100|1000>, max_rate = <1000|1000|1000000> }
transporter = { range = <0|400|999999>, cost = <0|50|1000000>, penetration = <0|20|100000>, capacity = <0|5|1000>, max_speed = <0|9|1000> }
self_destruct = { damage = <0|900|100000>, radius = <10|500|10000>, countdown = <1|5|1000> }
cross_section = { SR = <1|69|1000>, EM = <0|69|1000> }
functions = [
  { name = 'HELM', points = <1|100|100000>, needed = 0, crew = <0|15|4000>, spares = <0|1|999> },
  { name = 'DC', points = <1|100|100000>, needed = 0, crew = <0|45|4000>, restore = <0|0.1|100> },
  { name = 'GUNS', points = <1|100|100000>, needed = 1, crew = <1|20|4000>, restore = <0|0.1|100> },
  { name = 'WARP', points = <1|100|100000>, needed = 1, crew = <1|60|4000>, restore = <0|0.1|100> },
  { name = 'IMPULSE', points = <1|100|100000>, needed = 0 },
  { name = 'SHIELD', points = <1|100|100000>, needed = 0 },
  { name = 'COMMS', points = <1|100|100000>, needed = 0 },
  { name = 'COMP', points = <1|100|100000>, needed = 0 },
  { name = 'TRANS', points = <1|100|100000>, needed = 0 },
  { name = 'HULL', points = <500|500|100000>, needed = 0, crew = <0|5|4000> },
]
sensors = [{ band = 'SR', function = 'GUNS', sensitivity = <0|10|1000>, cost = <0|300|1000>, range = <2000|9500|999999>, speeds = [0, 1000], clear = true }]
cloaks = [{ band = 'EM', function = 'GUNS', strength = <0|50|1000>, cost = <0|100|1000000>, delay = <0|2|1000>, allows_beams = true, allows_missiles = true }]
beams = [{ id = 'FP', function = 'GUNS', arc = [0, 3599], damage = <1|300|100000>, point_blank = <0|300|999>, range = <1000|1000|999999>, charge_turns = <1|6|1000>, charge_cost = <0|300|1000000> }]
tubes = [{ id = 'PT1', function = 'GUNS', ammo = <0|30|9999>, load_cost = <0|1200|1000000>, damage = <1|300|100000>, blast_radius = <10|300|10000>, speed = <1|120|1000>, turn_rate = <0|30|180>, endurance = <1|10|1000> }]
[class.engines]
warp_energy = <0|3000|1000000>
impulse_energy = <0|400|1000000>
battery = <0|5000|1000000>
max_speed = <80|80|1000>
safe_speed = <9|60|80>
turn_rate = <0|10|180>
speed_cost = [[10, <0|20|1000>], [1000, <1000|9000|1000000>]]
heating = <0|0.2|100>
cooling = <0|2|100>
blowout_chance = <0|30|100>
";

const STATIONS: &str = "HELM DC BEAM MISS COMMS ENG SHIELD SCI STRAT SEC";

const REPORTS: &str = "BEAM CLOAKING CREW CROSSSECTION DC ENERGY ENGINES FUNCTIONS MISSILE PEOPLE SENSOR SHIELDS SHIP TRANSPORTER";

const ENQUIRIES: &str = "RECON; SCAN GEN K1; SCAN FUNC K1 HULL; ANALYSE GEN K1; DETAIL F1; INTERCEPT K1; \
    SEND F1 STATUS; COMBAT; ENERGY K1; INSPECT K1; WHY K1; DEBRIEF";

/// The class, with a pick from 0 to 2 for each choice.
fn class(name: &str, picks: &[usize]) -> String {
    let mut parts = CLASS.split('<');
    let start = parts.next().unwrap().replace("NAME", name);
    parts.zip(picks).fold(start, |text, (part, &pick)| {
        let (choices, rest) = part.split_once('>').unwrap();
        text + choices.split('|').nth(pick).unwrap() + rest
    })
}

fn picks() -> impl Strategy<Value = Vec<usize>> {
    let pick = prop_oneof![1 => Just(0), 3 => Just(1), 4 => Just(2)];
    prop::collection::vec(pick, CLASS.matches('<').count())
}

proptest! {
    #![proptest_config(crate::seeded::seeded(96))]

    /// A test's build stops at any sum that overflows, where a release would go on with a wrong one.
    #[test]
    fn no_figure_that_a_file_may_hold_overflows_in_battle(
        ours in picks(),
        theirs in picks(),
        // A campaign's `firepower`.
        refit in prop_oneof![Just(100), Just(1000)],
    ) {
        let text = scenario_text(&[
            class("OURS", &ours),
            class("THEIRS", &theirs),
            ship("F0", "OURS", (0, 0), ""),
            ship("F1", "OURS", (300, 0), "mission = 'attack K1'"),
            ship("K1", "THEIRS", (0, 900), "mission = 'attack F0'"),
            ship("K2", "THEIRS", (300, 900), "mission = 'wait'"),
        ]);
        let mut scenario = scenario::parse("test", &text).unwrap();
        for ship in &mut scenario.universe.ships {
            Arc::make_mut(&mut ship.class).scale_weapons(refit);
        }
        let mut rig = Rig::new(scenario, 1);
        // No captain would fire a blast that reaches its own ship.
        rig.crew("FUSE OFF; MLOAD ALL; MLOCK K1 ALL; PROXIMITY 200 ALL; MFIRE ALL");
        for station in STATIONS.split(' ') {
            rig.stage(&format!("GIVE {station} AUTO"));
        }
        for _ in 0..3 {
            for report in REPORTS.split(' ') {
                rig.stage(&format!("REPORT {report}"));
            }
            rig.gm(ENQUIRIES);
            rig.wait(15);
        }
        rig.gm("AS F1 DESTRUCT ON");
        rig.wait(6);
        for ship in &rig.game.universe().ships {
            for (_, function, spec) in ship.each_function() {
                prop_assert!(function.remain <= spec.points);
            }
        }
    }
}
