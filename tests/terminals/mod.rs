//! Terminal types, narrow screens, paging and panels.

pub mod battle;
mod desk;
mod files;
mod glass;
mod instruments;
mod keys;
#[cfg(target_os = "linux")]
pub mod live;
#[cfg(all(target_os = "linux", feature = "outside-programs"))]
mod outside;
mod paging;
mod panels;
#[cfg(all(target_os = "linux", feature = "outside-programs"))]
mod peer;
mod widths;
mod wire;
