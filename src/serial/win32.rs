//! The Windows calls for ports and the console that no safe crate makes for us.

#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::os::windows::io::{AsRawHandle, BorrowedHandle};
use std::sync::OnceLock;

use serialport::COMPort;
use windows_sys::Win32::Devices::Communication::{COMSTAT, ClearCommError};
use windows_sys::Win32::Foundation::{FALSE, TRUE};
use windows_sys::Win32::System::Console::{GetConsoleProcessList, SetConsoleCtrlHandler};
use windows_sys::core::BOOL;

/// A second handle to a port. Child processes do not inherit it, unlike one from `COMPort::try_clone`.
pub(crate) fn duplicate(port: &COMPort) -> io::Result<File> {
    // SAFETY: `port` keeps its handle open for as long as it is borrowed.
    let handle = unsafe { BorrowedHandle::borrow_raw(port.as_raw_handle()) };
    handle.try_clone_to_owned().map(File::from)
}

/// A port's `CE_` error flags since the last call, and the lengths of its queues.
pub(crate) fn take_port_status(port: &File) -> io::Result<(u32, COMSTAT)> {
    let (mut errors, mut queues) = (0, COMSTAT::default());
    // SAFETY: the handle is open, and both pointers are to locals of the right types.
    check(unsafe { ClearCommError(port.as_raw_handle(), &mut errors, &mut queues) })?;
    Ok((errors, queues))
}

/// Runs `handler` on a new thread at each Ctrl-C or Ctrl-Break, and when the console is closed.
/// The `ctrlc` crate will not do: its handler returns at once, so closing the console kills the program.
pub(crate) fn on_console_event(handler: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
    static HANDLER: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

    extern "system" fn handle(_event: u32) -> BOOL {
        HANDLER.get().map_or(FALSE, |handler| {
            handler();
            TRUE
        })
    }

    let installed = HANDLER.set(Box::new(handler));
    installed.map_err(|_| io::Error::other("the console has a handler already"))?;
    // SAFETY: `handle` has the signature that Windows expects, and lasts as long as the program.
    check(unsafe { SetConsoleCtrlHandler(Some(handle), TRUE) })
}

/// Whether this process has a console that no other, such as a shell, shares.
pub(crate) fn is_alone_in_console() -> bool {
    let mut id = 0;
    // SAFETY: there is room for the one process id that is asked for.
    unsafe { GetConsoleProcessList(&mut id, 1) == 1 }
}

fn check(succeeded: BOOL) -> io::Result<()> {
    match succeeded {
        FALSE => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}
