use std::collections::VecDeque;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::options::{ECHO, NO_GO_AHEAD};
use super::*;

const OFFER: [u8; 6] = [IAC, WILL, ECHO, IAC, WILL, NO_GO_AHEAD];
const ENQUIRY: [u8; 6] = [IAC, DO, TERMINAL_TYPE, IAC, DO, WINDOW_SIZE];
const ENVIRONMENT: u8 = 39;

fn answer(telnet: &mut Telnet, received: &[u8]) -> Vec<u8> {
    telnet.filter(received);
    telnet.take_answer()
}

fn in_character_mode() -> Telnet {
    let mut telnet = Telnet::default();
    let opening = [IAC, DO, ECHO, IAC, DO, NO_GO_AHEAD];
    assert_eq!(answer(&mut telnet, &opening), [OFFER, ENQUIRY].concat());
    telnet
}

#[test]
fn a_raw_client_is_sent_no_negotiation_and_keeps_its_echo() {
    for line in [&b"WHO\n"[..], b"WHO\r", b"W", b"\xffWHO\r"] {
        let mut telnet = Telnet::default();
        assert_eq!(telnet.filter(line), line);
        assert_eq!(answer(&mut telnet, b"\r\n"), b"");
        assert!(!telnet.refuses_echo());
    }
}

#[test]
fn noise_that_looks_like_a_request_does_not_cost_a_raw_client_its_echo() {
    let mut telnet = Telnet::default();
    telnet.filter(b"WHO\r\xff\xfe\xf8");
    assert!(!telnet.refuses_echo());
}

#[test]
fn a_passive_telnet_is_offered_character_mode_at_its_first_enter() {
    for reads in [&[&b"WHO\r\n"[..]][..], &[b"W", b"\r\0"]] {
        let mut telnet = Telnet::default();
        let answers = reads.iter().flat_map(|read| answer(&mut telnet, read));
        assert_eq!(answers.collect::<Vec<_>>(), [&OFFER, WIPE].concat());
        assert_eq!(answer(&mut telnet, &[IAC, DO, ECHO]), ENQUIRY);
        assert!(telnet.options.host_echoes());
    }
}

#[test]
fn a_change_of_echo_is_answered_and_a_repeat_is_not() {
    let mut telnet = in_character_mode();
    for (verb, reply) in [
        (DO, None),
        (DONT, Some(WONT)),
        (DONT, None),
        (DO, Some(WILL)),
    ] {
        let expected = reply.map_or(vec![], |reply| vec![IAC, reply, ECHO]);
        assert_eq!(answer(&mut telnet, &[IAC, verb, ECHO]), expected);
        assert_eq!(telnet.refuses_echo(), verb == DONT);
    }
}

#[test]
fn echo_waits_for_agreement_and_is_not_offered_to_a_client_that_has_refused_it() {
    let mut telnet = Telnet::default();
    telnet.filter(&[IAC, WILL, WINDOW_SIZE]);
    assert!(telnet.refuses_echo());
    let refusal = [IAC, DONT, ECHO];
    assert_eq!(answer(&mut Telnet::default(), &refusal), OFFER[3..]);
}

#[test]
fn other_options_are_refused_and_never_reach_the_line() {
    let mut stream = vec![IAC, WILL, ENVIRONMENT];
    stream.extend([IAC, SB, ENVIRONMENT, 0, IAC, IAC, 0, 24, IAC, SE]);
    stream.extend([b'a', IAC, DO, 6, IAC, INTERRUPT, IAC, IAC, b'b']);
    stream.extend([IAC, ERASE_CHARACTER, IAC, ERASE_LINE, IAC, ARE_YOU_THERE]);
    for size in 1..=stream.len() {
        let mut telnet = Telnet::default();
        let data = stream.chunks(size).flat_map(|part| telnet.filter(part));
        assert_eq!(data.collect::<Vec<_>>(), b"a\x03\xffb\x08\x15\x12");
        let refusals = [IAC, DONT, ENVIRONMENT, IAC, WONT, 6];
        assert_eq!(telnet.take_answer(), [OFFER, refusals].concat());
    }
}

#[test]
fn an_endless_subnegotiation_is_noise_in_one_line() {
    let data = Telnet::default().filter(b"SPEED 1\xff\xfa00\rWHO\r");
    assert_eq!(data, b"SPEED 1\xff\rWHO\r");
}

#[test]
fn output_is_escaped_for_telnet_alone() {
    let sent = |mut telnet: Telnet| {
        let mut wire = Vec::new();
        telnet.encode(b"a\xff\rb\r", &mut wire);
        telnet.encode(b"\n", &mut wire);
        wire
    };
    assert_eq!(sent(in_character_mode()), b"a\xff\xff\r\0b\r\n");
    assert_eq!(sent(Telnet::default()), b"a\xff\rb\r\n");
}

#[test]
fn a_terminal_server_is_agreed_binary_and_offered_nothing() {
    let mut telnet = Telnet::client();
    let opening = [IAC, WILL, ECHO, IAC, DONT, ECHO, IAC, DO, 0];
    assert_eq!(
        answer(&mut telnet, &opening),
        [IAC, DONT, ECHO, IAC, WILL, 0]
    );
    assert!(!telnet.refuses_echo() && !telnet.is_in_line_mode());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    /// The client is a careless one, which answers even what changes nothing. It refuses the
    /// options in `refused`.
    #[test]
    fn negotiation_dies_out_with_both_ends_agreed(
        requests in prop::collection::vec((WILL..=DONT, 0..5_u8), 1..12),
        refused: [bool; 5],
    ) {
        let (mut telnet, mut client_is_echoed) = (Telnet::default(), false);
        for (verb, option) in requests {
            let mut on_the_way = VecDeque::from([(verb, option)]);
            for _ in 0..16 {
                let Some((verb, option)) = on_the_way.pop_front() else { break };
                if option == ECHO && matches!(verb, DO | DONT) {
                    client_is_echoed = verb == DO;
                }
                for said in answer(&mut telnet, &[IAC, verb, option]).chunks(3).filter(|said| said[0] == IAC && said[1] != SB) {
                    let reply = match (said[1], refused[usize::from(said[2]) % refused.len()]) {
                        (WILL, false) => DO,
                        (DO, false) => WILL,
                        (WILL | WONT, _) => DONT,
                        _ => WONT,
                    };
                    on_the_way.push_back((reply, said[2]));
                }
            }
            prop_assert!(on_the_way.is_empty(), "a loop");
            prop_assert_eq!(telnet.options.host_echoes(), client_is_echoed);
        }
    }

    #[test]
    fn any_bytes_give_at_most_one_more_and_a_bounded_answer(
        reads in prop::collection::vec(
            prop::collection::vec(prop_oneof![Just(IAC), SE..=IAC, any::<u8>()], 1..12),
            0..12,
        ),
    ) {
        let mut telnet = Telnet::default();
        for read in reads {
            prop_assert!(telnet.filter(&read).len() <= read.len() + 1);
            prop_assert!(telnet.take_answer().len() <= 3 * (read.len() + 2) + OFFER.len() + ENQUIRY.len() + WIPE.len());
        }
    }
}
