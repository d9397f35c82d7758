//! Which terminals are on which ports, and how each is set.
