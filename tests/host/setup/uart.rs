//! A wire between two UARTs that may disagree, bit by bit.

use bridgecrew::serial::link::DAMAGED;

/// A speed and a framing, such as `(9600, "7E1")`.
pub type Settings<'a> = (u32, &'a str);

/// The levels of one character on the wire, from its start bit to its last stop bit.
fn levels(byte: u8, framing: &str) -> Vec<bool> {
    let &[data, parity, stop] = framing.as_bytes() else {
        panic!("{framing}");
    };
    let data: Vec<_> = (0..data - b'0').map(|bit| byte >> bit & 1 == 1).collect();
    let is_odd = data.iter().filter(|&&level| level).count() % 2 == 1;
    let parity = (parity != b'N').then_some(parity == b'M' || is_odd == (parity == b'E'));
    let stop = (0..stop - b'0').map(|_| true);
    [false]
        .into_iter()
        .chain(data)
        .chain(parity)
        .chain(stop)
        .collect()
}

/// What a receiver makes of some bytes, each with the second at which it has it.
///
/// It looks at the wire sixteen times a bit. From a falling edge it checks the middle of the start
/// bit, samples the middle of each other, and looks for the next edge from the first stop bit.
/// A character with a framing or parity error comes as `on_error`.
pub fn receive(bytes: &[u8], from: Settings, to: Settings, on_error: u8) -> Vec<(f64, u8)> {
    let wire: Vec<_> = bytes
        .iter()
        .flat_map(|&byte| levels(byte, from.1))
        .collect();
    let seconds = |look: usize| (look as f64 + 0.5) / f64::from(16 * to.0);
    let bit_at = |look| (seconds(look) * f64::from(from.0)) as usize;
    let level = |look| wire.get(bit_at(look)).copied().unwrap_or(true);
    let length = levels(0, &to.1.replace('2', "1")).len();

    let (mut heard, mut look, mut was_high) = (Vec::new(), 0, true);
    while bit_at(look) < wire.len() {
        if was_high && !level(look) && !level(look + 8) {
            let sampled: Vec<_> = (0..length).map(|bit| level(look + 8 + 16 * bit)).collect();
            let width = usize::from(to.1.as_bytes()[0] - b'0');
            let byte =
                (sampled[1..=width].iter().rev()).fold(0, |byte, &bit| byte << 1 | u8::from(bit));
            look += 8 + 16 * (length - 1);
            let is_whole = sampled == levels(byte, to.1)[..length];
            heard.push((seconds(look), if is_whole { byte } else { on_error }));
        }
        was_high = level(look);
        look += 1;
    }
    heard
}

/// The bytes alone, with errors marked as the host's ports mark them.
pub fn garble(bytes: &[u8], from: Settings, to: Settings) -> Vec<u8> {
    let heard = receive(bytes, from, to, DAMAGED).into_iter();
    heard.map(|(_, byte)| byte).collect()
}

#[test]
fn a_wrong_speed_stretches_or_squeezes_the_bits_of_enter() {
    let at_9600 = |rate| garble(b"\r", (rate, "8N1"), (9600, "8N1"));
    assert_eq!(at_9600(9600), [0x0d]);
    assert_eq!(at_9600(4800)[0], 0xe6);
    assert_eq!(at_9600(1200)[0], 0x80);
    assert!(at_9600(19_200)[0] >= 0xf0);
    assert_eq!(garble(b"\r", (9600, "7E1"), (9600, "8N1")), [0x8d]);
}
