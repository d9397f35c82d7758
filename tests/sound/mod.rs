//! Sound, from what a scene sets off to what a sound server is sent.

#[cfg(target_os = "linux")]
mod faults;
mod hearing;
#[cfg(all(target_os = "linux", feature = "outside-programs"))]
mod outside;
mod scripts;
mod signal;
mod voices;
