//! A tournament's rules: who meets whom, and who is champion. Everything follows from the matches played so far.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::cells;
use crate::common::document::{Document, Table, left, right};
use crate::contract::scene::Bracket;

/// How often a knock-out tie is played before damage decides it.
const MOST_DRAWS: usize = 3;

/// How sides are matched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// Everyone flies in every match.
    FreeForAll,
    /// Each side meets each other once.
    RoundRobin,
    /// The loser of each match is out.
    #[default]
    KnockOut,
}

/// A tournament, as its results file holds it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    /// What the organiser calls it.
    pub name: String,
    /// How sides are matched.
    pub format: Format,
    /// Whether ships named `Team/Ship` fly together.
    pub teams: bool,
    /// How many matches a free-for-all has.
    pub matches: u32,
    /// The most rounds in a match.
    pub rounds: u32,
    /// The random seed, as text, since TOML's numbers stop short of the largest.
    pub seed: String,
    /// The built-in opponents.
    pub bots: Vec<String>,
    /// The winner, once there is one.
    pub champion: Option<String>,
    /// The sides in the order of the draw. There are none until entries close.
    #[serde(default, rename = "side")]
    pub sides: Vec<Side>,
    /// The matches so far.
    #[serde(default, rename = "match")]
    pub played: Vec<Played>,
}

/// One entrant, or a team.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Side {
    /// Its name.
    pub name: String,
    /// The names of its ships.
    pub ships: Vec<String>,
}

/// The result of one match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    /// Who was to fly.
    pub sides: Vec<String>,
    /// The damage that each did to the others.
    pub damage: Vec<u32>,
    /// The side that won, unless it was drawn.
    pub winner: Option<String>,
}

/// A side's line in a league table.
struct Line<'a> {
    name: &'a str,
    played: usize,
    won: usize,
    points: usize,
    damage: u64,
}

impl Played {
    fn damage_by(&self, side: &str) -> Option<u64> {
        let place = self.sides.iter().position(|name| name == side)?;
        Some(self.damage.get(place).copied().unwrap_or(0).into())
    }
}

impl Tournament {
    pub(super) fn has_begun(&self) -> bool {
        !self.sides.is_empty()
    }

    /// The name of the side that a ship of this name would enter for.
    pub(super) fn team_of<'a>(&self, ship: &'a str) -> &'a str {
        ship.split_once('/')
            .filter(|(team, _)| self.teams && !team.trim().is_empty())
            .map_or(ship, |(team, _)| team.trim())
    }

    /// The side that a ship was entered for.
    pub(super) fn side_of(&self, ship: &str) -> Option<&Side> {
        self.sides.iter().find(|side| {
            side.ships
                .iter()
                .any(|name| name.eq_ignore_ascii_case(ship))
        })
    }

    /// The sides of the next match, or none if there is a champion.
    pub(super) fn fixture(&self) -> Vec<&str> {
        let names: Vec<_> = self.sides.iter().map(|side| side.name.as_str()).collect();
        match self.format {
            Format::FreeForAll if self.played.len() < self.matches as usize => names,
            Format::FreeForAll => Vec::new(),
            Format::RoundRobin => {
                // Neighbours meet first, so that everyone plays early.
                let mut pairs = (1..names.len())
                    .flat_map(|gap| (0..names.len() - gap).map(move |first| (first, first + gap)));
                pairs
                    .nth(self.played.len())
                    .map(|(a, b)| vec![names[a], names[b]])
                    .unwrap_or_default()
            }
            Format::KnockOut => {
                let columns = self.columns();
                let ties = columns
                    .windows(2)
                    .flat_map(|pair| pair[0].chunks(2).zip(&pair[1]));
                let mut open = ties
                    .filter(|(_, winner)| winner.is_none())
                    .map(|(tie, _)| Vec::from_iter(tie.iter().flatten().copied()));
                open.find(|tie| tie.len() == 2).unwrap_or_default()
            }
        }
    }

    pub(super) fn add(&mut self, played: Played) {
        self.played.push(played);
        self.champion = self
            .fixture()
            .is_empty()
            .then(|| self.leader().map(str::to_owned))
            .flatten();
    }

    fn leader(&self) -> Option<&str> {
        match self.format {
            Format::KnockOut => *self.columns().last()?.first()?,
            Format::FreeForAll | Format::RoundRobin => self.league().first().map(|line| line.name),
        }
    }

    /// A knock-out's bracket, from the draw to the champion. `None` is a bye in the first column, and an undecided tie after it.
    fn columns(&self) -> Vec<Vec<Option<&str>>> {
        let (mut names, ties) = (
            self.sides.iter().map(|side| side.name.as_str()),
            self.sides.len().next_power_of_two() / 2,
        );
        let byes = (2 * ties).saturating_sub(self.sides.len());
        let draw =
            (0..ties).flat_map(|tie| [names.next(), (tie >= byes).then(|| names.next()).flatten()]);
        let mut columns = vec![Vec::from_iter(draw)];
        while let Some(column) = columns.last().filter(|column| column.len() > 1) {
            let winner = |tie: &[_]| match *tie {
                [Some(a), Some(b)] => self.winner_of(a, b),
                [alone, None] if columns.len() == 1 => alone,
                _ => None,
            };
            columns.push(column.chunks(2).map(winner).collect());
        }
        columns
    }

    fn winner_of<'a>(&self, a: &'a str, b: &'a str) -> Option<&'a str> {
        let met: Vec<_> = self
            .played
            .iter()
            .filter(|played| played.sides == [a, b])
            .collect();
        let damage = |side: &str| {
            met.iter()
                .filter_map(|played| played.damage_by(side))
                .sum::<u64>()
        };
        let outright = [a, b].into_iter().find(|side| {
            met.iter()
                .any(|played| played.winner.as_deref() == Some(side))
        });
        outright.or((met.len() >= MOST_DRAWS).then(|| if damage(b) > damage(a) { b } else { a }))
    }

    /// Two points for a win and one for a draw. Damage, and then the draw, parts those who are level.
    fn league(&self) -> Vec<Line<'_>> {
        let line = |side: &'_ Side| {
            let own: Vec<_> = self
                .played
                .iter()
                .filter(|played| played.sides.contains(&side.name))
                .collect();
            let count = |winner: Option<&String>| {
                own.iter()
                    .filter(|played| played.winner.as_ref() == winner)
                    .count()
            };
            (
                own.len(),
                count(Some(&side.name)),
                count(None),
                own.iter()
                    .filter_map(|played| played.damage_by(&side.name))
                    .sum(),
            )
        };
        let mut lines = Vec::from_iter(self.sides.iter().map(|side| {
            let (played, won, drawn, damage) = line(side);
            Line {
                name: &side.name,
                played,
                won,
                points: 2 * won + drawn,
                damage,
            }
        }));
        lines.sort_by_key(|line| Reverse((line.points, line.damage)));
        lines
    }

    fn title(&self) -> String {
        let format = match self.format {
            Format::FreeForAll => "free-for-all",
            Format::RoundRobin => "round robin",
            Format::KnockOut => "knock-out",
        };
        format!("{}: {format}", self.name.to_uppercase())
    }

    /// The table and the champion, for a terminal.
    pub(super) fn report(&self) -> Document {
        let mut lines = self.league();
        if self.format == Format::KnockOut {
            let columns = self.columns();
            lines.sort_by_key(|line| {
                Reverse(
                    columns
                        .iter()
                        .rposition(|column| column.contains(&Some(line.name))),
                )
            });
        }
        let rows = lines
            .iter()
            .map(|line| cells![line.name, line.played, line.won, line.points, line.damage]);
        let table = Table::new(
            &[
                left("SIDE", 16),
                right("PLAYED", 6),
                right("WON", 3),
                right("POINTS", 6),
                right("DAMAGE", 6),
            ],
            rows,
        );
        Document::from(self.title())
            + table
            + self
                .champion
                .as_ref()
                .map(|name| format!("The champion is {name}."))
    }

    /// The same for the projector, with a line of news.
    pub(super) fn bracket(&self, news: String) -> Bracket {
        let (mut columns, mut league) = (Vec::new(), Vec::new());
        if self.format == Format::KnockOut {
            let names = |column: Vec<Option<&str>>| {
                column
                    .into_iter()
                    .map(|name| name.map(str::to_owned))
                    .collect()
            };
            columns.extend(self.columns().into_iter().map(names));
        } else {
            league.extend(self.league().into_iter().map(|line| {
                let figures = [line.played, line.won, line.points];
                (line.name.to_owned(), figures.map(|it| it as u32))
            }));
        }
        Bracket {
            title: self.title(),
            columns,
            league,
            champion: self.champion.clone(),
            news,
        }
    }
}
