//! `bridgecrew completions` and `bridgecrew man`, from the definitions that `--help` uses.

use std::io::{self, Write};

use anyhow::Result;
use clap::Command;
use clap::builder::StyledStr;
use clap_complete::Shell;
use clap_mangen::Man;

/// The command-line definition without its hidden subcommand, which only the program itself runs.
fn public(cli: &Command) -> Command {
    let shown = cli
        .get_subcommands()
        .filter(|command| !command.is_hide_set());
    Command::new("bridgecrew")
        .version(env!("CARGO_PKG_VERSION"))
        .about(cli.get_about().cloned().unwrap_or_default())
        .long_about(cli.get_long_about().cloned().unwrap_or_default())
        .after_help(cli.get_after_help().cloned().unwrap_or_default())
        .args(cli.get_arguments().cloned())
        .subcommands(shown.cloned())
}

pub(super) fn completions(cli: &Command, shell: Shell) -> Result<()> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut public(cli), "bridgecrew", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page, with a section for each subcommand.
pub(super) fn man(cli: &Command) -> Result<()> {
    let mut cli = public(cli).disable_help_subcommand(true);
    cli.build();
    let (page, out) = (Man::new(cli.clone()), &mut io::stdout().lock());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    let examples = cli.get_after_help().cloned().unwrap_or_default();
    section("getting started", &examples, out)?;
    for command in cli.get_subcommands() {
        let help = command.clone().term_width(72).render_long_help();
        section(command.get_name(), &help, out)?;
    }
    Ok(())
}

/// A section of the man page that keeps the layout of its text.
fn section(title: &str, text: &StyledStr, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, ".SH {}\n.nf", title.to_uppercase())?;
    for line in text.to_string().lines() {
        writeln!(out, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))?;
    }
    writeln!(out, ".fi")
}
