//! The display benchmark.

fn main() {}
