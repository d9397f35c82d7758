//! What CREWTERM makes of characters that are damaged or lost, on the emulators' own UARTs.

use std::os::fd::AsFd;

use bridgecrew::serial::chain::{Frame, Kind};
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::termios::{InputFlags, SetArg, tcgetattr, tcsetattr};

use super::bochs::BarePc;
use super::dosbox::{AT, Hold, Pc};
use super::recorder::Recorder;
use crate::chain::live::{Officer, Wire};
use crate::support::{Cable, Host, Screen, eventually};

/// How Linux marks the next byte as damaged. DOSBox makes a framing error of it, or a BREAK if
/// the byte is NUL.
const ERROR: &[u8] = b"\xff\0";

/// Two commands, which are more than a FIFO holds.
const PASTE: &str = "SPEED 5\rCOURSE 1800\r";

/// A dumb terminal on a relay's COM2.
struct Dumb {
    cable: Cable,
    screen: Screen,
}

impl Dumb {
    fn new() -> Self {
        let (cable, screen) = Cable::plugged();
        Self { cable, screen }
    }

    /// Sends bytes, and waits until the emulator has put them all to its UART.
    fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.screen.send(bytes);
        eventually("the emulator to read", || {
            let end = self.cable.host_end().as_fd();
            let unread = poll(
                &mut [PollFd::new(end, PollFlags::POLLIN)],
                PollTimeout::ZERO,
            );
            (unread == Ok(0)).then_some(())
        });
    }
}

/// Stops a pty that DOSBox has opened from escaping [`ERROR`].
fn carry_errors(cable: &Cable) {
    let mut settings = tcgetattr(cable.host_end()).unwrap();
    settings.input_flags.remove(InputFlags::PARMRK);
    tcsetattr(cable.host_end(), SetArg::TCSANOW, &settings).unwrap();
}

/// CREWTERM in DOSBox, on line, with cables that carry [`ERROR`].
fn relay() -> (Recorder, Pc, Dumb) {
    let (host, dumb) = (Recorder::start(), Dumb::new());
    let pc = Pc::boot(AT, &[(1, &host.cable.device()), (2, &dumb.cable.device())]);
    carry_errors(&host.cable);
    carry_errors(&dumb.cable);
    pc.enter("CREWTERM COM1,38400");
    host.session(1);
    (host, pc, dumb)
}

/// Checks that some of [`PASTE`] came, then the mark, and then a line that came whole.
#[track_caller]
fn assert_marks_the_loss(host: &Recorder, dumb: &mut Dumb) {
    let keys = host.keys_until("\x1a");
    assert!(PASTE.starts_with(keys.trim_end_matches('\x1a')), "{keys:?}");
    dumb.send("\rWHO\r");
    let rest = host.keys_until("WHO\r");
    assert_eq!(rest.trim_start_matches('\x1a'), "\rWHO\r");
}

#[test]
fn a_framing_error_or_a_break_goes_up_as_sub_in_its_own_place_and_a_nul_as_itself() {
    let (host, pc, mut dumb) = relay();
    let line = [b"A", ERROR, b"8B\0C", ERROR, b"\0", ERROR, b"\x13D\r"].concat();
    let wanted = "A\x1aB\0C\x1a\x1aD\r";
    dumb.send(&line);
    assert_eq!(host.keys_until("\r"), wanted);

    // This time the errors wait behind good bytes in the FIFO.
    pc.while_held(Hold::Everything, || dumb.send(&line));
    assert_eq!(host.keys_until("\r"), wanted);
}

#[test]
fn the_real_host_refuses_a_line_with_a_framing_error() {
    let (wire, dumb) = (Wire::new(), Dumb::new());
    let _host = Host::start(&["--port", &wire.near()]);
    let _pc = Pc::running(
        "CREWTERM",
        AT,
        &[(1, &wire.far()), (2, &dumb.cable.device())],
    );
    carry_errors(&dumb.cable);
    let mut officer = dumb.screen.greeted();
    officer
        .send([b"ME A", ERROR, b"nn\r"].concat())
        .expect("? That line held noise");
    officer.enter("ME Ann").expect("Welcome aboard, Ann.");
}

#[test]
fn a_damaged_byte_fails_its_frame_though_its_value_is_right() {
    let (host, pc, _dumb) = relay();
    let frame = |text: &str| {
        let mut frame = Frame::empty(0, Kind::Text, host.session(0));
        frame.text = text.into();
        frame.encode()
    };
    let bad = frame("RDamaged\n");
    for at in 0..bad.len() {
        host.send(&[&bad[..at], ERROR, &bad[at..]].concat());
    }
    host.send(&frame("RWhole and sound\n"));
    assert!(!pc.sees("sound").contains("Damaged"));
}

#[test]
fn an_overrun_is_marked_with_a_fifo_and_without() {
    let (host, pc, mut dumb) = relay();
    for hold in [Hold::Everything, Hold::WithoutFifo] {
        pc.while_held(hold, || dumb.send(PASTE));
        assert_marks_the_loss(&host, &mut dumb);
    }
}

/// As a real 16550 does, Bochs's reports an overrun at once, sixteen bytes ahead of the loss.
#[test]
fn an_overrun_is_marked_on_bochs() {
    let (host, mut dumb) = (Recorder::start(), Dumb::new());
    let mut pc = BarePc::running(&host.cable.device(), &dumb.cable.device());
    host.session(1);
    pc.while_held(|| dumb.send(PASTE));
    assert_marks_the_loss(&host, &mut dumb);
}

#[test]
fn a_full_queue_of_bytes_ends_in_the_mark() {
    let (host, pc, mut dumb) = relay();
    // An XON fills the queue of bytes, but is not a key.
    pc.while_held(Hold::ProgramOnly, || {
        dumb.send("\x11".repeat(100) + &"x".repeat(2000))
    });
    assert_eq!(host.keys_until("\x1a"), "x".repeat(1947) + "\x1a");
}

#[test]
fn a_line_that_overflows_the_keys_is_erased_marked_and_ended() {
    let (host, _pc, mut dumb) = relay();
    host.set_takes_keys(false);
    dumb.send("x".repeat(2200) + "\rLOST TOO\r" + &"y".repeat(100));
    host.set_takes_keys(true);
    assert_eq!(host.keys_until("\r"), "x".repeat(2045) + "\x15\x1a\r");
    dumb.send("yy\rWHO\r");
    assert_eq!(host.keys_until("WHO\r"), "WHO\r");
}
