//! What minifb leaves to us on Linux: full screen, the screen saver, and sending only what has changed.

use std::env;
use std::time::Duration;

use anyhow::Result;
use minifb::Window;
use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use rustbus::connection::Timeout;
use rustbus::{MessageBuilder, RpcConn};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::screensaver::ConnectionExt as _;
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt as _, CreateGCAux, EventMask,
    ImageFormat,
};
use x11rb::rust_connection::RustConnection;

use crate::media::display::{Canvas, Shown};

/// How long the desktop's message bus may take to answer.
const PATIENCE: Timeout = Timeout::Duration(Duration::from_secs(1));

/// Makes minifb use X11 if the desktop offers it beside Wayland, as GNOME and KDE do. Under Wayland
/// itself minifb's window cannot be placed or made full screen, and may have no title bar.
pub(super) fn prepare() {
    if env::var_os("WAYLAND_DISPLAY").is_some() && x11rb::connect(None).is_ok() {
        // SAFETY: a window is opened before its process starts any other thread.
        #[allow(unsafe_code)]
        unsafe {
            env::set_var("WAYLAND_DISPLAY", "/dev/null");
        }
    }
}

/// The connections that keep the screen saver off. It may start again once they close.
pub(super) struct Desktop {
    x11: Option<X11>,
    _bus: Option<RpcConn>,
}

struct X11 {
    server: RustConnection,
    root: u32,
    window: u32,
    depth: u8,
    context: u32,
    shown: Shown,
    /// The size of the window that it was shown in.
    size: (usize, usize),
}

impl Desktop {
    pub(super) fn of(window: &Window) -> Self {
        let x11 = match window.window_handle().map(|handle| handle.as_raw()) {
            Ok(RawWindowHandle::Xlib(handle)) => X11::connect(handle.window as u32).ok(),
            _ => None,
        };
        let _bus = inhibit_screen_saver().ok();
        Self { x11, _bus }
    }

    /// Says whether the window manager could be asked.
    pub(super) fn set_full_screen(&mut self, on: bool) -> bool {
        (self.x11.as_ref()).is_some_and(|x11| x11.set_full_screen(on).is_ok())
    }

    /// Shows the canvas in a window of this size, and says whether it could. A whole picture costs many
    /// times as much to send as to draw, so only the patches that have changed or been uncovered go.
    pub(super) fn show(&mut self, canvas: &Canvas, is_new: bool, size: (usize, usize)) -> bool {
        (self.x11.as_mut()).is_some_and(|x11| x11.show(canvas, is_new, size).is_ok())
    }
}

impl X11 {
    fn connect(window: u32) -> Result<Self> {
        let (server, screen) = x11rb::connect(None)?;
        // This holds off the server's own screen saver and its power saving. Not every server has it.
        let _ = server.screensaver_suspend(1);
        let (context, exposures) = (
            server.generate_id()?,
            ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE),
        );
        server.create_gc(context, window, &CreateGCAux::new())?;
        server.change_window_attributes(window, &exposures)?;
        let depth = server.get_geometry(window)?.reply()?.depth;
        let root = server.setup().roots[screen].root;
        Ok(Self {
            server,
            root,
            window,
            depth,
            context,
            shown: Shown::default(),
            size: (0, 0),
        })
    }

    fn show(&mut self, canvas: &Canvas, is_new: bool, size: (usize, usize)) -> Result<()> {
        let mut is_spoilt = std::mem::replace(&mut self.size, size) != size;
        if is_spoilt {
            self.server.clear_area(false, self.window, 0, 0, 0, 0)?;
        }
        while let Some(event) = self.server.poll_for_event()? {
            is_spoilt |= matches!(event, Event::Expose(_));
        }
        if is_spoilt {
            self.shown = Shown::default();
        } else if !is_new {
            return Ok(());
        }
        let (width, height) = canvas.size().pixels();
        let centred = |start: usize, window: usize, picture: u32| {
            (start as i32 + (window as i32 - picture as i32) / 2) as i16
        };
        for patch in self.shown.update(canvas) {
            self.server.put_image(
                ImageFormat::Z_PIXMAP,
                self.window,
                self.context,
                patch.columns.len() as u16,
                patch.rows.len() as u16,
                centred(patch.columns.start, size.0, width),
                centred(patch.rows.start, size.1, height),
                0,
                self.depth,
                patch.pixels(canvas).as_flattened(),
            )?;
        }
        Ok(self.server.flush()?)
    }

    fn set_full_screen(&self, on: bool) -> Result<()> {
        const FROM_AN_APPLICATION: u32 = 1;
        let atom = |name: &str| {
            anyhow::Ok(
                self.server
                    .intern_atom(false, name.as_bytes())?
                    .reply()?
                    .atom,
            )
        };
        let change = [
            on.into(),
            atom("_NET_WM_STATE_FULLSCREEN")?,
            0,
            FROM_AN_APPLICATION,
            0,
        ];
        let message = ClientMessageEvent::new(32, self.window, atom("_NET_WM_STATE")?, change);
        let to_the_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        Ok(self
            .server
            .send_event(false, self.root, to_the_manager, message)?
            .check()?)
    }
}

/// GNOME and KDE have screen savers of their own, under X11 and Wayland alike.
fn inhibit_screen_saver() -> Result<RpcConn> {
    const SERVICE: &str = "org.freedesktop.ScreenSaver";
    let mut bus = RpcConn::session_conn(PATIENCE)?;
    let call = MessageBuilder::new()
        .call("Inhibit")
        .with_interface(SERVICE);
    let mut call = call.on("/org/freedesktop/ScreenSaver").at(SERVICE).build();
    call.body
        .push_param2("Bridge Crew", "The main console is on show")?;
    bus.send_message(&mut call)?
        .write_all()
        .map_err(rustbus::connection::ll_conn::force_finish_on_error)?;
    Ok(bus)
}
