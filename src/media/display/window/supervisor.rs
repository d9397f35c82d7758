//! The host's side of the window: starts the projector, feeds it, and tells the GM when it goes.

use std::time::Duration;

use crossbeam_channel::{Receiver, bounded, select};

use super::process::{News, Projector, Reporter};
use super::{Command, Setup, WindowOptions};
use crate::contract::scene::{Chart, Scene};

/// Keeps a window showing each of the latest scenes, until every [`Remote`](super::Remote) is dropped.
///
/// A window that can't be opened, or that closes, is reported through `tell_gm`, as is the
/// outcome of each [`Command::Open`]. Commands are taken all the same.
pub fn run_window(
    commands: Receiver<Command>,
    options: &WindowOptions,
    turn: Duration,
    tell_gm: impl Fn(String),
) {
    let (reporter, news) = bounded(2);
    let mut supervisor = Supervisor {
        options,
        turn,
        tell_gm,
        reporter,
        latest: Vec::new(),
        projectors: Vec::new(),
        asked: false,
    };
    loop {
        select! {
            recv(commands) -> command => match command {
                Ok(Command::Show(scenes)) => supervisor.show(scenes),
                Ok(Command::Open) => supervisor.reopen(),
                Err(_) => return,
            },
            recv(news) -> news => supervisor.hear(news.expect("the supervisor holds a sender")),
        }
    }
}

struct Supervisor<'a, F> {
    options: &'a WindowOptions,
    turn: Duration,
    tell_gm: F,
    reporter: Reporter,
    latest: Vec<Scene>,
    /// One for each scene, while its window is open.
    projectors: Vec<Option<Projector>>,
    /// Whether the GM has asked for a window, and so expects to hear of it.
    asked: bool,
}

impl<F: Fn(String)> Supervisor<'_, F> {
    fn show(&mut self, mut scenes: Vec<Scene>) {
        if self.options.shared_window
            && let Some(chart) = Chart::shared_by(scenes.iter().filter_map(Scene::console))
        {
            scenes = vec![Scene::Chart(chart)];
        }
        let before = std::mem::replace(&mut self.latest, scenes);
        self.projectors.truncate(self.latest.len());
        for (window, scene) in self.latest.iter().enumerate() {
            match self.projectors.get(window) {
                None => self.projectors.push(self.open(window)),
                Some(Some(projector)) if before.get(window) != Some(scene) => projector.show(scene),
                Some(_) => {}
            }
        }
    }

    fn reopen(&mut self) {
        self.asked = true;
        for window in 0..self.latest.len() {
            if self.projectors[window].is_some() {
                (self.tell_gm)(format!("{} is open already.", name(window)));
            } else {
                self.projectors[window] = self.open(window);
            }
        }
    }

    fn open(&self, window: usize) -> Option<Projector> {
        let (scene, options) = (&self.latest[window], self.options.clone());
        let setup = Setup {
            title: match scene.console().filter(|_| self.latest.len() > 1) {
                Some(console) => format!("Bridge Crew: {}", console.panel.ship),
                None => "Bridge Crew".to_owned(),
            },
            position: match window {
                0 => options.window_position,
                _ => options.second_window_position,
            },
            options,
            turn: self.turn,
            is_gms: false,
        };
        Projector::start(setup, self.reporter.clone())
            .inspect(|projector| projector.show(scene))
            .inspect_err(|error| (self.tell_gm)(no_window(&error.to_string())))
            .ok()
    }

    fn hear(&mut self, (id, news): (u32, News)) {
        let sent_it = |it: &Option<Projector>| it.as_ref().is_some_and(|it| it.process.id() == id);
        // Ignore a projector that is no longer listed: it was closed on purpose when its crew left.
        let Some(window) = self.projectors.iter().position(sent_it) else {
            return;
        };
        if matches!(news, News::Failed(_) | News::Closed) {
            self.projectors[window] = None;
        }
        let name = name(window);
        (self.tell_gm)(match news {
            News::Typed(_) => return,
            News::Opened if !self.asked => return,
            News::Opened => format!("{name} is open."),
            News::Failed(reason) => no_window(&reason),
            News::Closed => format!("{name} has closed. The game goes on; WINDOW opens it again."),
        });
    }
}

fn name(window: usize) -> &'static str {
    match window {
        0 => "The window",
        _ => "The second crew's window",
    }
}

fn no_window(reason: &str) -> String {
    format!(
        "No window could be opened ({reason}). The game goes on without one: \
         SNAP writes its picture to a file, and WINDOW tries again."
    )
}

#[cfg(all(test, unix))]
mod tests {
    use std::cell::RefCell;
    use std::process::{self, Stdio};

    use super::super::channel;
    use super::*;

    /// A projector whose process does nothing but wait.
    fn idle() -> (u32, Option<Projector>) {
        let process = process::Command::new("cat").stdin(Stdio::piped()).spawn();
        let (process, (scenes, _)) = (process.unwrap(), channel());
        (process.id(), Some(Projector { process, scenes }))
    }

    #[test]
    fn late_news_of_an_old_window_does_not_close_the_one_in_its_place() {
        let [(_, first), (old, second), (new, replacement)] = [(); 3].map(|()| idle());
        let told = RefCell::new(Vec::new());
        let mut supervisor = Supervisor {
            options: &WindowOptions::default(),
            turn: Duration::ZERO,
            tell_gm: |text| told.borrow_mut().push(text),
            reporter: bounded(0).0,
            latest: vec![Scene::default(); 2],
            projectors: vec![first, second],
            asked: false,
        };
        supervisor.projectors[1] = replacement;
        supervisor.hear((old, News::Closed));
        assert!(supervisor.projectors[1].is_some() && told.borrow().is_empty());
        supervisor.hear((new, News::Closed));
        assert!(supervisor.projectors[1].is_none());
        assert!(told.borrow()[0].starts_with("The second crew's window has closed."));
    }
}
