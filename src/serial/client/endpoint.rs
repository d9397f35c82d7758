//! What `--up` and `--down` name: a serial device or a TCP address.

use std::str::FromStr;

use anyhow::{Error, Result, ensure};

use crate::serial::link::{Link, Pace, SerialSpec};

/// One of a relay's two ports.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Endpoint {
    /// `DEV[,BAUD[,8N1[,FLOW]]]`.
    Serial(SerialSpec),
    /// `HOST:PORT`, with or without `tcp:` or `tcp://` before it.
    Tcp(String),
}

impl Endpoint {
    /// The device or address, without any settings.
    pub fn name(&self) -> &str {
        match self {
            Self::Serial(spec) => &spec.device,
            Self::Tcp(address) => address,
        }
    }

    pub(super) fn open(self) -> Link {
        match self {
            Self::Serial(spec) => Link::serial(spec, Pace::default()),
            Self::Tcp(address) => Link::dial(&address, Pace::default()),
        }
    }
}

impl FromStr for Endpoint {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let marked = text.strip_prefix("tcp://").or(text.strip_prefix("tcp:"));
        let address = marked.unwrap_or(text);
        let parts = address.rsplit_once(':');
        // Stable device names have colons too, but they are paths.
        let is_address = !address.contains(['/', '\\'])
            && parts.is_some_and(|(host, port)| !host.is_empty() && port.parse::<u16>().is_ok());
        if is_address {
            return Ok(Self::Tcp(address.to_owned()));
        }
        ensure!(
            marked.is_none(),
            "write HOST:PORT, such as 192.168.1.5:2323"
        );
        text.parse().map(Self::Serial)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_and_devices_are_told_apart() {
        for text in ["bridge:2323", "tcp:bridge:2323", "tcp://bridge:2323"] {
            let address = Endpoint::Tcp("bridge:2323".to_owned());
            assert_eq!(text.parse::<Endpoint>().unwrap(), address);
        }
        assert!(matches!("[::1]:23".parse(), Ok(Endpoint::Tcp(_))));
        for text in ["COM3", "COM3:", "crew,2400", "/dev/serial/by-path/usb-0:1"] {
            assert!(matches!(text.parse(), Ok(Endpoint::Serial(_))), "{text}");
        }
        assert!("tcp:bridge".parse::<Endpoint>().is_err());
    }
}
