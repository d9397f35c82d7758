//! Windows and macOS: the default output device, through `cpal`.

use std::time::Duration;

use anyhow::{Context, Result};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use crossbeam_channel::{Sender, bounded};

/// How many blocks may wait for the device.
const BLOCKS: usize = 4;

const UNUSABLE: &str = "the sound device could not be opened";

pub(super) struct Device {
    _stream: cpal::Stream,
    blocks: Sender<Vec<f32>>,
    rate: u32,
    patience: Duration,
}

impl Device {
    /// Opens the default device. Playing never waits on it for longer than `patience`.
    pub(super) fn open(patience: Duration) -> Result<Self> {
        let device = cpal::default_host().default_output_device();
        let device = device.context("no sound device was found")?;
        let config = device.default_output_config().context(UNUSABLE)?.config();
        let (channels, rate) = (usize::from(config.channels), config.sample_rate);
        let (blocks, queued) = bounded::<Vec<f32>>(BLOCKS);
        let mut block = Vec::new().into_iter();
        let fill = move |out: &mut [f32], _: &_| {
            for frame in out.chunks_mut(channels) {
                if block.len() == 0 {
                    block = queued.try_recv().unwrap_or_default().into_iter();
                }
                frame.fill(block.next().unwrap_or(0.0));
            }
        };
        // An error that matters stops the calls to `fill`, which `play` notices.
        let stream = device.build_output_stream(config, fill, drop, Some(patience));
        let stream = stream.context(UNUSABLE)?;
        stream.play().context(UNUSABLE)?;
        Ok(Self {
            _stream: stream,
            blocks,
            rate,
            patience,
        })
    }

    pub(super) fn rate(&self) -> u32 {
        self.rate
    }

    /// Queues samples, as soon as there is room.
    pub(super) fn play(&mut self, samples: &[f32]) -> Result<()> {
        let sent = self.blocks.send_timeout(samples.to_vec(), self.patience);
        sent.context("the sound device has stalled or gone")
    }
}
