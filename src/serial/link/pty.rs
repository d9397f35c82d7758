//! Virtual ports, for playing with no hardware.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};

use nix::fcntl::{FcntlArg, FdFlag, OFlag, fcntl};
use nix::sys::termios::{self, FlushArg, SetArg};

use super::device::Device;

pub(super) struct Pty {
    master: File,
    /// Held open because a master with no slave always polls as readable, which would cause a busy loop.
    slave: OwnedFd,
}

impl Pty {
    /// A new pty, and the name that a terminal program opens it by.
    pub(super) fn open() -> io::Result<(Self, String)> {
        let pair = nix::pty::openpty(None, None)?;
        fcntl(&pair.master, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
        for end in [&pair.master, &pair.slave] {
            fcntl(end, FcntlArg::F_SETFD(FdFlag::FD_CLOEXEC))?;
        }
        let name = nix::unistd::ttyname(&pair.slave)?.display().to_string();
        let pty = Self {
            master: pair.master.into(),
            slave: pair.slave,
        };
        pty.make_raw()?;
        Ok((pty, name))
    }

    fn make_raw(&self) -> nix::Result<()> {
        let mut settings = termios::tcgetattr(&self.slave)?;
        termios::cfmakeraw(&mut settings);
        termios::tcsetattr(&self.slave, SetArg::TCSANOW, &settings)
    }
}

impl Read for Pty {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.master.read(buffer)
    }
}

impl Write for Pty {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.master.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Device for Pty {
    fn fd(&self) -> BorrowedFd<'_> {
        self.master.as_fd()
    }

    fn clear_output(&mut self) {
        let _ = termios::tcflush(&self.slave, FlushArg::TCIFLUSH);
    }

    /// Also undoes whatever settings the last terminal program left behind.
    fn clear(&mut self) {
        let _ = termios::tcflush(&self.slave, FlushArg::TCIOFLUSH);
        let _ = self.make_raw();
    }
}
