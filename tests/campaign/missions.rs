//! A battle as a mission: its names, objectives, terrain, prizes, debrief and recording. And the replay of a war.

use bridgecrew::contract::scene::Scene;
use bridgecrew::contract::{Game, Input};
use bridgecrew::games::bridge::{Bridge, Start};
use bridgecrew::starship::scenario;
use bridgecrew::store::Recording;

use crate::campaign::rig::{Rig, SPARE, at, has, lacks, ours, planet, theirs};

const AUTOMATIC: &str = "GIVE HELM AUTO;GIVE BEAM AUTO;GIVE MISS AUTO;GIVE SHIELD AUTO";

#[test]
fn an_assault_has_a_named_ship_objectives_terrain_a_debrief_and_a_recording() {
    let pieces = [
        planet("MENKENT", "defences = 5, terrain = 'nebula'"),
        ours("MONARCH DRAY", "MENKENT"),
    ];
    let mut rig = Rig::edited(
        &[("prefix = \"F\"", "prefix = 'F'\nnames = ['Quorum']")],
        &pieces,
    );
    has(
        &rig.us("TELL MENKENT"),
        "A battle there has a nebula in it.",
    );
    has(
        &rig.counter("END").order("END").us("FIGHT"),
        "You are aboard F0 Quorum.",
    );
    has(&rig.us("HAZARDS"), "VEIL");
    has(
        &rig.us("REPORT OBJECTIVES"),
        "Open Destroy the FORT and hold the field, to take MENKENT Open Bring F1 through",
    );
    let heard = rig.order(AUTOMATIC).fight_it_out();
    has(&heard, "FLEET holds the field at MENKENT.");
    has(&heard, "Done Destroy the FORT");
    has(&heard, "MENKENT has surrendered to FLEET.");
    has(
        &std::fs::read_to_string(rig.path("debriefs/debrief-0001.txt")).unwrap(),
        "The battle of MENKENT: F0 Quorum",
    );
    let mut recording = Recording::open(&rig.path("games/0001/recording.replay")).unwrap();
    let last = recording.turns().len() - 1;
    assert!(last > 20);
    has(
        &format!("{:?}", recording.frame(last).unwrap().truth.phase),
        "won: true",
    );
    lacks(&(rig.gm("") + &rig.heard(SPARE)), "debrief");
}

#[test]
fn a_ship_that_surrenders_changes_hands_with_its_name_and_its_damage() {
    let mut rig = Rig::edited(
        &[
            ("\"galaxy\"", "'gear', 'galaxy'"),
            ("\"JACKAL\", role", "'JACKAL', class = 'BAILIFF', role"),
        ],
        &[ours("MONARCH", &at(0, 0)), theirs("JACKAL", &at(5, 0))],
    );
    rig.counter("NAME K0 Late, Again");
    let is_taken = |seed| {
        let mut rig = Rig::hosting(rig.saved.lock().unwrap().clone());
        rig.order("OPEN FLEET;ours")
            .counter("OPEN RAIDERS;theirs")
            .counter(&format!("MOVE K0 {}", at(seed, 3)));
        let is_taken = rig.turns(1).contains("K0 is ours now, as F2.");
        if is_taken {
            has(&rig.us("UNITS F2"), "F2 Late, Again, a JACKAL");
            lacks(&rig.us("UNITS F2"), "Damage 0%");
            has(&rig.them("NEWS"), "Taken from us: K0.");
        }
        is_taken
    };
    assert!((-8..9).any(is_taken));
}

#[test]
fn a_tours_officers_serve_and_their_records_last_from_battle_to_battle() {
    let mut tour = Bridge::new(scenario::load("training").unwrap(), 1, Start::Lobby);
    tour.begin_tour("fridays");
    let mut state = Rig::state(
        &[
            ours("MONARCH", &at(0, 0)),
            theirs("JACKAL", &at(5, 0)),
            ours("MONARCH", &at(0, 99)),
            theirs("JACKAL", &at(5, 99)),
        ],
        1,
    );
    state.enlist(tour.company().unwrap()).unwrap();
    let mut rig = Rig::opened(state);
    rig.counter("END")
        .order("END")
        .counter("SETTLE ALL")
        .order("FIGHT;ME Ann;ROLL LAW;SPEED 20");
    for command in ["NEXT", "TOUR", "REFIT"] {
        has(&rig.us(command), "That is for the tour itself.");
    }
    lacks(&rig.order(AUTOMATIC).fight_it_out(), "crowns");
    let mut rig = rig.restarted();
    has(
        &rig.order("OPEN FLEET;ours;FIGHT").us("ROSTER Ann"),
        "Won The battle of",
    );
}

#[test]
fn a_finished_war_is_replayed_with_everything_shown() {
    let mut rig = Rig::edited(
        &[("turns = 200", "turns = 3")],
        &[
            planet("MENKENT", "defences = 5"),
            ours("MONARCH", "MENKENT"),
        ],
    );
    has(&rig.ask(SPARE, "REPLAY"), "no replay until the war is over");
    has(
        &rig.gm("TURN 3"),
        "`bridgecrew replay 1` shows the whole war",
    );
    has(&rig.ask(SPARE, "REPLAY"), "1 MENKENT has fallen to FLEET.");
    has(&rig.ask(SPARE, "REPLAY 0"), "!MENKENT");
    has(&rig.ask(SPARE, "REPLAY 1"), "+MENKENT");
    assert_eq!(
        Recording::open(&rig.path("games/0001/recording.replay"))
            .unwrap()
            .turns()
            .len(),
        4
    );
    let mut held = Vec::new();
    for _ in 0..14 {
        rig.feed(Input::Turn);
        let Scene::Chart(chart) = &rig.game.scenes()[0] else {
            panic!("the projector shows a chart")
        };
        held.push(chart.powers[0].stars.len());
    }
    held.dedup();
    assert_eq!(held, [3, 2, 3]);
}
