//! When sACN's packets are due.

use bridgecrew::media::lights::Stream;
use uuid::Uuid;

/// The time in milliseconds, the options and the first level of each of the next packets.
fn next(stream: &mut Stream, count: usize) -> Vec<(u128, u8, u8)> {
    let packets = std::iter::from_fn(|| {
        let at = stream.due()?;
        let packet = stream.take_packet(at)?;
        assert_eq!(stream.take_packet(at), None);
        Some((at.as_millis(), packet[112], packet[126]))
    });
    packets.take(count).collect()
}

#[test]
fn levels_go_three_times_and_are_kept_alive_and_the_end_is_dark() {
    let mut stream = Stream::new(Uuid::nil(), 1);
    stream.set([9; _]);
    assert_eq!(
        next(&mut stream, 4),
        [(0, 0, 9), (25, 0, 9), (50, 0, 9), (900, 0, 9)]
    );
    stream.set([9; _]);
    assert_eq!(next(&mut stream, 1), [(1750, 0, 9)]);
    stream.close();
    assert_eq!(
        next(&mut stream, 3),
        [1775, 1800, 1825].map(|at| (at, 0, 0))
    );
    assert_eq!(
        next(&mut stream, 9),
        [1850, 1875, 1900].map(|at| (at, 0x40, 0))
    );
}
