//! A serial cable that can be pulled out, made of a pty and a link to it.

use std::fs::{self, Permissions};
use std::os::fd::OwnedFd;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use nix::fcntl::{OFlag, open};
use nix::pty::{grantpt, posix_openpt, unlockpt};
use nix::sys::stat::Mode;
use nix::sys::termios::{SetArg, cfmakeraw, tcgetattr, tcsetattr};
use tempfile::TempDir;

use super::Screen;

/// The host opens [`Cable::device`]; the test holds the other end as a [`Screen`].
pub struct Cable {
    folder: TempDir,
    /// Held as socat holds it, so that the pty outlives any host.
    host_end: Option<OwnedFd>,
}

impl Cable {
    /// A cable whose device does not exist yet.
    pub fn unplugged() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::set_permissions(folder.path(), Permissions::from_mode(0o755)).unwrap();
        let host_end = None;
        Self { folder, host_end }
    }

    /// A cable, and the terminal on it.
    pub fn plugged() -> (Self, Screen) {
        let mut cable = Self::unplugged();
        let screen = cable.plug_in();
        (cable, screen)
    }

    /// The name to give the host.
    pub fn device(&self) -> String {
        self.link().display().to_string()
    }

    /// The host's end, for reading and changing its settings.
    pub fn host_end(&self) -> &OwnedFd {
        self.host_end.as_ref().unwrap()
    }

    /// The speed that the host's end is set to.
    pub fn baud(&self) -> u32 {
        let settings = rustix::termios::tcgetattr(self.host_end());
        settings.unwrap().output_speed()
    }

    /// Makes the device appear, for any user, in place of any other, and gives the terminal on it.
    pub fn plug_in(&mut self) -> Screen {
        let (master, slave, name) = open_pty();
        let mut settings = tcgetattr(&slave).unwrap();
        cfmakeraw(&mut settings);
        tcsetattr(&slave, SetArg::TCSANOW, &settings).unwrap();
        fs::set_permissions(&name, Permissions::from_mode(0o666)).unwrap();
        let _ = fs::remove_file(self.link());
        symlink(name, self.link()).unwrap();
        self.host_end = Some(slave);
        Screen::on(master)
    }

    /// Makes the device vanish.
    pub fn pull_out(&mut self, screen: Screen) {
        // The link goes first: the pty's number may pass straight to another test.
        fs::remove_file(self.link()).unwrap();
        self.host_end = None;
        drop(screen);
    }

    fn link(&self) -> PathBuf {
        self.folder.path().join("tty")
    }
}

/// A pty's master, slave and name. Neither end leaks into the children of other tests.
pub fn open_pty() -> (OwnedFd, OwnedFd, PathBuf) {
    let flags = OFlag::O_RDWR | OFlag::O_NOCTTY | OFlag::O_CLOEXEC;
    let master = posix_openpt(flags).unwrap();
    grantpt(&master).unwrap();
    unlockpt(&master).unwrap();
    let name = nix::pty::ptsname_r(&master).unwrap();
    let slave = open(Path::new(&name), flags, Mode::empty()).unwrap();
    (master.into(), slave, name.into())
}
