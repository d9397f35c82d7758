//! The GM's window, worked by gestures, with no window.

use bridgecrew::contract::Game;
use bridgecrew::contract::scene::{Known, Overview};
use bridgecrew::media::display::{Board, Canvas, Gesture, Size};
use proptest::prelude::*;

use crate::game::rig::{Rig, has, lacks, monarch, ship, terrain};
use crate::seeded::seeded;

pub fn entries() -> Vec<String> {
    vec![
        monarch(),
        ship("K1", "JACKAL", (2000, 1000), ""),
        ship("K2", "TICK", (-2000, 2500), "active = false"),
        ship("K3", "TICK", (-2500, -2000), ""),
        terrain("PALL", "nebula", (-2500, -2000), 900),
        "[[event]]\nname = 'boo'\ndo = ['NOTIFY ALL Boo']".to_owned(),
    ]
}

pub struct Desk {
    pub rig: Rig,
    board: Board,
    canvas: Canvas,
}

impl Desk {
    pub fn new(size: (u32, u32)) -> Self {
        let mut desk = Self {
            rig: Rig::with(&entries()),
            board: Board::default(),
            canvas: Canvas::fine(Size::new(size).unwrap()),
        };
        desk.gestures(&[Gesture::Cancel]);
        desk
    }

    fn overview(&self) -> Overview {
        self.rig.game.overview().unwrap()
    }

    /// Makes gestures, gives the game their commands, and returns those.
    pub fn gestures(&mut self, all: &[Gesture]) -> String {
        let mut commands = String::new();
        for &gesture in all {
            if let Some(command) = self.board.obey(gesture, &self.canvas, &self.overview()) {
                let told = self.rig.gm(&command);
                assert!(!told.contains("Usage:"), "{command}: {told}");
                commands += &command;
            }
            let overview = self.overview();
            self.board.draw(&mut self.canvas, &overview);
        }
        commands
    }

    pub fn find(&self, name: &str) -> (f32, f32) {
        self.board
            .find(&self.overview(), name)
            .unwrap_or_else(|| panic!("{name} is not shown"))
    }

    fn click_at(&mut self, pixel: (f32, f32)) -> String {
        self.gestures(&[Gesture::Move(pixel), Gesture::Press, Gesture::Release])
    }

    fn click(&mut self, name: &str) -> String {
        self.click_at(self.find(name))
    }
}

#[test]
fn the_overview_holds_what_is_hidden_and_says_that_it_is() {
    let ships = Desk::new((1280, 720)).overview().ships;
    let seen = Vec::from_iter(
        ships
            .iter()
            .map(|ship| (ship.id.as_str(), ship.is_active, ship.known == Known::Not)),
    );
    assert_eq!(
        seen,
        [
            ("F0", true, false),
            ("K1", true, false),
            ("K2", false, true),
            ("K3", true, true)
        ]
    );
}

#[test]
fn each_button_for_a_ship_gives_a_command_that_the_game_takes() {
    let mut desk = Desk::new((1280, 720));
    assert_eq!(desk.click("K1"), "INSPECT K1");
    for (button, target, command) in [
        ("ATTACK", Some("F0"), "ORDER K1 ATTACK F0"),
        ("ESCORT", Some("K3"), "ORDER K1 ESCORT K3"),
        ("GOTO", Some("K3"), "ORDER K1 GOTO K3"),
        ("PATROL", Some("F0"), "ORDER K1 PATROL 502000.501000 F0"),
        ("FACE", Some("F0"), "SETV K1 COURSE 243"),
        ("WAIT", None, "ORDER K1 WAIT"),
        ("RETREAT", None, "ORDER K1 RETREAT"),
        ("WHY", None, "WHY K1"),
        ("REVEAL", None, "REVEAL K1"),
        ("SUPPLY", None, "SUPPLY K1"),
        ("DEACTIVATE", None, "DEACTIVATE K1"),
        ("ACTIVATE", None, "ACTIVATE K1"),
        ("BOO", None, "EVENT BOO"),
        ("FREEZE", None, "FREEZE"),
    ] {
        let given =
            desk.click(button) + &target.map(|target| desk.click(target)).unwrap_or_default();
        assert!(given.starts_with(command), "{button}: {given}");
    }
    assert_eq!(desk.click("KILL"), "");
    assert_eq!(desk.gestures(&[Gesture::Enter]), "KILL K1");
    assert_eq!(desk.click("EXHUME"), "EXHUME K1");
}

#[test]
fn a_ship_is_dropped_or_spawned_under_the_pointer_at_any_zoom() {
    let mut desk = Desk::new((1280, 720));
    let (x, y) = desk.find("K1");
    desk.gestures(&[Gesture::Move((x, y)), Gesture::Wheel(3)]);
    assert_eq!(desk.find("K1"), (x, y));
    desk.gestures(&[
        Gesture::Move((400.0, 100.0)),
        Gesture::Press,
        Gesture::Move((380.0, 130.0)),
        Gesture::Release,
    ]);
    assert_eq!(desk.find("K1"), (x - 20.0, y + 30.0));
    let dragged = desk.gestures(&[
        Gesture::Move(desk.find("K1")),
        Gesture::Press,
        Gesture::Move((500.0, 200.0)),
        Gesture::Release,
    ]);
    has(&dragged, "DMOVE K1");
    assert_eq!(desk.find("K1"), (500.0, 200.0));
    desk.click("BAILIFF");
    has(&desk.click_at((300.0, 400.0)), "SPAWN BAILIFF K# RAIDERS");
    assert_eq!(desk.find("K4"), (300.0, 400.0));
    desk.click("BAILIFF");
    desk.gestures(&[Gesture::Cancel]);
    lacks(&desk.click_at((600.0, 450.0)), "SPAWN");
    let dropped_outside = [
        Gesture::Move(desk.find("K1")),
        Gesture::Press,
        Gesture::Move((1200.0, 9.0)),
        Gesture::Release,
    ];
    assert_eq!(desk.gestures(&dropped_outside), "");
}

#[test]
fn a_message_in_the_inbox_is_answered_by_clicking_it_and_typing() {
    let mut desk = Desk::new((1280, 720));
    desk.rig.crew("SEND K1 Nice weather");
    desk.gestures(&[Gesture::Cancel]);
    desk.click("1? F0 to K1: Nice weather");
    let typed = Vec::from_iter(
        "Nox\u{1b}"
            .chars()
            .map(Gesture::Type)
            .chain([Gesture::Erase, Gesture::Enter]),
    );
    assert_eq!(desk.gestures(&typed), "REPLY 1 No");
    assert_eq!(
        desk.overview().talk,
        ["F0 to K1: Nice weather", "K1 to F0: No"]
    );
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn no_gestures_at_any_size_give_a_command_that_does_not_parse(
        size in (640..1500_u32, 480..900_u32),
        moves in prop::collection::vec((-50.0..1500.0_f32, -50.0..900.0_f32, 0..6_usize, -40..40), 25),
    ) {
        let mut desk = Desk::new(size);
        for (x, y, kind, amount) in moves {
            let then = [Gesture::Press, Gesture::Press, Gesture::Release, Gesture::Wheel(amount), Gesture::Pan(amount, 1), Gesture::Home];
            desk.gestures(&[Gesture::Move((x, y)), then[kind]]);
        }
    }
}
