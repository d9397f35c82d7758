//! A password as it is kept: salted and hashed, so that a save does not give it away.

use argon2::{Algorithm, Argon2, Params, Version};
use serde::{Deserialize, Serialize};

use crate::common::dice::Dice;
use crate::contract::{Job, Receipt};

/// Argon2id's memory in KiB, and its passes. Saves depend on them.
const COST: (u32, u32) = (19 * 1024, 2);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Password {
    salt: [u8; 16],
    hash: [u8; 32],
}

impl Password {
    /// A job that hashes a new password, which takes some tens of milliseconds.
    pub(crate) fn hash_new(typed: &str, mut dice: Dice) -> (Job, Receipt<Self>) {
        Self::job(typed, std::array::from_fn(|_| dice.below(256) as u8))
    }

    /// A job that hashes a guess with this salt. The guess is right if the result equals `self`.
    pub(crate) fn hash_try(&self, typed: &str) -> (Job, Receipt<Self>) {
        Self::job(typed, self.salt)
    }

    fn job(typed: &str, salt: [u8; 16]) -> (Job, Receipt<Self>) {
        let typed = typed.to_owned();
        Job::returning(move |_| Ok(Self::salted(&typed, salt)))
    }

    /// Letter case does not count, because a side may be opened at a terminal that has only capitals.
    fn salted(typed: &str, salt: [u8; 16]) -> Self {
        let mut hash = [0; 32];
        let hashed = Params::new(COST.0, COST.1, 1, None).and_then(|params| {
            let argon = Argon2::new(Algorithm::Argon2id, Version::V0x13, params);
            argon.hash_password_into(
                typed.trim().to_ascii_uppercase().as_bytes(),
                &salt,
                &mut hash,
            )
        });
        hashed.expect("the costs and lengths are within Argon2's limits");
        Self { salt, hash }
    }
}
