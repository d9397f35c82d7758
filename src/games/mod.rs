//! What people play. The campaign fights its battles on the bridge.

pub mod arena;
pub mod bridge;
pub mod campaign;
