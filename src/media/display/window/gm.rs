//! The GM's window: the thread that tends it for the host, and the loop that its process runs.

use std::io::{self, Write};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use crossbeam_channel::{Receiver, RecvTimeoutError, bounded, select};
use minifb::{Key, MouseButton, MouseMode};

use super::process::{News, Projector};
use super::surface::Stroke;
use super::{Command, FRAME, MARK, Remote, Setup, Surface, channel};
use crate::contract::scene::{Overview, Scene};
use crate::media::display::{Board, Canvas, Gesture};

/// How often the mouse is read while it is over the window. minifb keeps no clicks, so this must be shorter than one.
const ATTENTIVE: Duration = Duration::from_millis(8);
/// How often it is looked for while it is elsewhere.
const GLANCE: Duration = Duration::from_millis(50);

/// What the GM's window tells the host.
#[derive(Debug)]
pub enum GmNews {
    /// It has opened.
    Opened,
    /// The GM has given a command in it.
    Typed(String),
    /// It has closed, or never opened. The GM is to be told this.
    Gone(String),
}

/// Opens the GM's window, without waiting. It closes when the [`Remote`] is dropped.
pub fn open_gm_window(tell: impl Fn(GmNews) + Send + 'static) -> Remote {
    let (remote, commands) = channel();
    thread::spawn(move || {
        if let Some(why) = tend(&commands, &tell) {
            tell(GmNews::Gone(why));
        }
    });
    remote
}

/// Returns why the window went, unless the host closed it.
fn tend(commands: &Receiver<Command>, tell: &impl Fn(GmNews)) -> Option<String> {
    let failure = |why| {
        format!(
            "The GM's window could not be opened ({why}). GLANCE, MAP and SNAP with TRUTH show the same."
        )
    };
    let (reporter, news) = bounded(2);
    let setup = Setup {
        title: "Bridge Crew GM".to_owned(),
        is_gms: true,
        ..Setup::default()
    };
    let projector = match Projector::start(setup, reporter) {
        Ok(projector) => projector,
        Err(error) => return Some(failure(error.to_string())),
    };
    loop {
        select! {
            recv(commands) -> command => projector.scenes.send(command.ok()?),
            recv(news) -> news => match news.ok()?.1 {
                News::Opened => tell(GmNews::Opened),
                News::Typed(line) => tell(GmNews::Typed(line)),
                News::Failed(why) => return Some(failure(why)),
                News::Closed => return Some("The GM's window has closed. WINDOW GM opens it again.".to_owned()),
            },
        }
    }
}

/// The mouse, as it was last read.
#[derive(Default)]
struct Mouse {
    pixel: Option<(f32, f32)>,
    left: bool,
    right: bool,
}

impl Mouse {
    /// What the GM has done since the last call.
    fn gestures(&mut self, surface: &mut Surface) -> Vec<Gesture> {
        let window = &mut surface.window;
        let [left, right] =
            [MouseButton::Left, MouseButton::Right].map(|button| window.get_mouse_down(button));
        let wheel = window.get_scroll_wheel().filter(|&(_, turn)| turn != 0.0);
        // minifb reads the position before the buttons, and on a touch screen both change at once.
        if left != self.left {
            window.update();
        }
        let mode = if self.left {
            MouseMode::Pass
        } else {
            MouseMode::Discard
        };
        let now = Self {
            pixel: window.get_mouse_pos(mode),
            left,
            right,
        };
        let mouse = [
            now.pixel
                .filter(|_| now.pixel != self.pixel)
                .map(Gesture::Move),
            (now.left != self.left).then_some(if now.left {
                Gesture::Press
            } else {
                Gesture::Release
            }),
            (now.right && !self.right).then_some(Gesture::Cancel),
            wheel.map(|(_, turn)| Gesture::Wheel(turn.signum() as i32)),
        ];
        *self = now;
        let keys = surface
            .take_strokes()
            .into_iter()
            .filter_map(|stroke| match stroke {
                Stroke::Key(key) => meaning(key),
                Stroke::Letter(letter) => Some(Gesture::Type(letter)),
            });
        mouse.into_iter().flatten().chain(keys).collect()
    }
}

fn meaning(key: Key) -> Option<Gesture> {
    Some(match key {
        Key::Left => Gesture::Pan(-1, 0),
        Key::Right => Gesture::Pan(1, 0),
        Key::Up => Gesture::Pan(0, 1),
        Key::Down => Gesture::Pan(0, -1),
        Key::PageUp => Gesture::Wheel(2),
        Key::PageDown => Gesture::Wheel(-2),
        Key::Home => Gesture::Home,
        Key::Backspace => Gesture::Erase,
        Key::Enter | Key::NumPadEnter => Gesture::Enter,
        Key::Escape => Gesture::Cancel,
        _ => return None,
    })
}

/// Shows overviews and sends commands, until the window or the host goes.
pub(super) fn work(mut surface: Surface, scenes: &Receiver<Scene>) -> Result<()> {
    let (mut board, mut mouse, mut overview) =
        (Board::default(), Mouse::default(), Overview::default());
    let (mut stale, mut painted) = (true, Instant::now());
    surface.blank = Canvas::fine;
    while surface.window.is_open() {
        let is_due = stale && painted.elapsed() >= FRAME;
        surface.refresh(is_due, |canvas| board.draw(canvas, &overview))?;
        if is_due {
            (stale, painted) = (false, Instant::now());
        }
        for gesture in mouse.gestures(&mut surface) {
            stale = true;
            if let Some(command) = board.obey(gesture, &surface.canvas, &overview) {
                writeln!(io::stdout(), "{MARK}{command}")?;
            }
        }
        match scenes.recv_timeout(if mouse.pixel.is_some() {
            ATTENTIVE
        } else {
            GLANCE
        }) {
            Ok(Scene::Overview(latest)) => (overview, stale) = (*latest, true),
            Ok(_) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(())
}
