//! A tour's officers, ship and memory, through kills, rewinds and missions played twice.

use std::fs;
use std::rc::Rc;

use bridgecrew::games::bridge::{Bridge, Start};
use bridgecrew::starship::scenario;
use bridgecrew::starship::sim::Ship;
use bridgecrew::store::Plan;
use tempfile::TempDir;

use super::rig::Rig;
use crate::text::{has, lacks};

const ERRAND: &str = "title = 'Errand'
use = ['classes', 'gear', 'galaxy']
crew = { ship = 'F0', briefing = 'We owe {DEBT}.' }
remembers = { flags = ['KIND'], counters = ['DEBT'] }
ship = [
  { id = 'F0', class = 'MONARCH', side = 'FLEET', at = '500000.500000' },
  { id = 'K1', name = 'LOOT', class = 'BAILIFF', side = 'RAIDERS', at = '500000.500300', captain = 0 },
]
event = [
  { name = 'fetch', do = ['FLAG DONE ON'] },
  { name = 'thanks', when.flag = 'KIND', do = ['NOTIFY ALL They remember us.'] },
  { name = 'lawyer', when.knack = 'LAW', do = ['NOTIFY ALL A lawyer is aboard.'] },
]
ending = [{ won = true, when.flag = 'DONE', text = 'Fetched.', remember = 'KIND' }]
";

/// Ann at port 0 and the captain Bo have set out on an errand.
fn on_errand() -> Rig {
    let mut game = Bridge::new(scenario::load("training").unwrap(), 1, Start::Lobby);
    game.begin_tour("test");
    let mut rig = Rig::start(game, Plan::Host, Rc::new(TempDir::new().unwrap()));
    rig.hurries = true;
    fs::create_dir_all(rig.path("scenarios")).unwrap();
    for name in ["errand", "second"] {
        fs::write(
            rig.path(&format!("scenarios/{name}.toml")),
            ERRAND.replace("Errand", name),
        )
        .unwrap();
    }
    has(&rig.at(0, "ROLL"), "First give your name");
    has(
        &rig.at(0, "ME Ann; ROLL; ROLL LAW; ROLL CAPTAIN Bo"),
        "Knack LAW +2",
    );
    has(&rig.gm("SCENARIO errand; RESUME"), "Mission 1 of the tour");
    rig.at(0, "SPEED 1");
    rig
}

fn own(rig: &Rig) -> &Ship {
    &rig.game.game().universe().ships[0]
}

#[test]
fn a_users_mission_reads_what_an_earlier_one_left_and_plays_alone_without_it() {
    let mut rig = on_errand();
    rig.gm("COUNT DEBT +30; FLAG DONE ON; STEP");
    let told = rig.gm("SCENARIO second; STEP");
    for remembered in ["We owe 30.", "They remember us.", "A lawyer is aboard."] {
        has(&told, remembered);
    }
    let mut alone = Rig::start(
        Bridge::new(scenario::parse("e", ERRAND).unwrap(), 1, Start::Running),
        Plan::Host,
        Rc::new(TempDir::new().unwrap()),
    );
    lacks(&alone.at(0, "WHO; WHO"), "*");
    has(&alone.at(0, "ROSTER"), "This is not a tour");
    lacks(&alone.at(0, "HELP"), "ROSTER");
}

#[test]
fn the_ship_keeps_her_wear_until_it_is_paid_for_and_a_refit_gives_and_takes() {
    let mut rig = on_errand();
    has(
        &rig.at(0, "REFIT PLATING"),
        "must wait until the mission is over",
    );
    rig.gm("DAMAGE F0 HULL 200; DAMAGE F0 WARP 95; ADJUST CREW F0 PH1 -7; END WON Done");
    has(
        &rig.at(0, "REFIT PLATING"),
        "costs 60 crowns, and we have 40",
    );
    has(&rig.at(0, "REFIT EARS"), "We have 5.");
    rig.gm("SCENARIO second");
    let (ship, usual) = (
        own(&rig),
        scenario::parse("e", ERRAND)
            .unwrap()
            .universe
            .ships
            .remove(0),
    );
    let function = |name| *ship.function(ship.class.function_named(name).unwrap()).0;
    assert_eq!(
        (
            ship.name.as_str(),
            function("HULL").remain,
            function("WARP").remain,
            function("DC").crew
        ),
        ("RESOLUTE", 300, 80, 38)
    );
    assert!(
        ship.sensor_reach() > usual.sensor_reach()
            && ship.class.beams[0].damage < usual.class.beams[0].damage
    );
    rig.gm("END WON Done");
    has(
        &rig.at(0, "REFIT REPAIRS; REFIT HANDS; REFIT EARS"),
        "Sold EARS for 17 crowns",
    );
    has(&rig.at(0, "NEXT 1"), "Mission 3 of the tour");
    assert_eq!(
        (own(&rig).damage_remaining(), own(&rig).sensor_reach()),
        (usual.damage_remaining(), usual.sensor_reach())
    );
}

#[test]
fn a_mission_counts_once_however_it_is_ended_rewound_or_played_again() {
    let mut rig = on_errand();
    rig.gm("STEP 5; END LOST No; RESUME; END WON Yes");
    let once = rig.at(0, "TOUR; ROSTER");
    has(&once, "Crowns 40");
    has(&once, "1 mission");
    rig.gm("REWIND 2");
    has(&rig.at(0, "TOUR; ROSTER"), "0 missions");
    rig.gm("END WON Yes");
    assert_eq!(rig.at(0, "TOUR; ROSTER"), once);
    rig.at(0, "REFIT EARS");
    rig.gm("SCENARIO errand; RESUME");
    rig.at(0, "SPEED 1");
    rig.gm("END WON Yes");
    assert_eq!(rig.at(0, "TOUR; ROSTER"), once);
    rig.gm("SCENARIO second");
    for exercise in ["errand", "skirmish"] {
        has(
            &rig.gm(&format!("SCENARIO {exercise}; END LOST No")),
            "only an exercise",
        );
        assert_eq!(rig.at(0, "TOUR; ROSTER"), once);
    }
}

#[test]
fn a_kill_loses_nothing_and_a_damaged_autosave_only_its_own_moment() {
    let mut rig = on_errand();
    rig.gm("END WON Yes");
    rig.at(0, "REFIT EARS");
    let before = rig.at(0, "TOUR; ROSTER Ann");
    let (mut rig, _) = Rig::resume(rig.crash()).unwrap();
    assert_eq!(rig.at(0, "TOUR; ROSTER Ann"), before);
    let data = rig.crash();
    fs::write(
        super::rig::files(&data.path().join("games/0001/autosaves"))
            .pop()
            .unwrap(),
        "noise",
    )
    .unwrap();
    let (mut rig, passed_over) = Rig::resume(data).unwrap();
    assert_eq!(
        (rig.at(0, "TOUR; ROSTER Ann"), passed_over.len()),
        (before, 1)
    );
}

#[test]
fn service_goes_to_whoever_gave_the_commands_wherever_they_sit_and_whenever_they_join() {
    let mut rig = on_errand();
    rig.at(2, "ME Di; ROLL");
    rig.gm("STEP 3; GIVE BEAM 1");
    rig.at(1, "ME Cy; ROLL");
    rig.gm("REWIND 2; RESUME");
    has(&rig.at(1, "ROSTER; BLOCK K1"), "Ensign Cy");
    for _ in 0..12 {
        rig.at(1, "CHARGE");
        rig.gm("SUPPLY K1; SUPPLY F0");
        rig.wait(12).at(1, "BFIRE");
    }
    rig.gm("ADJUST CASUALTIES F0 PH1 10; ADJUST CASUALTIES F0 PH2 10; CITE ann for making tea");
    let told = rig.gm("END WON Yes");
    for line in [
        "Cited Ann, for making tea",
        "points of beam damage",
        "Wounded Cy, in PH",
        "Promoted Cy, to Sublieutenant",
    ] {
        has(&told, line);
    }
    let roster = rig.at(0, "ROSTER; ROLL");
    has(&roster, "Ann has served already");
    assert!(
        roster
            .lines()
            .any(|line| line.contains("Di") && line.contains("0 missions")),
        "{roster}"
    );
    has(&rig.gm("SERVICE"), "records/test.txt");
    let pages = fs::read_to_string(rig.path("records/test.txt")).unwrap();
    assert_eq!(pages.split('\u{c}').count(), 5);
    has(&pages, "Won errand, CAPTAIN");
}

#[test]
fn a_knack_passes_more_rolls_and_the_gm_can_name_who_rolls() {
    let mut rig = on_errand();
    let mut passes = |line: &str| rig.gm(&[line; 200].join(";")).matches("Success").count();
    let (with, without) = (passes("TEST LAW 10"), passes("TEST ann PILOTING 10"));
    assert!(with > without + 20, "{with} {without}");
    has(&rig.gm("TEST Bo HAGGLING 2"), "Captain Bo");
}

#[test]
fn a_loss_leads_to_the_inquiry_and_the_projector_then_shows_the_choice() {
    let mut rig = on_errand();
    rig.gm("KILL F0");
    assert!(rig.game.game().consoles()[0].dock.is_none());
    let dock = rig.wait(20).game.game().consoles().remove(0).dock.unwrap();
    assert_eq!((dock.offers.len(), dock.story.len()), (1, 2));
    has(&format!("{:?}", dock.facts), "100 owed");
    has(&rig.at(0, "NEXT 2"), "2 is not on offer");
    lacks(&rig.at(0, "NEXT 1"), "UNDO");
    assert!(
        own(&rig).in_play()
            && own(&rig)
                .each_function()
                .all(|(_, function, spec)| !function.failed(spec))
    );
}

#[cfg(unix)]
#[test]
fn run_and_host_go_on_with_the_same_tour_and_refuse_to_drop_a_mission() {
    use crate::support::{Launch, program};

    let data = TempDir::new().unwrap();
    let run = |arguments: &str, script: &str| {
        fs::write(data.path().join("s"), script).unwrap();
        let mut command = program();
        let output = command
            .current_dir(data.path())
            .args(["run", "--data", "d", "--script", "s"])
            .args(arguments.split(' '))
            .output()
            .unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    has(
        &run(
            "--tour Fridays",
            "0: ME Ann\n0: ROLL\n0: NEXT duel\nGM: RESUME\n0: SPEED 5",
        ),
        "Starting a new tour, fridays.",
    );
    has(
        &run("hunt --tour fridays", ""),
        "the tour is in the middle of A debt of honour",
    );
    has(
        &run("--tour FRIDAYS", "GM: END WON Yes\n0: ROSTER"),
        "1 mission",
    );
    has(
        &run("--tour frydays", ""),
        "The other tours here are: fridays",
    );
    let mut launch = Launch::new(&["host", "--headless", "--tour", "new"]).piped();
    launch.gm.enter("TOUR").expect("RESOLUTE: Shakedown");
}
