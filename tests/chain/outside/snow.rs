//! CREWTERM on a CGA. DOSBox draws no snow, but its beam keeps time with its processor.

use super::assemble;
use super::dosbox::{CGA_XT, Hold, Model, Pc, XT, key};
use super::recorder::Recorder;
use crate::chain::live::{Monitor, Officer, Wire};

/// No more cells than this can be painted in retrace in a tick of the PC's clock: an 8088 manages
/// one to a scan line, of which a tick has 863, and a few more in each vertical sync.
const RETRACE_CELLS: usize = 950;

/// The most cells that change in one tick, as CREWTERM takes the screen and gives it back.
/// The ticks are the emulator's, so the count is the same under any load.
fn most_cells_in_a_tick(command: &str, model: Model) -> usize {
    let wire = Wire::new();
    let pc = Pc::boot(model, &[(1, &wire.far())]);
    let start = pc.film().len();
    pc.enter(command);
    pc.sees("F1 WHO");
    pc.press_key(key::ALT_X);
    assert!(!pc.sees("\nReady").contains("Messages"));
    let film = pc.film();
    let changes = film[start..].windows(2).map(|shots| {
        let cells = shots[0].chunks(2).zip(shots[1].chunks(2));
        cells.filter(|(before, after)| before != after).count()
    });
    changes.max().unwrap()
}

#[test]
fn only_a_cga_is_painted_at_the_pace_of_its_retrace() {
    assert!(most_cells_in_a_tick("CREWTERM", CGA_XT) <= RETRACE_CELLS);
    assert!(most_cells_in_a_tick("CREWTERM /F", CGA_XT) > RETRACE_CELLS);
    for display in ["ega", "vgaonly"] {
        let most = most_cells_in_a_tick("CREWTERM", Model(display, XT.1));
        assert!(most > RETRACE_CELLS, "{display}: {most}");
    }
}

#[test]
fn cells_are_read_and_written_only_in_retrace() {
    let pc = Pc::boot(Model("cga", 3000), &[]);
    assemble("retrace.asm", &pc.file("RETRACE.COM"));
    pc.enter("RESCAN");
    pc.enter("RETRACE");
    pc.sees("Every cell moved in retrace.");
}

#[test]
fn an_8088_loses_no_key_of_its_dumb_terminal_while_it_paints_a_cga() {
    let (host, (cable, dumb)) = (Recorder::start(), Monitor::dumb());
    let pc = Pc::running(
        "CREWTERM",
        CGA_XT,
        &[(1, &host.cable.device()), (2, &cable.device())],
    );
    host.session(1);
    pc.while_held(Hold::WithoutFifo, || {});
    let paste = "The quick brown fox jumps over the lazy dog.\r".repeat(40) + "END";
    // Each of these keys has the reports painted again.
    (0..400).for_each(|_| pc.press_key(key::PAGE_UP));
    dumb.press(&paste);
    assert_eq!(host.keys_until("END"), paste);
}
