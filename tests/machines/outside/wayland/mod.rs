//! The window under Weston.
