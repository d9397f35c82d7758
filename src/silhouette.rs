//! The outlines of ships, bases and planets.

/// The name of every silhouette.
pub fn names() -> impl Iterator<Item = &'static str> {
    "concord-cruiser concord-scout concord-destroyer tarsk-raider tarsk-cruiser ossuan-stalker \
     ossuan-cruiser corsair-cutter corsair-brig freighter liner tender drone base outpost planet \
     asteroid"
        .split(' ')
}
