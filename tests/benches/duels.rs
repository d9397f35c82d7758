//! Prints the table of duels in `docs/captains.md`.

#[path = "../captains/duels.rs"]
mod duels;

fn main() {
    print!("{}", duels::table(&duels::matches()));
}
