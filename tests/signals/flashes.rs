//! What flashes, and how often.

use std::time::Duration;

use bridgecrew::contract::scene::{Condition, Console, Effect};
use bridgecrew::media::lights::{Flash, Lamps, Watcher};

fn console(turn: u64, hits: &[bool], hails: u32) -> Console {
    let hit = |&penetrated| Effect::Hit {
        shield: 0,
        penetrated,
    };
    let mut console = Console {
        turn,
        effects: hits.iter().map(hit).collect(),
        ..Console::default()
    };
    console.story.hails = hails;
    console
}

/// The flashes that follow when each console is seen after the last has played out.
fn flashes(consoles: &[Console]) -> Vec<Flash> {
    let (mut watcher, mut flashes) = (Watcher::default(), Vec::new());
    for console in consoles {
        watcher.watch(console);
        while let Some(at) = watcher.next_change() {
            flashes.extend(watcher.lamps(at).flash);
        }
    }
    flashes
}

#[test]
fn each_turns_worst_hit_and_each_hail_flash_once() {
    let (stopped, through) = (
        console(1, &[false], 0),
        console(2, &[false, true, false], 1),
    );
    let seen = [
        console(0, &[], 0),
        stopped.clone(),
        stopped,
        through.clone(),
        through,
    ];
    assert_eq!(flashes(&seen), [Flash::Hit, Flash::Damage, Flash::Hail]);
}

#[test]
fn neither_a_resumed_game_nor_a_rewound_one_flashes() {
    assert_eq!(
        flashes(&[console(9, &[true], 4), console(5, &[true], 2)]),
        []
    );
}

#[test]
fn however_fast_the_game_goes_the_lamps_change_at_most_three_times_a_second() {
    let (mut watcher, mut shown, mut changes) = (Watcher::default(), Lamps::default(), vec![]);
    for turn in 0..1000 {
        let mut console = console(turn, &[turn % 3 == 0], turn as u32);
        console.panel.condition = Condition::ALL[turn as usize / 7 % 4];
        watcher.watch(&console);
        let now = Duration::from_millis(turn * 10);
        let lamps = watcher.lamps(now);
        if std::mem::replace(&mut shown, lamps) != lamps {
            changes.push(now);
        }
    }
    assert!(changes.len() > 15);
    assert!(
        changes
            .windows(4)
            .all(|four| four[3] - four[0] > Duration::from_secs(1))
    );
}
