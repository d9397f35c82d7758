//! Reads a script into steps.

use anyhow::{Context, Result, bail, ensure};

use crate::common::text;
use crate::contract::SeatId;

const MAX_PORT: u16 = 99;

/// The longest single wait: more than three weeks of play.
const MAX_WAIT: u32 = 1_000_000;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Step {
    Type(SeatId, String),
    /// Turns pass.
    Wait(u32),
}

/// Parses the whole script, so that a bad line is reported before anything runs.
pub(super) fn parse(script: &str) -> Result<Vec<Step>> {
    let lines = (1..).zip(script.lines().flat_map(|line| line.split('\r')));
    lines
        .map(|(number, line)| (number, text::printable(line).trim().to_owned()))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
        .map(|(number, line)| {
            parse_step(&line).with_context(|| format!("line {number} of the script, `{line:.60}`"))
        })
        .collect()
}

fn parse_step(line: &str) -> Result<Step> {
    let bare = line.split('#').next().unwrap_or_default();
    let mut words = bare.split_whitespace();
    if words.next().is_some_and(|w| w.eq_ignore_ascii_case("wait")) {
        return match (words.next().map(str::parse), words.next()) {
            (Some(Ok(turns @ 0..=MAX_WAIT)), None) => Ok(Step::Wait(turns)),
            _ => bail!("wait takes a number of turns, at most {MAX_WAIT}"),
        };
    }
    let forms = "a step is `0: COMMAND`, `GM: COMMAND`, `wait 5` or `# comment`";
    let (seat, typed) = line.split_once(':').context(forms)?;
    let seat = if seat.trim().eq_ignore_ascii_case("GM") {
        SeatId::CONSOLE
    } else {
        let port = seat.trim().parse().ok().context(forms)?;
        ensure!(port <= MAX_PORT, "ports are numbered 0 to {MAX_PORT}");
        SeatId::Port(port)
    };
    Ok(Step::Type(seat, typed.trim().to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spacing_and_line_ends_do_not_matter() {
        let steps = parse("# hi\r\n\r\n 2 :send F1 a:b #1\r\nWAIT\t3 # pause\rgm: FREEZE").unwrap();
        let expected = [
            Step::Type(SeatId::Port(2), "send F1 a:b #1".to_owned()),
            Step::Wait(3),
            Step::Type(SeatId::CONSOLE, "FREEZE".to_owned()),
        ];
        assert_eq!(steps, expected);
    }

    #[test]
    fn a_bad_step_is_named_by_its_line() {
        for bad in ["COURSE 900", "wait", "wait -1", "helm: WHO", "100: WHO"] {
            let error = parse(&format!("0: WHO\n\n{bad}")).unwrap_err();
            assert!(error.to_string().starts_with("line 3 "), "{error}");
        }
    }
}
