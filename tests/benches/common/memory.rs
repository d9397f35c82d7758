//! How much memory a process holds. The soak test takes in this file too.

use std::fs;

/// A process's resident memory in MB. `process` is its number, or `self`.
pub fn resident(process: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).expect("Linux's /proc");
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    let kilobytes = line.and_then(|line| line.split_whitespace().next()?.parse::<f64>().ok());
    kilobytes.expect("a VmRSS line") / 1024.0
}
