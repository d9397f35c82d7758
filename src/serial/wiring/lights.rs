//! The wiring file's `[[lights]]`. `wiring/lights.md` describes each key.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::ops::Range;

use anyhow::{Context, Error, Result, bail, ensure};
use serde::Deserialize;

const SACN_PORT: u16 = 5568;
const CHANNELS: usize = 512;
const MAX_UNIVERSE: u16 = 63_999;

/// How a row of lights takes its channels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum LightKind {
    /// Red, green and blue for each lamp or pixel.
    #[default]
    Rgb,
    /// One channel for each plain lamp.
    Dimmer,
}

impl TryFrom<String> for LightKind {
    type Error = Error;

    fn try_from(name: String) -> Result<Self> {
        match name.trim().to_lowercase().as_str() {
            "rgb" => Ok(Self::Rgb),
            "dimmer" => Ok(Self::Dimmer),
            _ => bail!("`{name}` is not a kind of light; they are rgb and dimmer"),
        }
    }
}

/// A row of lights that is reached by sACN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lights {
    /// Where its packets go.
    pub address: SocketAddr,
    /// Its universe.
    pub universe: u16,
    /// Its channels, counting from 0.
    pub channels: Range<usize>,
    /// What those channels mean.
    pub kind: LightKind,
    /// Whose lights they are, counting from 1.
    pub crew: Option<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    address: Option<Address>,
    universe: Option<Number<{ MAX_UNIVERSE as usize }>>,
    channel: Option<Number<CHANNELS>>,
    count: Option<Number<CHANNELS>>,
    #[serde(default)]
    kind: LightKind,
    crew: Option<Number<99>>,
}

impl Entry {
    /// Checks the entry, by itself and against those before it.
    pub(super) fn into_lights(self, earlier: &[Lights]) -> Result<Lights> {
        let address = self
            .address
            .context("these lights need an address, such as address = \"192.168.1.50\"")?;
        let (width, usual_count) = match self.kind {
            LightKind::Rgb => (3, 1),
            LightKind::Dimmer => (1, 7),
        };
        let first = self.channel.map_or(1, |channel| channel.0);
        let count = self.count.map_or(usual_count, |count| count.0);
        let last = first + count * width - 1;
        ensure!(
            last <= CHANNELS,
            "these lights would end at channel {last}, and a universe has {CHANNELS}; \
             put the rest in another [[lights]]"
        );
        let lights = Lights {
            address: address.0,
            universe: self.universe.map_or(1, |universe| universe.0 as u16),
            channels: first - 1..last,
            kind: self.kind,
            crew: self.crew.map(|crew| crew.0),
        };
        if let Some(channel) = earlier
            .iter()
            .find_map(|other| lights.shared_channel(other))
        {
            bail!("channel {channel} of this universe already belongs to an earlier [[lights]]");
        }
        Ok(lights)
    }
}

impl Lights {
    fn shared_channel(&self, other: &Self) -> Option<usize> {
        let first = self.channels.start.max(other.channels.start);
        let is_shared = (self.address, self.universe) == (other.address, other.universe)
            && first < self.channels.end.min(other.channels.end);
        is_shared.then_some(first + 1)
    }
}

/// A whole number from 1 to `MAX`, with or without quotes.
#[derive(Deserialize)]
#[serde(try_from = "toml::Value")]
struct Number<const MAX: usize>(usize);

impl<const MAX: usize> TryFrom<toml::Value> for Number<MAX> {
    type Error = Error;

    fn try_from(value: toml::Value) -> Result<Self> {
        let text = value
            .as_str()
            .map_or_else(|| value.to_string(), str::to_owned);
        let number = text
            .trim()
            .parse()
            .ok()
            .filter(|number| (1..=MAX).contains(number));
        number
            .map(Self)
            .with_context(|| format!("`{text}` is not a number from 1 to {MAX}"))
    }
}

/// Only numbers are taken: looking up a name can hang, and can give a machine that nobody meant.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Address(SocketAddr);

impl TryFrom<String> for Address {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        let bare = text.trim().parse().map(|ip| SocketAddr::new(ip, SACN_PORT));
        let address = bare.or_else(|_| text.trim().parse()).ok().with_context(|| {
            format!("`{text}` is not an IP address, such as 192.168.1.50 or 192.168.1.50:{SACN_PORT}")
        })?;
        let (ip, everyone) = (address.ip(), IpAddr::V4(Ipv4Addr::BROADCAST));
        ensure!(
            !ip.is_unspecified() && ip != everyone && address.port() != 0,
            "nothing can be sent to `{text}`; give the address of the lights' controller"
        );
        Ok(Self(address))
    }
}
