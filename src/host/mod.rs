//! Threads, channels and the turn clock.
