//! Bases, tenders and the transporter.

use bridgecrew::starship::sim::People;

use crate::game::rig::{Rig, has, monarch, ship};

fn beside(id: &str, class: &str, more: &str) -> Rig {
    Rig::with(&[monarch(), ship(id, class, (400, 0), more)])
}

#[test]
fn bases_tenders_and_planets_repair_fully() {
    for class in ["BASTION", "SAMARITAN", "WORLD"] {
        let mut rig = beside("S5", class, "");
        has(
            &rig.gm("DAMAGE F0 SHIELD 20; REPAIR S5 Shield"),
            "SHIELD is fully repaired.",
        );
        assert_eq!(rig.function("F0", "SHIELD").remain, 20);
    }
    has(
        &beside("F1", "COOK", "").crew("REPAIR F1 WARP"),
        "? F1 cannot make repairs.",
    );
    has(
        &beside("K1", "BASTION", "").crew("REPAIR K1 WARP"),
        "? K1 is hostile",
    );
}

#[test]
fn repair_needs_range_and_a_low_speed_but_reload_only_range() {
    let mut rig = beside("S1", "BASTION", "");
    rig.stage("DAMAGE F0 WARP 5; MLOAD ALL").wait(1);
    has(
        &rig.gm("SPEED 10; REPAIR S1 WARP"),
        "? Speed 10 is too fast for that. Slow to 9 or less.",
    );
    has(&rig.gm("RELOAD S1"), "The magazines hold 60 missiles.");
    has(
        &rig.gm("DMOVE S1 F0 0 450; RELOAD S1"),
        "? S1 is 50 TSU out of range of the transporter",
    );
}

#[test]
fn a_tender_can_reload_itself_and_a_cruiser_cannot() {
    let class = "[[class]]\nname = 'MONARCH'\nlike = 'MONARCH'\nreloads = true\n".to_owned();
    has(
        &Rig::with(&[class, monarch()]).crew("MLOAD ALL; RELOAD F0"),
        "hold 60 missiles",
    );
    has(
        &Rig::manual().crew("RELOAD F0"),
        "? F0 has no missiles to give.",
    );
}

#[test]
fn the_transporter_needs_one_shield_down_or_weak() {
    let mut rig = beside("K1", "COOK", "");
    let transport = "TRANSPORT CREW 5 TO K1 WARP";
    has(
        &rig.gm(&format!("SETV K1 BACK 20; {transport}")),
        "? K1's shields block the transporter.",
    );
    rig.stage("SETV K1 BACK 19");
    has(&rig.crew(transport), "* Transported 5 crew to K1.");
    assert_eq!(rig.function("K1", "WARP").crew, 60);
    assert_eq!(rig.function("F0", "DC").crew, 40);
    assert_eq!(rig.ship("F0").ledger.spent, 420 + 5 * 50);
}

#[test]
fn lower_opens_a_friend_for_ten_turns() {
    let mut rig = beside("F1", "DRAY", "passengers = 100");
    rig.crew("ORDER F1 LOWER");
    let heard = rig.crew(&["TRANS PASS 5 FROM F1 HOLD"; 12].join(";"));
    has(&heard, "? F1's shields block");
    assert_eq!(rig.ship("F0").count(People::Passengers), 45);
    has(&rig.crew("REPORT PEOPLE"), "OTHER 7 ");
}

#[test]
fn the_transporter_keeps_to_its_capacity_and_to_the_room_there_is() {
    let mut rig = beside("F1", "COOK", "");
    rig.stage("SETV F1 LEFT 0");
    has(
        &rig.gm("TRANSPORT CREW 6 TO F1 WARP"),
        "? The transporter takes 5 at a time.",
    );
    has(
        &rig.gm("TRANSPORT PASSENGERS 1 FROM F1 WARP"),
        "? Too few passengers: there are 0",
    );
    rig.crew("TRANSPORT CREW 4 TO F1 DC");
    has(
        &rig.gm("TRANSPORT CREW 2 TO F1 DC"),
        "? There is room for only 1 more there.",
    );
}
