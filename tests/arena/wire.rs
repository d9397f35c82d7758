//! What is a legal command, and what any reply looks like.

use bridgecrew::games::arena::{Command, Reply, ShipNumber};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::arena::rig::Rig;

fn parse(line: &str) -> Result<Command, String> {
    line.parse()
}

#[test]
fn each_figure_has_the_specifications_maximum() {
    for (start, most, end) in [
        ("THRUST 0", 500, ""),
        ("BOMB 0", 500, "1"),
        ("BOMB 0 1", 200, ""),
        ("SHIELD", 100, ""),
        ("THRUST", 360, "1"),
    ] {
        let with = |figure: i32| parse(&format!("{start} {figure} {end}"));
        assert!(with(0).is_ok() && with(most).is_ok(), "{start}");
        assert!(with(-1).is_err(), "{start}");
        assert!(
            with(most + 1)
                .unwrap_err()
                .ends_with(&format!("from 0 to {most}"))
        );
    }
}

#[test]
fn commands_may_be_written_as_basic_prints_them() {
    for (loose, strict) in [
        (" thrust  .5  7 ", "THRUST 0.5 7"),
        ("Bomb\t90. 5 5", "BOMB 90.0 5 5"),
        ("THRUST 123.40001 1", "THRUST 123.4 1"),
        ("THRUST 359.96 1", "THRUST 0 1"),
        ("RADIO 2 Zo\u{eb}\x07", "RADIO 2 Zoe"),
    ] {
        assert_eq!(parse(loose), Ok(parse(strict).unwrap()));
    }
}

#[test]
fn anything_else_is_illegal() {
    let too_long = format!("NULL{}", " ".repeat(237));
    let lines = "|WARP 9|NULL 1|THRUST 90|THRUST 90,5|THRUST 9 1.5|THRUST NaN 1|THRUST inf 1|RADIO 2|RADIO x y";
    for line in lines.split('|').chain([&too_long[..]]) {
        assert!(parse(line).is_err(), "{line}");
    }
    assert_eq!(parse(&too_long[..240]), Ok(Command::Null));
}

fn command() -> impl Strategy<Value = String> {
    prop_oneof![
        "(THRUST [12]?[0-9]{2}\\.[0-9] [0-4][0-9]{2})|SCAN|SHIELD [0-9]{2}",
        "BOMB (0|90|180|270) [0-9]{1,2} 1?[0-9]{2}",
        "RADIO [1-3] (?s).{1,20}",
        "(?s).{0,30}",
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn whatever_is_sent_the_limits_hold_and_basic_can_read_the_reply(
        lines in prop::collection::vec((1..=3_u16, command()), 1..80),
    ) {
        let mut rig = Rig::new(&[(32_760, 0), (-32_760, 0), (32_760, 50)]);
        for (number, line) in lines {
            let Ok(command) = parse(&line) else { continue };
            let before = rig.ship(number).clone();
            let (reply, _) = rig.0.obey(ShipNumber(number), command);
            prop_assert!(reply.to_string().bytes().all(|byte| matches!(byte, b' '..=b'~') && byte != b','));
            let after = rig.ship(number);
            prop_assert_eq!(reply == Reply::Dead, !after.is_alive());
            prop_assert!(after.velocity.length() <= 2000.0 && after.shield <= 100);
            prop_assert!(after.fuel <= before.fuel && after.hit_points <= before.hit_points);
        }
    }
}
