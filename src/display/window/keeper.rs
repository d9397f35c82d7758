//! The host's side of the window: starts the projector, feeds it, and tells the GM when it goes.

use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::process::{self, Child, ChildStdin, ChildStdout, Stdio};
use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, bounded, select};
use serde::Serialize;

use super::{Command, Remote, Setup, WINDOW_SUBCOMMAND, WindowOptions, channel};
use crate::scene::Scene;

/// What becomes of a projector.
enum News {
    Opened,
    /// It could not open a window, for this reason.
    Failed(String),
    Closed,
}

/// Opens the window and keeps it showing the latest scene, until every [`Remote`] is dropped.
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
    let start = || {
        let options = options.clone();
        Projector::start(Setup { options, turn }, reporter.clone())
            .inspect_err(|error| tell_gm(no_window(&error.to_string())))
            .ok()
    };
    let mut projector = start();
    let mut latest: Option<Box<Scene>> = None;
    let mut asked = false;
    loop {
        select! {
            recv(commands) -> command => {
                match command {
                    Err(_) => return,
                    Ok(Command::Show(scene)) if latest.as_ref() == Some(&scene) => continue,
                    Ok(Command::Show(scene)) => latest = Some(scene),
                    Ok(Command::Open) if projector.is_some() => {
                        tell_gm("The main console's window is open already.".to_owned());
                    }
                    Ok(Command::Open) => (projector, asked) = (start(), true),
                }
                if let (Some(projector), Some(scene)) = (&projector, &latest) {
                    projector.scenes.send(Command::Show(scene.clone()));
                }
            }
            recv(news) -> news => match news.expect("a sender is held here") {
                News::Opened if asked => tell_gm("The main console's window is open.".to_owned()),
                News::Opened => {}
                News::Failed(reason) => {
                    projector = None;
                    tell_gm(no_window(&reason));
                }
                News::Closed => {
                    projector = None;
                    tell_gm("The window has closed. The game goes on; WINDOW opens it again.".to_owned());
                }
            }
        }
    }
}

fn no_window(reason: &str) -> String {
    format!(
        "No window could be opened ({reason}). The game goes on without one: \
         SNAP writes its picture to a file, and WINDOW tries again."
    )
}

/// A running projector. Dropping it closes its window.
struct Projector {
    process: Child,
    scenes: Remote,
}

impl Projector {
    fn start(setup: Setup, reporter: Sender<News>) -> io::Result<Self> {
        let mut command = process::Command::new(std::env::current_exe()?);
        command.arg(WINDOW_SUBCOMMAND);
        // What window libraries print would tear the GM's line.
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        // Ctrl-C at the host's console is not meant for the window.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut process = command.spawn()?;
        let input = process.stdin.take().expect("it is piped");
        let output = process.stdout.take().expect("it is piped");
        let (scenes, queue) = channel();
        // A failed write needs no report of its own: the watcher sees the process end.
        thread::spawn(move || feed(input, &setup, &queue));
        thread::spawn(move || reporter.send(watch(output, &reporter)).ok());
        Ok(Self { process, scenes })
    }
}

impl Drop for Projector {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

fn feed(input: ChildStdin, setup: &Setup, queue: &Receiver<Command>) -> io::Result<()> {
    let mut input = BufWriter::new(input);
    write_line(&mut input, setup)?;
    for command in queue {
        if let Command::Show(scene) = command {
            write_line(&mut input, &scene)?;
        }
    }
    Ok(())
}

fn write_line(input: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *input, message)?;
    writeln!(input)?;
    input.flush()
}

/// Reports the window's opening, and returns how the projector ended.
fn watch(output: ChildStdout, reporter: &Sender<News>) -> News {
    let mut lines = BufReader::new(output).lines().map_while(Result::ok);
    match lines.next() {
        Some(reason) if reason.is_empty() => {
            reporter.send(News::Opened).ok();
            lines.for_each(drop);
            News::Closed
        }
        Some(reason) => News::Failed(reason),
        None => News::Failed("its process ended".to_owned()),
    }
}
