//! Which sounds a game sets off.

use std::time::Duration;

use bridgecrew::contract::Game;
use bridgecrew::contract::scene::*;
use bridgecrew::games::arena::{Arena, Settings};
use bridgecrew::media::sound::Sound::{self, *};
use bridgecrew::media::sound::{Ear, Passage};

use crate::console::game::{Played, SKIRMISH, rivals};
use crate::driver::Driver;

const TURN: Duration = Duration::from_secs(2);

const FIGHT: &str = "CONDITION RED;SPEED 10;BLOCK K1 ALL;MLOCK K1 ALL;CHARGE ALL;MLOAD ALL";

fn sounds(passages: &[Passage]) -> Vec<Sound> {
    let notes = passages.iter().flat_map(|passage| &passage.notes);
    notes.map(|note| note.sound).collect()
}

/// What is heard as the GM types each of the lines, with a turn after each.
fn play(scenario: &str, is_shared: bool, lines: &str) -> Vec<Passage> {
    let (mut game, mut ear) = (Played::new(scenario), Ear::new(TURN, is_shared));
    let mut heard = vec![ear.hear(&game.game.scenes())];
    for line in lines.split(';') {
        game.gm(line);
        heard.push(ear.hear(&game.game.scenes()));
        game.tick(1);
        heard.push(ear.hear(&game.game.scenes()));
        assert_eq!(ear.hear(&game.game.scenes()).notes, [], "heard twice");
    }
    heard
}

fn battle() -> String {
    FIGHT.to_owned() + &";MFIRE ALL;BFIRE ALL;CHARGE ALL;MLOAD ALL".repeat(30)
}

/// What is heard as a console goes through these changes, one a turn.
fn changes<T>(values: &[T], change: fn(&mut Console, &T)) -> Vec<Sound> {
    let (mut console, mut ear) = (Console::default(), Ear::new(TURN, false));
    let hear = |value| {
        console.turn += 1;
        change(&mut console, value);
        ear.hear(&[console.clone().into()])
    };
    sounds(&values.iter().map(hear).collect::<Vec<_>>())
}

#[test]
fn a_battle_has_its_sounds_and_one_klaxon() {
    let heard = sounds(&play(SKIRMISH, false, &battle()));
    for sound in [Beam, FoeBeam, Launch, Blast, ShieldHit, HullHit, Destroyed] {
        assert!(heard.contains(&sound), "{sound:?} in {heard:?}");
    }
    let klaxons = heard
        .iter()
        .filter(|&&sound| sound == Alert(Condition::Red));
    assert_eq!(klaxons.count(), 1);
}

#[test]
fn commands_set_off_the_signals() {
    for (lines, sound) in [
        ("CONDITION YELLOW", Alert(Condition::Yellow)),
        ("CONDITION RED;CONDITION GREEN", Alert(Condition::Green)),
        ("CONDITION BLUE", Alert(Condition::Blue)),
        ("IMIT K1 F0 Turn back;WHO", Hail),
        ("SETV F0 HEAT 90", Heat),
        ("SETV F0 BATTERY 5000;SETV F0 BATTERY 0", FlatBattery),
        ("VOLUME 3", Level),
        ("END WON Yes", Victory),
        ("END LOST No", Loss),
    ] {
        let heard = sounds(&play(SKIRMISH, false, lines));
        assert!(heard.contains(&sound), "{lines}: {heard:?}");
    }
}

#[test]
fn the_last_ten_seconds_of_any_countdown_are_counted() {
    let pips: Vec<_> = (1..=10).rev().map(Countdown).collect();
    let seconds = [14, 12, 10, 8, 6, 4, 2, 0];
    let deadline = changes(&seconds, |console, &seconds| {
        let text = String::new();
        console.story.deadlines = vec![Deadline { text, seconds }];
    });
    let question = changes(&seconds, |console, &seconds| {
        console.story.message.get_or_insert_default().seconds = Some(seconds);
    });
    let lines = "CONDITION BLUE;DESTRUCT ON".to_owned() + &";WHO".repeat(30);
    let mut fuse = sounds(&play(SKIRMISH, false, &lines));
    fuse.retain(|sound| matches!(sound, Countdown(_)));
    assert_eq!([&deadline, &question, &fuse], [&pips; 3]);
}

#[test]
fn a_gauge_that_hovers_at_its_mark_warns_once() {
    let heat = changes(&[0, 71, 69, 72, 60, 75, 10, 80], |console, &now| {
        console.panel.heat = Gauge { now, max: 100 };
    });
    let battery = changes(&[50, 0, 9, 0, 20, 0], |console, &now| {
        console.panel.battery = Gauge { now, max: 100 };
    });
    assert_eq!((heat, battery), (vec![Heat, Heat], vec![FlatBattery]));
}

#[test]
fn a_jump_in_time_sounds_nothing() {
    let heard = changes(&[50, 20, 19, 90, 3], |console, &turn| {
        console.turn = turn;
        console.effects = vec![Effect::Destroyed(Point::default())];
        console.story.hails += 1;
        console.panel.condition = Condition::ALL[turn as usize % 4];
    });
    assert_eq!(heard, []);
}

#[test]
fn the_engine_stops_with_the_clock() {
    let speed = |lines| play(SKIRMISH, false, lines).pop().unwrap().speed;
    assert_eq!((speed("SPEED 30"), speed("SPEED 30;FREEZE")), (30, 0));
}

#[test]
fn a_battle_beyond_the_sensors_is_silent() {
    let lines = "SENSOR OFF ALL".to_owned() + &";WHO".repeat(60);
    let far_off = SKIRMISH
        .replace("500500.195500", "900500.895500")
        .replace("attack F0", "attack F1");
    let mut game = Played::new(&far_off);
    game.tick(60);
    assert!(game.game.universe().ships.iter().any(|ship| ship.destroyed));
    // Friends still report by radio.
    let heard = sounds(&play(&far_off, false, &lines));
    assert!(heard.iter().all(|&sound| sound == Hail), "{heard:?}");
}

#[test]
fn opposing_crews_and_a_shared_window_hear_only_the_end() {
    let lines = battle() + ";END WON Enough";
    for (scenario, is_shared) in [(&*rivals(), false), (&*rivals(), true), (SKIRMISH, true)] {
        let heard = play(scenario, is_shared, &lines);
        assert!(heard.iter().all(|passage| passage.speed == 0));
        match sounds(&heard)[..] {
            [Ending] => {}
            [Victory | Loss] if scenario == SKIRMISH => {}
            ref other => panic!("{other:?}"),
        }
    }
}

#[test]
fn volume_is_shown_set_and_kept_in_range() {
    let mut game = Played::new(SKIRMISH);
    assert!(game.gm("VOLUME").contains("Volume 7."));
    assert_eq!(game.obey(&["VOLU 0"]).view.volume, Volume(0));
    assert!(game.gm("VOLUME 11").starts_with("? "));
    assert!(game.gm("VOLUME").contains("Volume 0."));
}

#[test]
fn a_match_in_the_arena_is_heard_from_start_to_finish() {
    let settings = Settings {
        seed: 1,
        bots: bridgecrew::games::arena::bots(6),
        rounds: 600,
        open: false,
        pause: 1000,
        ..Settings::default()
    };
    let (mut arena, mut ear) = (
        Driver::new(Arena::new(settings), 0),
        Ear::new(TURN / 4, false),
    );
    let mut heard = vec![ear.hear(&arena.game.scenes())];
    assert!(arena.gm("VOLUME 11").starts_with("? "));
    assert!(arena.gm("VOLUME 4;RESUME").contains("Volume 4."));
    for _ in 0..610 {
        heard.push(ear.hear(&arena.game.scenes()));
        arena.tick(1);
    }
    assert_eq!(heard[1].volume, Volume(4));
    let heard = sounds(&heard);
    for sound in [Alert(Condition::Yellow), Blast, Destroyed, Victory] {
        assert!(heard.contains(&sound), "{sound:?} in {heard:?}");
    }
}
