//! How much memory a process holds. The soak test takes in this file too.

use std::fs;

/// A process's resident memory in MB. `process` is its number, or `self`.
pub fn resident(process: &str) -> f64 {
    megabytes(process, "VmRSS:")
}

/// One of the figures in a process's status, such as `VmHWM:` for its peak.
pub fn megabytes(process: &str, name: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).expect("Linux's /proc");
    let line = status.lines().find_map(|line| line.strip_prefix(name));
    let kilobytes = line.and_then(|line| line.split_whitespace().next()?.parse::<f64>().ok());
    kilobytes.expect("a line of that name") / 1024.0
}
