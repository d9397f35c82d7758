//! The Windows program, under Wine.

mod console;
mod hosting;
mod transcripts;
mod wine;
