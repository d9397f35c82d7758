//! Ports that something else has, and our own claim on them.

use super::guest::{Guest, ISA, PCI, USB};
use super::{host, start_host};
use crate::support::{assert_has, eventually};

#[test]
fn a_getty_a_reader_and_a_lock_are_named_and_each_port_opens_when_it_is_free() {
    let mut guest = Guest::take();
    let mut screens = [ISA, PCI, USB].map(|port| guest.terminal(port));
    let getty = guest.spawn("getty -L 9600 ttyS1");
    screens[0].expect("login:");
    let reader = guest.spawn("cat /dev/ttyS4");
    let locker = guest.spawn("sleep 1000");
    guest.run(&format!(
        "printf '%10d\\n' {locker} >/var/lock/LCK..ttyUSB0"
    ));
    eventually("the holders to be listed", || {
        let list = guest.run("bridgecrew ports");
        list.contains(&format!("cat (process {reader})"))
            .then_some(())
    });

    let mut gm = start_host(&mut guest, &[ISA.device, PCI.device, USB.device]);
    let start = gm.expect("GM> ");
    let start = start.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_has(&start, &format!("a login session, getty (process {getty})"));
    assert_has(&start, &format!("in use by cat (process {reader})"));
    assert_has(&start, &format!("in use by sleep (process {locker})"));
    assert_has(&start, "delete /var/lock/LCK..ttyUSB0");
    for (holder, screen) in [getty, reader, locker].iter().zip(screens) {
        guest.kill(holder);
        assert_has(&screen.greeted().ask("WHO"), "port ");
    }
}

#[test]
fn the_host_locks_its_ports_in_place_of_a_killed_one_and_unlocks_them_at_quit() {
    let mut guest = Guest::take();
    host(&mut guest, [USB]);
    guest.kill_started();
    let stale = guest.run("cat /var/lock/LCK..ttyUSB0");
    let (mut gm, _screens) = host(&mut guest, [USB]);
    let owner = guest.run("cat /var/lock/LCK..ttyUSB0");
    assert_ne!(owner, stale);
    assert_eq!(guest.run(&format!("cat /proc/{owner}/comm")), "bridgecrew");
    gm.enter("QUIT");
    assert_eq!(guest.run(&format!("wait {owner}; ls /var/lock")), "");
}
