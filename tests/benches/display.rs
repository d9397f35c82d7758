//! What a frame of the main console costs, against clearing and presenting an empty one.
//!
//! It needs a screen: `xvfb-run -s "-screen 0 1920x1080x24" cargo bench --bench display`.
//! It fails if a frame is over its budget.

#[path = "../console/scenes.rs"]
pub mod scenes;

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use bridgecrew::contract::scene::{Console, Stance};
use bridgecrew::contract::silhouette;
use bridgecrew::media::display::{Canvas, Moment, Size, draw};
use minifb::{ScaleMode, Window, WindowOptions};

const WIDTH: usize = 1920;
const HEIGHT: usize = 1080;
const ROUNDS: usize = 200;

fn main() -> Result<()> {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if std::env::args().any(|argument| argument == "--bench") {
        frames()?;
    }
    Ok(())
}

/// The sample battle, grown to 40 tagged contacts and 20 missiles.
fn busy(scale: u32, magnify: u32) -> Console {
    let mut scene = scenes::battle();
    (scene.view.scale, scene.view.magnify) = (scale, magnify);
    let spiral = |step: u16| {
        let (angle, range) = (f64::from(step) * 2.4, 260.0 * f64::from(step).sqrt());
        scenes::point(range * angle.sin(), range * angle.cos())
    };
    let names: Vec<_> = silhouette::names().collect();
    for step in 1..=50 {
        let stance = [Stance::Foe, Stance::Friend, Stance::Neutral][usize::from(step % 3)];
        if step % 5 < 2 {
            scene
                .missiles
                .push(scenes::missile(spiral(step), step * 70, stance));
        } else {
            let look = scenes::look(names[usize::from(step) % names.len()], stance, step * 70);
            scene
                .objects
                .push(scenes::object(&format!("S{step}"), spiral(step), look));
        }
    }
    scene.missiles.truncate(20);
    scene
}

fn frames() -> Result<()> {
    let options = WindowOptions {
        scale_mode: ScaleMode::Center,
        ..WindowOptions::default()
    };
    let mut window = Window::new("Benchmark", WIDTH, HEIGHT, options)
        .context("this benchmark needs a screen: run it under xvfb-run")?;
    window.set_target_fps(0);
    let mut canvas = Canvas::new(Size::new((WIDTH as u32, HEIGHT as u32))?);
    let mut screen = vec![0; WIDTH * HEIGHT];
    let cases = [
        ("busy", busy(2000, 130)),
        ("busy, SCALE 1, MAGNIFY 300", busy(1, 300)),
        ("busy, SCALE 999999", busy(999_999, 130)),
        ("busy, SCALE 999999, MAGNIFY 300", busy(999_999, 300)),
        ("strategic map", scenes::map()),
    ]
    .map(|(name, console)| (name, console.into()));
    // The cases take turns, so that other work on the machine slows them all alike.
    let mut empty = Vec::new();
    let mut times = cases.each_ref().map(|_| (Vec::new(), Vec::new()));
    for round in 0..ROUNDS {
        let start = Instant::now();
        black_box(&mut screen).fill(0);
        window.update_with_buffer(&screen, WIDTH, HEIGHT)?;
        empty.push(start.elapsed().as_secs_f64());
        for ((_, scene), (drawn, presented)) in cases.iter().zip(&mut times) {
            let start = Instant::now();
            draw(&mut canvas, scene, Moment::at((round % 20) as f64 / 32.0));
            canvas.show_on(&mut screen);
            drawn.push(start.elapsed().as_secs_f64());
            window.update_with_buffer(&screen, WIDTH, HEIGHT)?;
            presented.push(start.elapsed().as_secs_f64());
        }
    }
    let empty = median_ms(empty);
    let times = times.map(|(drawn, presented)| (median_ms(drawn), median_ms(presented)));
    println!(
        "{:32} {:>8} {:>10} {:>8}",
        "1920x1080, median ms", "drawn", "presented", "x empty"
    );
    println!("{:32} {:>8} {empty:>10.2}", "empty", "");
    for ((name, _), (drawn, presented)) in cases.iter().zip(times) {
        println!(
            "{name:32} {drawn:>8.2} {presented:>10.2} {:>8.2}",
            presented / empty
        );
    }
    let (_, busy) = times[0];
    ensure!(
        busy <= 2.0 * empty,
        "a busy frame costs over twice an empty one"
    );
    ensure!(
        times.iter().all(|&(_, any)| any <= 2.0 * busy),
        "a frame costs over twice a busy one"
    );
    Ok(())
}

fn median_ms(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2] * 1000.0
}
