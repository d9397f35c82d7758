//! The smart terminal and daisy-chain relay.
