//! Any bytes, in any pieces, into either end of a telnet connection.

#![no_main]

use bridgecrew::contract;

#[allow(dead_code)]
#[path = "../../src/serial/link/telnet/mod.rs"]
mod telnet;

use telnet::Telnet;

libfuzzer_sys::fuzz_target!(|input: (bool, bool, Vec<&[u8]>)| {
    let (is_client, expects_parity, pieces) = input;
    let mut telnet = if is_client {
        Telnet::client()
    } else {
        Telnet::default()
    };
    telnet.expects_parity = expects_parity;
    for piece in pieces {
        assert!(telnet.filter(piece).len() <= piece.len() + 1);
        // No caller can make the host send much more than it was sent.
        assert!(telnet.take_answer().len() <= 64 + 8 * piece.len());
        telnet.encode(piece, &mut Vec::new());
    }
});
