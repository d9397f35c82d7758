//! The join: contacts fought by a crew or settled by captains, and what carries back.

use bridgecrew::contract::{Game, Input, Station};

use crate::campaign::rig::{Rig, SPARE, THEM, US, at, has, lacks, ours, planet, theirs};

/// FLEET's F0 has run into RAIDERS' ships, and the computer has RAIDERS.
fn meeting(enemy: &str, more: &[String]) -> Rig {
    let mut rig = Rig::with(&[
        ours("MONARCH", &at(0, 0)),
        theirs(enemy, &at(50, 0)),
        more.concat(),
    ]);
    rig.order(&format!("MOVE F0 {}", at(80, 0)))
        .counter("END")
        .order("END");
    rig
}

fn automatic() -> String {
    Station::ALL
        .map(|station| format!("GIVE {station} AUTO"))
        .into_iter()
        .rev()
        .filter(|line| !line.contains("SEC"))
        .collect::<Vec<_>>()
        .join(";")
}

#[test]
fn captains_settle_a_contact_and_losses_and_missiles_carry_back() {
    let mut rig = meeting("JACKAL", &[]);
    has(
        &rig.us(""),
        "FLEET, strength 155: F0 MONARCH. RAIDERS, strength 36: K0 JACKAL. FIGHT it",
    );
    has(&rig.us("MOVE F0 SOL"), "It is too late for MOVE");
    has(&rig.us("SETTLE"), "The turn is waiting for RAIDERS.");
    has(&rig.them("SETTLE"), "lost to FLEET. We lost K0.");
    has(&rig.heard(US), "won. Destroyed: K0.");
    lacks(&rig.us("UNITS F0;ENEMY"), "Missiles 60");
    lacks(&rig.them("UNITS"), "K0");
}

#[test]
fn a_side_that_withdraws_falls_back_toward_its_base() {
    let mut rig = meeting("JACKAL", &[]);
    rig.counter("SETTLE");
    has(&rig.us("WITHDRAW"), "lost to RAIDERS. Falling back: F0.");
    has(
        &rig.us("UNITS"),
        &format!("F0 MONARCH {} 0% 60", at(13, -14)),
    );
    has(&rig.us("UNITS"), "to SOL");
}

#[test]
fn the_crew_boards_the_ship_as_it_is_among_the_mines_and_obstructions_that_are_there() {
    let field = format!(
        "[[minefield]]\nside = 'FLEET'\nat = '{}'\nmines = 30\n[[obstruction]]\nat = '{}'\nradius = 5\n",
        at(45, 20),
        at(45, -20)
    );
    let mut rig = Rig::with(&[
        ours("MONARCH", &at(0, 0)),
        theirs("JACKAL", &at(50, 0)),
        theirs("MONARCH", &at(0, 100)),
        field,
    ]);
    rig.counter("STRIKE K1 350000.200000")
        .order("CODE F0 MD1;LAY F0")
        .turns(1);
    let before = rig
        .order(&format!("CODE F0 NONE;MOVE F0 {}", at(80, 0)))
        .counter("END")
        .order("END")
        .counter("SETTLE")
        .us("UNITS F0");
    has(&rig.us("FIGHT"), "- The battle of");
    let hull = rig.order("SHOW ON").game.scenes()[0]
        .console()
        .unwrap()
        .panel
        .hull;
    has(
        &before,
        &format!(
            "Damage {}%. Missiles 50 of 60",
            100 - hull.now * 100 / hull.max
        ),
    );
    lacks(&before, "Damage 0%");
    has(&rig.us("REPORT MISSILE"), "25");
    let hazards = rig.us("HAZARDS");
    has(&hazards, &format!("Mines {} 2500", at(45, 20)));
    has(&hazards, &format!("Obstruction {} 2500", at(45, -20)));
    has(&rig.us("RECON"), "K0");
}

#[test]
fn a_crew_wins_its_battle_and_the_turn_goes_on_with_its_posts_kept_for_the_next() {
    let second = [ours("MONARCH", &at(0, 300)), theirs("JACKAL", &at(5, 300))];
    let mut rig = meeting("JACKAL", &second);
    rig.counter("SETTLE ALL")
        .order("FIGHT")
        .order(&format!("ME Ann;{}", automatic()));
    has(&rig.fight_it_out(), "won.");
    has(&rig.them(""), "The turn is waiting for FLEET.");
    has(&rig.us("FIGHT;WHO"), "(Ann)");
    let heard = rig.fight_it_out();
    has(&heard, "FLEET, turn 2 of");
    assert_eq!(heard.matches("won.").count(), 2, "{heard}");
    lacks(&rig.us("UNITS F0;UNITS F1"), "Missiles 60");
}

#[test]
fn a_crew_may_hand_over_in_mid_battle_and_losing_its_ship_does_not_end_the_war() {
    let mut rig = meeting("JACKAL", &[]);
    has(
        &rig.counter("SETTLE").order("FIGHT").us("SETTLE"),
        "won. Destroyed: K0",
    );
    let mut rig = meeting("MONARCH MONARCH", &[]);
    let heard = rig.counter("SETTLE").order("FIGHT").fight_it_out();
    has(&heard, "We lost F0.");
    has(&heard, "Give your orders");
}

#[test]
fn two_crews_fight_each_other_and_the_projector_shows_neither() {
    let mut rig = meeting("JACKAL", &[]);
    let chart = rig.game.scenes();
    rig.order("FIGHT").counter("FIGHT");
    has(&rig.us("REPORT SHIP"), "Hull Before Fail 1535");
    has(&rig.them("REPORT SHIP"), "Hull Before Fail 580");
    has(&rig.ask(SPARE, "RECON"), "There is no such command");
    assert_eq!(rig.game.scenes(), chart);
    has(&rig.us("SETTLE"), "until the other crew agrees");
    has(&rig.heard(THEM), "The other crew offers");
    has(&rig.them("WITHDRAW"), "RAIDERS, turn 2");
}

#[test]
fn with_one_human_side_the_whole_room_comes_aboard_and_the_projector_follows() {
    let mut rig = meeting("JACKAL", &[]);
    rig.gm("PLAYER RAIDERS COMPUTER");
    rig.order("FIGHT;GIVE HELM 2");
    has(&rig.ask(SPARE, "SPEED 20"), "Speed 20");
    has(&rig.gm("FREEZE"), "frozen");
    has(&rig.game.scenes()[0].console().unwrap().panel.ship, "F0");
    has(&rig.ask(SPARE, "SETTLE"), "won. Destroyed: K0.");
    assert_eq!(rig.prompts[&SPARE].0, "2> ");
    assert!(rig.game.scenes()[0].console().is_none());
}

#[test]
fn a_crew_whose_terminal_drops_gets_its_stations_back_with_the_password() {
    let mut rig = meeting("JACKAL", &[]);
    rig.counter("SETTLE")
        .order("FIGHT")
        .feed(Input::Attached(US));
    has(&rig.us("RECON"), "There is no such command");
    has(&rig.ask(SPARE, "OPEN FLEET;ours"), "You are port 2: HELM");
}

#[test]
fn each_side_keeps_its_own_ships_log() {
    let mut rig = meeting("JACKAL", &[]);
    rig.counter("SETTLE").order("FIGHT;LOG Under way");
    has(
        &std::fs::read_to_string(rig.path("BCREWLOG-FLEET.DAT")).unwrap(),
        "Under way",
    );
}

#[test]
fn a_beaten_colony_surrenders_and_tell_and_zone_say_so_on_the_map_and_the_bridge() {
    let mut rig = Rig::with(&[
        planet("MENKENT", "defences = 5"),
        ours("MONARCH", "643000.480000"),
        theirs("JACKAL", "643000.600000"),
    ]);
    has(
        &rig.us("TELL MENKENT"),
        "is unclaimed. None of our units has come near enough",
    );
    has(
        &rig.order("MOVE F0 MENKENT").turns(1),
        "MENKENT has surrendered to FLEET.",
    );
    has(
        &rig.us("TELL MENKENT"),
        "belongs to FLEET (MENKENT). FLEET holds it",
    );
    has(&rig.them("ZONE MENKENT"), "belongs to FLEET (MENKENT).");
    rig.counter("MOVE K0 MENKENT").turns(2);
    rig.counter("END")
        .order("END")
        .counter("SETTLE")
        .order("FIGHT");
    has(
        &rig.us("TELL MENKENT"),
        "belongs to FLEET (MENKENT). FLEET holds it",
    );
    has(&rig.us("ZONE XING"), "belongs to RAIDERS (XING).");
    has(&rig.us("ZONE PLANCK"), "is unclaimed.");
}

#[test]
fn defence_posts_beat_off_a_raider_and_att_makes_a_colony_fire_on_a_freighter() {
    let mut rig = Rig::with(&[
        planet("MENKENT", "defences = 90"),
        ours("JACKAL", "MENKENT"),
    ]);
    has(&rig.turns(1), "Battle at MENKENT: lost to RAIDERS");
    let mut rig = Rig::with(&[ours("DRAY", "MENKENT")]);
    lacks(&rig.turns(1), "Battle");
    has(
        &rig.counter("CODE MENKENT ATT").turns(1),
        "Battle at MENKENT: lost to RAIDERS",
    );
}

#[test]
fn ntp_keeps_a_ships_missiles_in_its_magazines() {
    let mut rig = Rig::with(&[ours("MONARCH", &at(0, 0)), theirs("JACKAL", &at(5, 0))]);
    has(&rig.order("CODE F0 NTP").turns(1), "won.");
    has(&rig.us("UNITS F0"), "Missiles 60 of 60");
}

#[test]
fn taking_a_second_capital_wins_the_proving_war() {
    let mut rig = Rig::with(&[ours(&["MONARCH"; 8].join(" "), "XING")]);
    let news = rig.turns(1);
    has(&news, "XING has fallen to FLEET.");
    has(
        &news,
        "FLEET has won the war in turn 1, by holding 2 capitals.",
    );
    has(&rig.them("END"), "The war is over.");
}

#[test]
fn a_gm_who_plays_against_people_has_no_desk_on_the_bridge() {
    let mut rig = meeting("JACKAL", &[]);
    rig.counter("SETTLE").order("CLOSE");
    has(&rig.gm("OPEN FLEET;ours;FIGHT;SPEED 20"), "Speed 20");
    has(&rig.gm("FREEZE"), "for the GM only");
}

#[test]
fn the_gm_can_move_a_turn_past_a_crew_that_has_gone_home() {
    let mut rig = meeting("JACKAL", &[]);
    rig.order("FIGHT").counter("SETTLE");
    has(
        &rig.gm("TURN"),
        "The captains have settled the last battles of turn 1.",
    );
    has(&rig.heard(US), "won. Destroyed: K0.");
    assert_eq!(rig.prompts[&US].0, "FLEET> ");
}

#[test]
fn what_a_crew_fires_and_suffers_is_exactly_what_carries_back() {
    let mut rig = meeting("JACKAL", &[]);
    rig.gm("PLAYER RAIDERS COMPUTER");
    rig.order("FIGHT;MLOCK K0 ALL;MLOAD ALL;SPEED 0;SPEED 0;MFIRE PT1");
    rig.gm("DAMAGE F0 HULL 300;DAMAGE K0 HULL 300;DAMAGE K0 WARP 80;DAMAGE K0 GUN 60;DAMAGE K0 TUBE 60;DAMAGE K0 SENS0 60;DAMAGE K0 IMPULSE 60");
    has(&rig.fight_it_out(), "Destroyed: K0. Damaged: F0 20%.");
    // The missile that was left in PT2 goes back to its magazine.
    has(&rig.us("UNITS F0"), "Missiles 59 of 60");
    has(&rig.us("UNITS F0"), "Hurt: HULL 200/500.");
}
