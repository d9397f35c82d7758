//! CREWTERM under a line that is full of packed text.

use std::io::{Read, Write};
use std::sync::mpsc::channel;
use std::thread;
use std::time::{Duration, Instant};

use bridgecrew::serial::chain::Head;

use super::dosbox::{AT, CGA_XT, Model, Pc, XT};
use crate::chain::live::Officer;
use crate::chain::sim::figures::RAW_RATE;
use crate::chain::sim::{self, traffic};
use crate::support::{Cable, PATIENCE};

/// Sends reports at 9600 baud, and checks the last screenful. `--nocapture` shows the rate.
fn shows_reports(model: Model, noise: f64) {
    let (cable, pins) = Cable::plugged();
    let name = format!("{} at {} cycles, noise {noise}", model.0, model.1);
    let pc = Pc::running("CREWTERM", model, &[(1, &cable.device())]);
    let (mut port, mut reader, (arrived, arrivals)) = (pins.keyboard(), pins.keyboard(), channel());
    thread::spawn(move || {
        let mut buffer = [0; 64];
        while let Ok(count @ 1..) = reader.read(&mut buffer)
            && arrived.send(buffer[..count].to_vec()).is_ok()
        {}
    });

    let mut text = traffic::reports("hunt", 9000, 23_000);
    let ending = "R\"#$&;<=@[\\]^_|}! are leads\nRThe end. The end. The end. The end.\n";
    text.extend(ending.bytes());
    let char_time = Duration::from_secs_f64(1.0 / RAW_RATE);
    let (mut head, mut copper) = (Head::new(char_time), sim::Cable::new(1, false));
    copper.noise = noise;
    let (mut rest, mut began, mut free_at) = (&text[..], Instant::now(), Instant::now());
    while !rest.is_empty() || !head.is_drained() {
        let now = Instant::now();
        assert!(now - began < PATIENCE * 2, "{} bytes are left", rest.len());
        let bytes = arrivals
            .recv_timeout(free_at.max(now + char_time) - now)
            .unwrap_or_default();
        head.receive(
            now,
            &Vec::from_iter(bytes.into_iter().filter_map(|byte| copper.carry(byte))),
        );
        head.tick(now);
        if let piece @ [_, ..] = rest.split_off(..head.room(0).min(rest.len())).unwrap() {
            head.write(0, piece);
            if piece.len() + rest.len() == text.len() {
                began = now;
            }
        }
        if now >= free_at {
            let wire = head.transmit(now, 16);
            free_at = free_at.max(now - char_time * 4) + char_time * wire.len() as u32;
            port.write_all(&Vec::from_iter(
                wire.into_iter().filter_map(|byte| copper.carry(byte)),
            ))
            .unwrap();
        }
    }
    let rate = text.len() as f64 / began.elapsed().as_secs_f64() / RAW_RATE;
    println!("{name}: {rate:.2} of the raw rate");

    let replies = str::from_utf8(&text).unwrap().lines().rev();
    let mut last = Vec::from_iter(
        replies
            .filter_map(|line| line.strip_prefix('R'))
            .take(8)
            .map(str::trim_end),
    );
    last.reverse();
    pc.sees(&last.join("\n"));
}

#[test]
fn an_8088_shows_a_full_line_of_reports_whole() {
    shows_reports(XT, 0.0);
    shows_reports(CGA_XT, 0.0);
}

#[test]
fn gaps_are_filled_on_a_noisy_line() {
    shows_reports(AT, 0.002);
}
