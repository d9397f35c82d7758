//! One emulated PC, which is booted once and lent to one test at a time.

use std::collections::BTreeMap;
use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::os::fd::OwnedFd;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use crate::support::{Screen, eventually};

/// A serial port of the guest's, whose far end the test holds.
#[derive(Clone, Copy, Debug)]
pub struct Port {
    /// Its name in the guest.
    pub device: &'static str,
    /// QEMU's name for its cable.
    cable: &'static str,
}

const fn port(device: &'static str, cable: &'static str) -> Port {
    Port { device, cable }
}

/// A 16550 on the motherboard.
pub const ISA: Port = port("/dev/ttyS1", "isa");
/// A 16550 on a card.
pub const PCI: Port = port("/dev/ttyS4", "pci");
/// An FTDI adapter whose chip does not act on XOFF.
pub const USB: Port = port("/dev/ttyUSB0", "usb");
/// A second adapter, which is there only after [`Guest::plug_in_spare`].
pub const SPARE: Port = port("/dev/ttyUSB1", "spare");

const SHELL: Port = port("/dev/ttyS0", "shell");
/// The standard input and output of whatever [`Guest::start`] runs.
const CONSOLE: Port = port("/dev/ttyS2", "console");
const MONITOR: &str = "monitor";

const DEVICES: [&str; 6] = [
    "isa-serial,chardev=shell",
    "isa-serial,chardev=isa",
    "isa-serial,chardev=console",
    "pci-serial,chardev=pci",
    "qemu-xhci",
    "usb-serial,chardev=usb,always-plugged=on",
];

/// The running guest.
pub struct Guest {
    /// `boot.sh` stops QEMU when its input closes, which happens when the tests end.
    _boot: Child,
    cables: BTreeMap<&'static str, TcpStream>,
    shell: Screen,
    monitor: Screen,
    /// The ids of the guest's processes that the present test has started.
    started: Vec<String>,
}

impl Guest {
    /// Waits for the guest, and clears away the last test's processes and files.
    pub fn take() -> MutexGuard<'static, Self> {
        static GUEST: LazyLock<Mutex<Guest>> = LazyLock::new(|| Mutex::new(Guest::boot()));
        let mut guest = GUEST.lock().unwrap_or_else(PoisonError::into_inner);
        guest.kill_started();
        guest.run("rm -rf /tmp/* /var/lock/*");
        guest
    }

    /// Runs a shell command, which must succeed, and gives what it printed.
    #[track_caller]
    pub fn run(&mut self, command: &str) -> String {
        let output = self.shell.enter(command).expect("DONE ");
        assert_eq!(self.shell.expect("\n"), "0\n", "{command}: {output}");
        output.trim_end_matches("DONE ").trim().to_owned()
    }

    /// Leaves a shell command running, and gives its process id.
    pub fn spawn(&mut self, command: &str) -> String {
        let id = self.run(&format!("{command} & echo $!"));
        self.started.push(id.clone());
        id
    }

    /// Starts `bridgecrew` with these arguments, and gives the terminal that it runs at.
    pub fn start(&mut self, args: &str) -> Screen {
        let console = self.terminal(CONSOLE);
        let device = CONSOLE.device;
        self.spawn(&format!("setsid -c bridgecrew {args} <>{device} >&0 2>&0"));
        console
    }

    /// Kills a process that [`Guest::spawn`] started, and waits for it to end.
    pub fn kill(&mut self, id: &str) {
        self.started.retain(|started| started != id);
        self.run(&format!("kill -9 {id}; wait {id}; true"));
    }

    /// Kills everything that the test has started.
    pub fn kill_started(&mut self) {
        self.started.clone().iter().for_each(|id| self.kill(id));
    }

    /// A blank terminal at the far end of a port.
    pub fn terminal(&self, port: Port) -> Screen {
        let screen = Screen::on(self.cables[port.cable].try_clone().unwrap());
        let mut stale = vec![0; unread(&screen)];
        screen.keyboard().read_exact(&mut stale).unwrap();
        screen
    }

    /// Presses BREAK at the far end of a port.
    pub fn send_break(&mut self, port: Port) {
        self.control(&format!("chardev-send-break {}", port.cable));
    }

    /// Plugs in the [`SPARE`] adapter.
    pub fn plug_in_spare(&mut self) {
        self.control("device_add usb-serial,id=adapter,chardev=spare,always-plugged=on");
        self.run(&format!(
            "until [ -e {} ]; do sleep 0.1; done",
            SPARE.device
        ));
    }

    /// Pulls it out.
    pub fn unplug_spare(&mut self) {
        self.control("device_del adapter");
        self.run(&format!(
            "while [ -e {} ]; do sleep 0.1; done",
            SPARE.device
        ));
    }

    /// Gives QEMU's monitor a command, again and again until it is taken.
    fn control(&mut self, command: &str) {
        // A cable stays in use for a moment after its adapter has gone.
        eventually(command, || {
            let reply = self.monitor.enter(command).expect("(qemu) ");
            (!reply.contains("Error")).then_some(())
        });
    }

    fn boot() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let mut fetch = Command::new(root.join(".ci/fetch-qemu"));
        let fetched = fetch.stderr(Stdio::inherit()).output().unwrap();
        assert!(fetched.status.success(), "QEMU could not be fetched");
        let mut boot = Command::new(root.join("tests/machines/outside/drivers/boot.sh"));
        boot.arg(String::from_utf8(fetched.stdout).unwrap().trim());
        boot.args([env!("CARGO_BIN_EXE_bridgecrew"), "-mon", MONITOR]);
        boot.args(DEVICES.iter().flat_map(|device| ["-device", device]));

        // QEMU writes a byte at a time, which would fill a Unix socket within a few lines.
        let ports = [SHELL, CONSOLE, ISA, PCI, USB, SPARE];
        let names = ports.map(|port| port.cable).into_iter().chain([MONITOR]);
        let listen = |name| (name, TcpListener::bind("127.0.0.1:0").unwrap());
        let listeners: Vec<_> = names.map(listen).collect();
        for (name, listener) in &listeners {
            let number = listener.local_addr().unwrap().port();
            let cable = format!("socket,id={name},host=127.0.0.1,port={number},nodelay=on");
            boot.args(["-chardev", &cable]);
        }
        let boot = boot.stdin(Stdio::piped()).spawn().unwrap();
        let connect = |(name, listener)| (name, accept(&listener));
        let mut cables: BTreeMap<_, _> = listeners.into_iter().map(connect).collect();

        let mut screen = |name| Screen::on(cables.remove(name).unwrap());
        let (mut shell, mut monitor) = (screen(SHELL.cable), screen(MONITOR));
        monitor.expect("(qemu) ");
        shell.expect("READY\n");
        Self {
            _boot: boot,
            cables,
            shell,
            monitor,
            started: Vec::new(),
        }
    }
}

fn accept(listener: &TcpListener) -> TcpStream {
    listener.set_nonblocking(true).unwrap();
    let (stream, _) = eventually("QEMU to start", || listener.accept().ok());
    stream.set_nodelay(true).unwrap();
    stream
}

/// How many bytes have reached one of the guest's terminals that it has not yet read.
pub fn unread(screen: &Screen) -> usize {
    let cable = OwnedFd::from(screen.keyboard());
    rustix::io::ioctl_fionread(cable).unwrap() as usize
}
