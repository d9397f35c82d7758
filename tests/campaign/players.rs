//! Programs that play FLEET in the shipped campaign, from its reports alone.

use bridgecrew::games::campaign::State;

use super::rig::Rig;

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

/// A way to play.
#[derive(Clone, Copy, Debug)]
pub enum Style {
    /// Attacks the nearest star that it outweighs by a percent, and ignores the economy.
    Greedy {
        margin: u32,
        /// Whether it takes hurt ships home, and gathers those with nothing to attack.
        is_tidy: bool,
    },
    /// Types AUTO ALL, and then only END.
    Auto,
    /// Leaves the fighting to the staff, and scouts and runs the economy.
    Steward,
}

/// What one turn asked of the player.
#[derive(Default)]
pub struct Effort {
    pub commands: usize,
    pub keys: usize,
    pub words: usize,
    /// The height of the report that ended it.
    pub lines: usize,
}

struct Player {
    rig: Rig,
    effort: Effort,
}

impl Player {
    fn command(&mut self, line: &str) -> String {
        let (reply, effort) = (self.rig.us(line), &mut self.effort);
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

    fn attack(&mut self, status: &str, margin: u32, is_tidy: bool) {
        let waiting: Vec<_> = section(status, "Warships")
            .iter()
            .filter_map(|row| squadron(row))
            .collect();
        let mut targets = section(status, "Targets");
        for squadron in &waiting {
            let beatable = |row: &String| strength(row) * margin / 100 <= squadron.strength;
            let goal = if is_tidy && squadron.needs_a_base {
                self.nearest_base(&squadron.leader)
            } else if let Some(row) = targets.iter().position(beatable) {
                first_word(&targets.remove(row))
            } else if is_tidy {
                waiting
                    .iter()
                    .max_by_key(|other| other.strength)
                    .unwrap()
                    .place
                    .clone()
            } else {
                continue;
            };
            if goal != squadron.place {
                self.command(&format!("MOVE {}+ {goal}", squadron.leader));
            }
        }
    }

    /// Adds a scout and two freighters, keeps a cheap ship on parade at each yard, accepts any offer, and every
    /// fourth turn builds starbases and defence posts where there is money.
    fn keep_house(&mut self, turn: usize, status: &str) {
        if turn == 1 {
            for order in [
                "KEPLER LANTERN 1",
                "HEARTH LANTERN 1",
                "MARROW LANTERN 1",
                "KEPLER DRAY",
                "KEPLER DRAY",
                "HEARTH COURIER",
            ] {
                self.command(&format!("BUILD {order}"));
            }
        }
        for news in section(status, "News").iter().filter(|news| {
            news.contains("has launched") && news.ends_with("a LANTERN.") && turn < 5
        }) {
            self.command(&format!(
                "PARADE {}",
                first_word(news.split("launched ").nth(1).unwrap())
            ));
        }
        for news in section(status, "News")
            .iter()
            .filter(|news| news.starts_with("From") && news.contains("accepts"))
        {
            self.command(&format!("ALLY {}", first_word(&news[5..])));
        }
        if !turn.is_multiple_of(4) {
            return;
        }
        for row in self.command("COLONIES").lines().skip(1) {
            let figures: Vec<u32> = row
                .split_whitespace()
                .filter_map(|word| word.parse().ok())
                .collect();
            let [
                clans,
                _,
                _,
                _,
                posts,
                _,
                duranium,
                tritanium,
                molybdenum,
                supplies,
                money,
            ] = figures[..]
            else {
                continue;
            };
            let (name, has_base, means) = (first_word(row), row.contains(" BA "), supplies + money);
            if !has_base
                && duranium >= 120
                && tritanium >= 402
                && molybdenum >= 340
                && means >= 1500
            {
                self.command(&format!("BUILD {name} STARBASE"));
            } else if !has_base && means >= 300 && posts + 10 < clans.min(50 + clans.isqrt()) {
                self.command(&format!("BUILD {name} DEFENCES ALL"));
            }
        }
    }

    /// Ends the turn, leaves its battles to the captains, and gives the report that follows.
    fn end_turn(&mut self) -> String {
        let mut screen = self.command("END");
        while screen.contains("FIGHT it on the bridge") {
            screen = self.command("SETTLE");
        }
        let report = screen
            .lines()
            .skip_while(|line| !line.starts_with("FLEET, turn"));
        self.effort.lines = report.count();
        screen
    }
}

/// Plays a whole war, and gives the host as it ended and what each turn took.
pub fn play(state: State, style: Style) -> (Rig, Vec<Effort>) {
    let mut rig = Rig::hosting(state);
    let (mut screen, mut turns) = (rig.us("OPEN FLEET;ours;ours"), Vec::new());
    let mut player = Player {
        rig,
        effort: Effort::default(),
    };
    if !matches!(style, Style::Greedy { .. }) {
        player.command("AUTO ALL");
    }
    while !screen.contains("The war is over.") {
        match style {
            Style::Greedy { margin, is_tidy } => player.attack(&screen, margin, is_tidy),
            Style::Auto => {}
            Style::Steward => player.keep_house(turns.len() + 1, &screen),
        }
        screen = player.end_turn();
        assert!(!screen.contains("met a fault"), "{screen}");
        turns.push(std::mem::take(&mut player.effort));
    }
    (player.rig, turns)
}
