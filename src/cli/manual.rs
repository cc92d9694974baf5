//! Shell completions and the man page, from the same definitions as `--help`.

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Cli;
use super::output::{Outcome, Output};

/// Print completions for a shell
#[derive(Debug, Args)]
#[command(
    after_help = "Example:\n  overladen completions bash > ~/.local/share/bash-completion/completions/overladen"
)]
pub struct Completions {
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub fn run(self, out: &mut Output) -> Outcome {
        let mut script = Vec::new();
        clap_complete::generate(
            self.shell,
            &mut Cli::command(),
            env!("CARGO_PKG_NAME"),
            &mut script,
        );
        out.line(String::from_utf8_lossy(&script).trim_end())
    }
}

/// One page, with a section for each command's own options.
pub fn man_page(out: &mut Output) -> Outcome {
    let (mut page, cli) = (Vec::new(), Cli::command().disable_help_subcommand(true));
    let whole = clap_mangen::Man::new(cli.clone());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned();
    // A command's options may name those of every command, which it has only once the whole is built.
    let mut cli = cli.disable_help_flag(true);
    cli.build();
    for command in cli.get_subcommands() {
        let own =
            command.clone().mut_args(|arg| if arg.is_global_set() { arg.hide(true) } else { arg });
        let (section, mut text) = (clap_mangen::Man::new(own), Vec::new());
        section.render_description_section(&mut text)?;
        section.render_options_section(&mut text)?;
        let text = String::from_utf8_lossy(&text);
        let body = text
            .lines()
            .skip_while(|line| !line.starts_with(".SH"))
            .filter(|line| !line.starts_with(".SH"));
        page += &format!(
            ".SH \"overladen {}\"\n{}\n",
            command.get_name(),
            body.collect::<Vec<_>>().join("\n")
        );
    }
    out.line(format!(
        "{page}.SH EXAMPLES\n.nf\n{}\n.fi",
        super::EXAMPLES.trim_start_matches("Examples:\n")
    ))
}
