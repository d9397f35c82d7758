//! The game as its players meet it: lines go in, and text comes out.

mod beams;
mod captains;
mod cloaks;
mod commands;
mod crews;
mod damage;
mod dead_parts;
mod desk;
mod docs;
mod energy;
mod fleet;
mod guests;
mod handover;
mod hazards;
mod limits;
mod messages;
mod missiles;
mod movement;
mod officers;
mod plots;
mod properties;
mod rig;
mod samples;
mod scenario_files;
mod scripts;
mod seats;
mod sensors;
mod services;
mod staging;
mod stored;
mod verdicts;
mod words;

#[path = "../support/seeded.rs"]
mod seeded;
#[path = "../support/text.rs"]
pub mod text;
