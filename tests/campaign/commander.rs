//! What a turn of the shipped campaign asks of a player. `cargo bench --bench wars` has the guide's figures.

use bridgecrew::games::campaign;

use crate::campaign::players::{Effort, Style, play};

#[test]
fn a_turn_takes_a_few_orders_and_its_report_fits_a_dumb_terminal() {
    let style = Style::Greedy {
        margin: 150,
        is_tidy: true,
    };
    let (_, turns) = play(campaign::load(campaign::SHIPPED, 1).unwrap(), style);
    let usual_most = |figure: fn(&Effort) -> usize| {
        let mut figures: Vec<_> = turns.iter().map(figure).collect();
        figures.sort();
        figures[figures.len() * 9 / 10]
    };
    assert!(usual_most(|turn| turn.commands) <= 8);
    assert!(usual_most(|turn| turn.keys) <= 100);
    assert!(usual_most(|turn| turn.words) <= 750);
    // The prompt takes the 24th.
    let lines = usual_most(|turn| turn.lines);
    assert!(lines <= 23, "{lines}");
}
