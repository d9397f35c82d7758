//! The real program on other machines than this one: Windows, real serial drivers and Wayland.

#![cfg(all(target_os = "linux", feature = "outside-programs"))]

#[path = "../support/mod.rs"]
pub mod support;

mod outside {
    mod drivers;

    mod wayland;

    mod windows;
}
