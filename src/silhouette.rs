//! The outlines of ships, bases and planets.
