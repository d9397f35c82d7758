//! The queue from the game to the window, which never makes the game wait.

use crossbeam_channel::{Receiver, Sender, TrySendError, bounded};

use crate::contract::scene::Scene;

/// How many commands may wait. When the queue is full the oldest is dropped.
const QUEUE: usize = 32;

/// What the host asks of the window.
#[derive(Debug)]
pub enum Command {
    /// Shows scenes in place of the last, each in a window of its own.
    Show(Vec<Scene>),
    /// Opens every window that is closed. The outcome is told to the GM.
    Open,
}

/// The sending end of a queue in which the latest command always gets through.
#[derive(Clone, Debug)]
pub struct Remote {
    sender: Sender<Command>,
    oldest: Receiver<Command>,
}

/// A queue of commands for [`run_window`](super::run_window).
pub fn channel() -> (Remote, Receiver<Command>) {
    let (sender, receiver) = bounded(QUEUE);
    let oldest = receiver.clone();
    (Remote { sender, oldest }, receiver)
}

impl Remote {
    /// Queues a command, without waiting.
    pub fn send(&self, mut command: Command) {
        while let Err(TrySendError::Full(refused)) = self.sender.try_send(command) {
            self.oldest.try_recv().ok();
            command = refused;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contract::scene::Console;

    #[test]
    fn a_window_that_has_stalled_finds_the_latest_scenes() {
        let (remote, commands) = channel();
        for turn in 0..1000 {
            let scene = Scene::from(Console {
                turn,
                ..Console::default()
            });
            remote.send(Command::Show(vec![scene]));
        }
        drop(remote);
        assert_eq!(commands.len(), QUEUE);
        assert!(
            matches!(commands.iter().last(), Some(Command::Show(scenes)) if scenes[0].console().unwrap().turn == 999)
        );
    }
}
