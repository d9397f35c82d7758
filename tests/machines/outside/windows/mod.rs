//! The Windows program, under Wine.
