//! What the benchmarks of the turn and of the host share.

pub mod memory;

pub use memory::resident;

/// A battle of so many ships under captains, one for each 3,000 by 3,000 TSU. The crew's ship is a
/// neutral in the middle of it, so that the mission lasts.
pub fn battle(ships: usize) -> String {
    const CLASSES: [&str; 5] = ["MONARCH", "COOK", "PICKET", "JACKAL", "AUGUR"];
    let width = (ships as f64).sqrt().ceil() as usize;
    let entries = (0..ships).map(|n| {
        let (column, row) = (n % width, n / width);
        // The same pattern at any width, so that battles of two sizes are alike.
        let class = CLASSES[(column + 2 * row) % 5];
        let side = ["FLEET", "RAIDERS"][(column + row) % 2];
        let (x, y) = (300_000 + column * 3000, 300_000 + row * 3000);
        match n == ships / 2 + width / 2 {
            true => format!("[[ship]]\nid = 'F0'\nclass = 'MONARCH'\nside = 'REGENCY'\nat = '{x}.{y}'\n"),
            false => format!("[[ship]]\nid = 'S{n}'\nclass = '{class}'\nside = '{side}'\nat = '{x}.{y}'\nscatter = 1500\n"),
        }
    });
    format!(
        "title = 'Battle'\nuse = ['classes', 'galaxy']\ncrew.ship = 'F0'\n{}",
        entries.collect::<String>()
    )
}

/// Prints a figure beside its mark, and whether it meets it.
pub fn report(what: &str, figure: f64, most: f64, unit: &str) {
    let verdict = if figure <= most { "ok" } else { "MISSED" };
    println!("{what:58} {figure:9.3} {unit:5} at most {most:<6} {verdict}");
}
