//! `bridgecrew ports --probe`: finds a terminal's speed and parity, or diagnoses its cable.

use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use crate::contract::Parity;
use crate::serial::link::{self, Baud, Bell, Flow, LineSettings, Link, Pace, SerialSpec, Watch};

/// How many speeds to probe. [`Baud::ALL`] lists the common ones first.
const COMMON_SPEEDS: usize = 11;

/// Stop listening after this many bytes. Nobody types so much, and more noise proves nothing new.
const MAX_HEARD: usize = 4096;

const INVITATION: &str = "Type ok and press Enter.";

const SILENCE: &str = "\
nothing was heard at any speed.
  - If the terminal stayed blank, suspect the cable. It must be a null-modem one,
    with pins 2 and 3 crossed; a straight one joins transmitter to transmitter.
  - If it showed text, turn its hardware flow control off and check that it is on
    line, not local. Otherwise the wire from its transmit pin is broken.
  - To test this end alone, join pins 2 and 3 and probe again: it should find a loop.";

const NOISE: &str = "\
something was heard, but never `ok` and Enter.
  Keep typing it for the whole probe, or give more time with --wait-ms. Noise when
  nobody is typing means a loose ground wire (pin 5 of 9, pin 7 of 25).";

const LOOP: &str = "\
the port hears its own output.
  Pins 2 and 3 are joined, or the far end echoes: a modem, a login prompt, or a
  socat pair without raw,echo=0. This end of the line works.";

#[derive(Debug, PartialEq)]
enum Heard {
    Nothing,
    Noise,
    OurOwnText,
    /// Typing, with this framing.
    Typing(&'static str),
}

pub(super) fn run(device: &str, patience: Duration, out: &mut impl Write) -> Result<()> {
    if let Err(fault) = link::check(device) {
        bail!("{device}: {fault}. {}", fault.cure());
    }
    if let Some((cts, dsr)) = link::handshake_lines(&spec(device, Baud::default())) {
        let level = |up| if up { "up" } else { "down" };
        let (cts, dsr) = (level(cts), level(dsr));
        writeln!(
            out,
            "CTS is {cts} and DSR is {dsr}. Only rtscts needs CTS to be up."
        )?;
    }
    writeln!(
        out,
        "At the terminal, type ok and press Enter, over and over."
    )?;
    let mut verdict = SILENCE;
    for &rate in &Baud::ALL[..COMMON_SPEEDS] {
        write!(out, "{rate:>6} baud: ")?;
        out.flush()?;
        match listen(spec(device, rate.try_into()?), patience)? {
            Heard::Nothing => writeln!(out, "nothing")?,
            Heard::Noise => {
                verdict = NOISE;
                writeln!(out, "noise")?;
            }
            Heard::OurOwnText => {
                writeln!(out, "a loop")?;
                bail!("{device}: {LOOP}");
            }
            Heard::Typing(framing) => {
                writeln!(out, "typing, {framing}")?;
                return Ok(writeln!(out, "Use --port {device},{rate},{framing}")?);
            }
        }
    }
    bail!("{device}: {verdict}")
}

fn spec(device: &str, baud: Baud) -> SerialSpec {
    SerialSpec {
        device: device.to_owned(),
        line: LineSettings {
            baud,
            flow: Flow::None,
            ..LineSettings::default()
        },
    }
}

/// Prompts at one speed, and listens until it recognises typing or a loop, or `patience` runs out.
fn listen(spec: SerialSpec, patience: Duration) -> Result<Heard> {
    let greeting = format!(
        "\r\nThis is {} baud. {INVITATION}\r\n",
        spec.line.baud.rate()
    );
    let deadline = Instant::now() + spec.line.char_time() * greeting.len() as u32 + patience;
    let (mut link, bell) = (Link::serial(spec, Pace::default()), Bell::new()?);
    if let Some(link::Fault::Speed(_)) = link.fault() {
        return Ok(Heard::Nothing);
    }
    link.send(greeting.as_bytes());
    let (mut heard, mut buffer) = (Vec::new(), [0; 256]);
    while Instant::now() < deadline && heard.len() < MAX_HEARD {
        link.tend();
        let count = link.read(&mut buffer);
        heard.extend_from_slice(&buffer[..count]);
        if let Some(fault) = link.fault() {
            bail!("{}: {fault}. Check its plug, and probe again.", link.name());
        }
        if matches!(judge(&heard), Heard::OurOwnText | Heard::Typing(_)) {
            break;
        }
        let (link, read, write) = (&link, true, false);
        bell.wait(&[Watch { link, read, write }], Some(deadline));
    }
    Ok(judge(&heard))
}

fn judge(heard: &[u8]) -> Heard {
    if String::from_utf8_lossy(heard).contains(INVITATION) {
        return Heard::OurOwnText;
    }
    // O and K have opposite parity, so their top bits together identify the framing.
    let is_ok = |keys: &&[u8]| {
        let mut keys = keys.iter().map(|byte| (byte & 0x7f).to_ascii_lowercase());
        let keys = [keys.next(), keys.next(), keys.next()];
        matches!(keys, [Some(b'o'), Some(b'k'), Some(b'\r' | b'\n')])
    };
    match heard.windows(3).find(is_ok) {
        Some(keys) if keys.is_ascii() => Heard::Typing("8N1"),
        Some(keys) => Parity::of(keys).map_or(Heard::Noise, |p| Heard::Typing(p.framing())),
        None if heard.is_empty() => Heard::Nothing,
        None => Heard::Noise,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ok_shows_the_framing_in_either_case() {
        for (keys, framing) in [
            (&b"\xf8k\rok\r"[..], "8N1"),
            (b"OK\n", "8N1"),
            (b"o\xeb\x8d", "7E1"),
            (b"\xcfK\x8d", "7E1"),
            (b"\xefk\r", "7O1"),
            (b"\xef\xeb\x8d", "7M1"),
        ] {
            assert_eq!(judge(keys), Heard::Typing(framing));
        }
    }

    #[test]
    fn printable_rubbish_is_not_typing() {
        assert_eq!(judge(b"x~f\r`x"), Heard::Noise);
    }
}
