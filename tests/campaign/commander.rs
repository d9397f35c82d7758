//! The shipped campaign, played by somebody who follows its briefing and reads little but STATUS.
//!
//! It plays one war. For the guide's figures: `WARS=20 cargo test --release --test all campaign::commander -- --nocapture`.

use bridgecrew::games::campaign;

use crate::campaign::rig::Rig;

/// A line of STATUS about warships of ours that are waiting for orders.
struct Squadron {
    leader: String,
    strength: u32,
    place: String,
    needs_a_base: bool,
}

/// The rows under one of STATUS's titles, with wrapped ones joined up.
fn section(status: &str, title: &str) -> Vec<String> {
    let lines = status.lines().skip_while(|line| !line.starts_with(title));
    let mut rows: Vec<String> = Vec::new();
    for line in lines.take_while(|line| line.starts_with(title) || line.starts_with(' ')) {
        match line[9..].strip_prefix(' ') {
            Some(rest) => rows.last_mut().unwrap().push_str(rest),
            None => rows.push(line[9..].to_owned()),
        }
    }
    rows
}

fn first_word(text: &str) -> String {
    text.split([' ', ',', ':']).next().unwrap().to_owned()
}

fn strength(row: &str) -> u32 {
    let (_, figure) = row.split_once("strength ").unwrap();
    first_word(figure).parse().unwrap()
}

fn squadron(row: &str) -> Option<Squadron> {
    Some(Squadron {
        place: first_word(row.split_once(", at ")?.1),
        leader: first_word(row),
        strength: strength(row),
        needs_a_base: row.contains("damaged") || row.contains("short of"),
    })
}

/// What one turn asked of the player.
#[derive(Default)]
struct Effort {
    commands: usize,
    keys: usize,
    words: usize,
    battles: usize,
    /// The height of the report that ended it.
    lines: usize,
}

struct Commander {
    rig: Rig,
    effort: Effort,
}

impl Commander {
    fn command(&mut self, line: &str) -> String {
        let (reply, effort) = (self.rig.us(line), &mut self.effort);
        assert!(!reply.starts_with("? "), "{line}: {reply}");
        effort.commands += 1;
        effort.keys += line.len() + 1;
        effort.words += reply.split_whitespace().count();
        reply
    }

    fn nearest_base(&mut self, ship: &str) -> String {
        let stars = self.command(&format!("STARS {ship}"));
        let is_base = |row: &&str| row.contains(" FLEET ") && row.contains(" yes ");
        stars
            .lines()
            .find(is_base)
            .map_or("HEARTH".to_owned(), first_word)
    }

    /// Mends what is hurt, attacks what can be beaten, and gathers the rest.
    fn give_orders(&mut self, status: &str) {
        let waiting: Vec<_> = section(status, "Warships")
            .iter()
            .filter_map(|row| squadron(row))
            .collect();
        let mut targets = section(status, "Targets");
        for squadron in &waiting {
            let beatable = |row: &String| strength(row) * 3 / 2 <= squadron.strength;
            let goal = if squadron.needs_a_base {
                self.nearest_base(&squadron.leader)
            } else if let Some(row) = targets.iter().position(beatable) {
                first_word(&targets.remove(row))
            } else {
                waiting
                    .iter()
                    .max_by_key(|other| other.strength)
                    .unwrap()
                    .place
                    .clone()
            };
            if goal != squadron.place {
                self.command(&format!("MOVE {}+ {goal}", squadron.leader));
            }
        }
    }

    /// Ends the turn, leaves its battles to the captains, and gives the report that follows.
    fn end_turn(&mut self) -> String {
        let mut screen = self.command("END");
        while screen.contains("FIGHT it on the bridge") {
            self.effort.battles += 1;
            screen = self.command("SETTLE");
        }
        let report = screen
            .lines()
            .skip_while(|line| !line.starts_with("FLEET, turn"));
        self.effort.lines = report.count();
        screen
    }
}

/// Plays a whole war, and gives its last report and what each turn took.
fn play(seed: u64) -> (String, Vec<Effort>) {
    let mut rig = Rig::hosting(campaign::load(campaign::SHIPPED, seed).unwrap());
    let (mut screen, mut turns) = (rig.us("OPEN FLEET;ours;ours"), Vec::new());
    let mut commander = Commander {
        rig,
        effort: Effort::default(),
    };
    while !screen.contains("The war is over.") {
        commander.give_orders(&screen);
        screen = commander.end_turn();
        turns.push(std::mem::take(&mut commander.effort));
    }
    (screen, turns)
}

#[test]
fn a_turn_takes_a_few_orders_and_its_report_fits_a_dumb_terminal() {
    let wars = std::env::var("WARS").map_or(1, |wars| wars.parse().unwrap());
    let (endings, turns): (Vec<_>, Vec<_>) = (1..=wars).map(play).unzip();
    let turns: Vec<_> = turns.into_iter().flatten().collect();
    let count = |text| {
        endings
            .iter()
            .filter(|ending| ending.contains(text))
            .count()
    };
    println!(
        "{wars} wars: FLEET won {}; {} ended on points; {} battles",
        count("FLEET has won"),
        count("on points"),
        turns.iter().map(|turn| turn.battles).sum::<usize>()
    );
    let spread = |name: &str, figure: fn(&Effort) -> usize| {
        let mut figures: Vec<_> = turns.iter().map(figure).collect();
        figures.sort();
        let [median, most] = [5, 9].map(|tenths| figures[figures.len() * tenths / 10]);
        println!("{name} in a turn: median {median}, 90th percentile {most}");
        most
    };
    assert!(spread("commands", |turn| turn.commands) <= 8);
    assert!(spread("keys", |turn| turn.keys) <= 100);
    assert!(spread("words shown", |turn| turn.words) <= 750);
    // The prompt takes the 24th.
    assert!(spread("lines of report", |turn| turn.lines) <= 23);
}
