//! What the targets for the bridge's and the campaign's commands share.

use bridgecrew::common::text::COLUMNS;
use bridgecrew::contract::{Input, Message, SeatId, SeatPlan};

/// Fewer than a seat may type ahead, and few enough to keep each run quick.
pub const MAX_LINES: usize = 24;

/// The GM, two wired ports and a network guest.
pub fn seats() -> [(SeatId, SeatPlan); 4] {
    let guest = SeatId::Port(2);
    [SeatId::CONSOLE, SeatId::Port(0), SeatId::Port(1), guest].map(|seat| {
        let plan = SeatPlan {
            rejoin_code: (seat == guest).then(|| "CODE".to_owned()),
            ..SeatPlan::default()
        };
        (seat, plan)
    })
}

/// A line is the GM's unless it starts like `0:`. An empty one is a tick of the clock.
pub fn inputs(text: &[u8]) -> impl Iterator<Item = Input> {
    let line = |seat, typed: &[u8]| Input::Line(seat, String::from_utf8_lossy(typed).into());
    let input = move |typed: &[u8]| match typed {
        &[] => Input::Turn,
        [digit @ b'0'..=b'2', b':', rest @ ..] => line(SeatId::Port((digit - b'0').into()), rest),
        _ => line(SeatId::CONSOLE, typed),
    };
    text.split(|&byte| byte == b'\n').take(MAX_LINES).map(input)
}

/// Whatever a game says must be fit for a dumb terminal.
pub fn check(message: &Message) {
    // A game survives a fault in its rules, so only its words give one away.
    assert!(
        !message
            .text
            .to_string()
            .starts_with("The game has met a fault"),
        "{}",
        message.text
    );
    for line in message.lines() {
        assert!(line.len() <= COLUMNS);
        assert!(line.bytes().all(|byte| matches!(byte, b' '..=b'~')));
    }
}
