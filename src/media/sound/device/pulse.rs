//! Linux: a PulseAudio server, or anything that speaks its protocol.
//!
//! The crate's own `Client` cannot time out, and logs each failure, so this uses its messages directly.

use std::fs;
use std::io::{self, BufReader, ErrorKind, Read};
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply, ProtocolError};

use super::RATE;

/// A tenth of a second of 16-bit samples: how far the sound may lag behind the picture.
const BUFFER_BYTES: u32 = RATE / 10 * 2;

const MISSING: &str = "no PulseAudio or PipeWire server was found";
const STALLED: &str = "the sound server has stalled";
const GONE: &str = "the sound server has gone";

pub(super) struct Device {
    socket: BufReader<UnixStream>,
    patience: Duration,
    version: u16,
    channel: u32,
    /// Bytes that the server has asked for, and not yet had.
    wanted: usize,
}

impl Device {
    /// Opens the default device. Nothing waits on it for much longer than `patience`.
    pub(super) fn open(patience: Duration) -> Result<Self> {
        let path = pulseaudio::socket_path_from_env().context(MISSING)?;
        let socket = UnixStream::connect(path).context(MISSING)?;
        socket.set_read_timeout(Some(patience))?;
        socket.set_write_timeout(Some(patience))?;
        let mut device = Self {
            socket: BufReader::new(socket),
            patience,
            version: protocol::MAX_VERSION,
            channel: 0,
            wanted: 0,
        };
        device.start_stream().map_err(explain)?;
        Ok(device)
    }

    pub(super) fn rate(&self) -> u32 {
        RATE
    }

    /// Sends samples, as soon as the server wants more.
    pub(super) fn play(&mut self, samples: &[f32]) -> Result<()> {
        let bytes = (samples.iter()).flat_map(|&sample| super::to_16_bits(sample).to_le_bytes());
        let bytes: Vec<_> = bytes.collect();
        let mut rest = &bytes[..];
        let deadline = Instant::now() + self.patience;
        while !rest.is_empty() {
            while self.wanted == 0 {
                match self.listen().map_err(explain)? {
                    Some(Command::Request(request)) => self.wanted = request.length as usize,
                    Some(Command::PlaybackStreamKilled(_)) => bail!("the sound device has gone"),
                    _ => ensure!(Instant::now() < deadline, STALLED),
                }
            }
            let part;
            (part, rest) = rest.split_at(self.wanted.min(rest.len()));
            self.wanted -= part.len();
            protocol::write_memblock(self.socket.get_mut(), self.channel, part, 0)
                .map_err(explain)?;
        }
        Ok(())
    }

    fn start_stream(&mut self) -> Result<(), ProtocolError> {
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let server: protocol::AuthReply = self.ask(Command::Auth(protocol::AuthParams {
            version: self.version,
            supports_shm: false,
            supports_memfd: false,
            // A server that needs no cookie still wants one of the right length.
            cookie: cookie.unwrap_or(vec![0; 256]),
        }))?;
        self.version = self.version.min(server.version);
        let mut props = protocol::Props::new();
        props.set(protocol::Prop::ApplicationName, c"Bridge Crew");
        props.set(protocol::Prop::MediaName, c"Bridge Crew");
        let _: protocol::SetClientNameReply = self.ask(Command::SetClientName(props.clone()))?;
        let params = protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec {
                format: protocol::SampleFormat::S16Le,
                channels: 1,
                sample_rate: RATE,
            },
            channel_map: protocol::ChannelMap::mono(),
            buffer_attr: BufferAttr {
                target_length: BUFFER_BYTES,
                ..BufferAttr::default()
            },
            flags: StreamFlags {
                adjust_latency: true,
                ..StreamFlags::default()
            },
            props,
            ..Default::default()
        };
        let stream: protocol::CreatePlaybackStreamReply =
            self.ask(Command::CreatePlaybackStream(params))?;
        (self.channel, self.wanted) = (stream.channel, stream.requested_bytes as usize);
        Ok(())
    }

    fn ask<R: CommandReply>(&mut self, command: Command) -> Result<R, ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// The server's next message, or `None` if it is one that the crate cannot read.
    fn listen(&mut self) -> Result<Option<Command>, ProtocolError> {
        let length = protocol::read_descriptor(&mut self.socket)?.length;
        let mut message = self.socket.by_ref().take(length.into());
        let command = Command::read_tag_prefixed(&mut message, self.version);
        io::copy(&mut message, &mut io::sink())?;
        Ok(command.ok().map(|(_, command)| command))
    }
}

fn explain(error: ProtocolError) -> Error {
    match error {
        ProtocolError::Io(error) if error.kind() == ErrorKind::WouldBlock => anyhow!(STALLED),
        ProtocolError::Io(_) => anyhow!(GONE),
        error => anyhow!("the sound server would not play ({error})"),
    }
}
