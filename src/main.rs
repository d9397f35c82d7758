//! The `bridgecrew` program.

fn main() -> std::process::ExitCode {
    bridgecrew::cli::main()
}
