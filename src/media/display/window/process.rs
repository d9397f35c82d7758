//! A window's process, as the host sees it.

use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::process::{self, Child, ChildStdin, ChildStdout, Stdio};
use std::thread;

use crossbeam_channel::{Receiver, Sender};
use serde::Serialize;

use super::{Command, MARK, Remote, Setup, WINDOW_SUBCOMMAND, channel};
use crate::contract::scene::Scene;

/// What becomes of a projector.
pub(super) enum News {
    Opened,
    /// It could not open a window, for this reason.
    Failed(String),
    /// The GM has given a command in it.
    Typed(String),
    Closed,
}

/// Sends news with the projector's process id, since its window may have a new projector by then.
pub(super) type Reporter = Sender<(u32, News)>;

/// A running projector. Dropping it closes its window.
pub(super) struct Projector {
    pub process: Child,
    pub scenes: Remote,
}

impl Projector {
    pub(super) fn start(setup: Setup, reporter: Reporter) -> io::Result<Self> {
        let mut command = process::Command::new(std::env::current_exe()?);
        command.arg(WINDOW_SUBCOMMAND);
        // Window libraries print messages that would garble the GM's input line.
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
        let id = process.id();
        let report = move |news| drop(reporter.send((id, news)));
        thread::spawn(move || report(watch(output, &report)));
        Ok(Self { process, scenes })
    }

    pub(super) fn show(&self, scene: &Scene) {
        self.scenes.send(Command::Show(vec![scene.clone()]));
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
        if let Command::Show(scenes) = command {
            write_line(&mut input, &scenes[0])?;
        }
    }
    Ok(())
}

fn write_line(input: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *input, message)?;
    writeln!(input)?;
    input.flush()
}

/// Reports the window's opening and its commands, and returns how the projector ended.
fn watch(output: ChildStdout, report: impl Fn(News)) -> News {
    let lines = BufReader::new(output).lines().map_while(Result::ok);
    let mut lines = lines.filter_map(|line| Some(line.split_once(MARK)?.1.to_owned()));
    match lines.next() {
        Some(reason) if reason.is_empty() => {
            report(News::Opened);
            lines.map(News::Typed).for_each(report);
            News::Closed
        }
        Some(reason) => News::Failed(reason),
        None => News::Failed("its process ended".to_owned()),
    }
}
