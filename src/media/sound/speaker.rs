//! The sound thread, which is all that ever waits on the device.

use std::convert::Infallible;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, TryRecvError, bounded};

use super::device::Device;
use super::{Ear, Mixer, Passage};
use crate::contract::scene::{Scene, Volume};

/// How many passages may wait. Past that the oldest is dropped.
const QUEUE: usize = 16;

/// A sound that has waited this long would mislead, and is left out.
const STALE: Duration = Duration::from_secs(1);

/// A device that takes nothing for this long has stalled.
const PATIENCE: Duration = Duration::from_secs(4);

/// How often a missing device is looked for.
const RETRY: Duration = Duration::from_secs(2);

/// The longest that quitting waits for the sound to fade.
const FAREWELL: Duration = Duration::from_millis(400);

const BLOCKS_A_SECOND: u32 = 50;

/// Enough blocks to fade out, and for the device to play the fade.
const FADE_BLOCKS: usize = 12;

type Timed = (Instant, Passage);

/// Plays a game's scenes on the machine's sound device, whenever it has one.
pub struct Speaker {
    ear: Ear,
    /// `None` once the thread has been told to end.
    queue: Option<Sender<Timed>>,
    oldest: Receiver<Timed>,
    ended: Receiver<Infallible>,
}

impl Speaker {
    /// Starts the sound thread. It calls `complain` the first time that the device fails, and never again.
    pub fn start(ear: Ear, complain: impl FnOnce(String) + Send + 'static) -> Result<Self> {
        let (queue, passages) = bounded(QUEUE);
        let (running, ended) = bounded(0);
        let oldest = passages.clone();
        let thread = thread::Builder::new().name("sound".to_owned());
        thread.spawn(move || {
            serve(&passages, complain);
            drop(running);
        })?;
        Ok(Self {
            ear,
            queue: Some(queue),
            oldest,
            ended,
        })
    }

    /// Sounds whatever is new in these scenes, as [`Ear::hear`] finds it. It never waits.
    pub fn hear(&mut self, scenes: &[Scene]) {
        let passage = self.ear.hear(scenes);
        if let Some(queue) = &self.queue {
            if queue.is_full() {
                let _ = self.oldest.try_recv();
            }
            let _ = queue.try_send((Instant::now(), passage));
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.queue = None;
        let _ = self.ended.recv_timeout(FAREWELL);
    }
}

fn serve(passages: &Receiver<Timed>, complain: impl FnOnce(String)) {
    let mut complain = Some(complain);
    // The speed and volume, which outlast a device.
    let mut steady = Passage::default();
    while let Err(why) = play(passages, &mut steady) {
        if let Some(complain) = complain.take() {
            complain(format!(
                "No sound: {why}. It will come back when it can; --mute turns it off."
            ));
        }
        let retry = Instant::now() + RETRY;
        loop {
            match passages.recv_deadline(retry) {
                Ok((_, passage)) => steady = without_notes(&passage),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }
}

/// Opens the device, and plays until it fails or the game ends.
fn play(passages: &Receiver<Timed>, steady: &mut Passage) -> Result<()> {
    let mut device = Device::open(PATIENCE)?;
    let mut mixer = Mixer::new(device.rate());
    let mut block = vec![0.0; device.rate().div_ceil(BLOCKS_A_SECOND) as usize];
    let mut play_block = |mixer: &mut Mixer| {
        mixer.fill(&mut block);
        device.play(&block)
    };
    mixer.play(steady);
    loop {
        match passages.try_recv() {
            Ok((sent, passage)) => {
                *steady = without_notes(&passage);
                let is_stale = sent.elapsed() > STALE;
                mixer.play(if is_stale { steady } else { &passage });
            }
            Err(TryRecvError::Empty) => play_block(&mut mixer)?,
            Err(TryRecvError::Disconnected) => break,
        }
    }
    steady.volume = Volume(0);
    mixer.play(steady);
    let _ = (0..FADE_BLOCKS).try_for_each(|_| play_block(&mut mixer));
    Ok(())
}

fn without_notes(passage: &Passage) -> Passage {
    Passage {
        notes: Vec::new(),
        ..*passage
    }
}
