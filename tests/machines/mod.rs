//! The real program on other machines than this one: Windows, and Linux with real serial drivers.

#![cfg(all(target_os = "linux", feature = "outside-programs"))]

mod outside {
    mod drivers;

    mod windows;
}
