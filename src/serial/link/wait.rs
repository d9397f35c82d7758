//! Sleeping until a link, another thread or a timer needs attention.

use std::io;
use std::time::Instant;

use super::Link;

/// A link to wake for, and what its owner would like to do with it.
pub struct Watch<'a> {
    /// The link. Its own timers are always honoured.
    pub link: &'a Link,
    /// Wake when there is something to read.
    pub read: bool,
    /// Wake when it has room for more.
    pub write: bool,
}

/// Lets a thread sleep on its links, and lets any other thread wake it through a clone.
#[derive(Clone)]
pub struct Bell(system::Bell);

impl Bell {
    /// A bell that has not been rung.
    pub fn new() -> io::Result<Self> {
        system::Bell::new().map(Self)
    }

    /// Wakes the current or the next [`Bell::wait`]. Never blocks.
    pub fn ring(&self) {
        self.0.ring();
    }

    /// Sleeps until the bell rings, a watched link needs attention or `deadline` comes.
    /// It may also wake spuriously.
    pub fn wait(&self, watches: &[Watch<'_>], deadline: Option<Instant>) {
        let timers = watches.iter().filter_map(|w| w.link.next_timer(w.write));
        let deadline = timers.chain(deadline).min();
        let timeout = deadline.map(|at| at.saturating_duration_since(Instant::now()));
        self.0.wait(watches, timeout);
    }
}

#[cfg(unix)]
mod system {
    use std::io::{self, Read, Write};
    use std::os::fd::AsFd;
    use std::os::unix::net::UnixStream;
    use std::sync::Arc;
    use std::time::Duration;

    use nix::poll::{PollFd, PollFlags, PollTimeout, poll};

    use super::Watch;

    #[derive(Clone)]
    pub(super) struct Bell(Arc<(UnixStream, UnixStream)>);

    impl Bell {
        pub(super) fn new() -> io::Result<Self> {
            let (button, gong) = UnixStream::pair()?;
            button.set_nonblocking(true)?;
            gong.set_nonblocking(true)?;
            Ok(Self(Arc::new((button, gong))))
        }

        pub(super) fn ring(&self) {
            let (button, _) = &*self.0;
            // If the socket is full, a wake-up is already pending.
            let _ = (&*button).write(&[0]);
        }

        pub(super) fn wait(&self, watches: &[Watch<'_>], timeout: Option<Duration>) {
            let (_, gong) = &*self.0;
            let mut fds = vec![PollFd::new(gong.as_fd(), PollFlags::POLLIN)];
            fds.extend(watches.iter().filter_map(poll_fd));
            // Rounding down would spin through the last millisecond.
            let millis = timeout.map(|time| time.as_nanos().div_ceil(1_000_000));
            let millis = millis.map(|count| u16::try_from(count).unwrap_or(u16::MAX));
            if poll(&mut fds, PollTimeout::from(millis)).is_ok() && fds[0].any() == Some(true) {
                let _ = (&*gong).read(&mut [0; 256]);
            }
        }
    }

    fn poll_fd<'a>(watch: &Watch<'a>) -> Option<PollFd<'a>> {
        let device = watch.link.device.as_ref().ok()?;
        let mut flags = PollFlags::empty();
        flags.set(PollFlags::POLLIN, watch.read);
        flags.set(PollFlags::POLLOUT, watch.link.device_full);
        (!flags.is_empty()).then(|| PollFd::new(device.fd(), flags))
    }
}

#[cfg(windows)]
mod system {
    use std::io;
    use std::time::Duration;

    use crossbeam_channel::{Receiver, Sender, bounded};

    use super::Watch;

    /// Windows cannot wait on a serial port and a channel together, so poll at this interval.
    const POLL: Duration = Duration::from_millis(5);

    #[derive(Clone)]
    pub(crate) struct Bell(Sender<()>, Receiver<()>);

    impl Bell {
        pub(crate) fn new() -> io::Result<Self> {
            let (button, gong) = bounded(1);
            Ok(Self(button, gong))
        }

        pub(crate) fn ring(&self) {
            let _ = self.0.try_send(());
        }

        pub(crate) fn wait(&self, _watches: &[Watch<'_>], timeout: Option<Duration>) {
            let _ = self.1.recv_timeout(timeout.map_or(POLL, |t| t.min(POLL)));
        }
    }
}
