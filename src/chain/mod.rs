//! The daisy-chain protocol, as a state machine.
