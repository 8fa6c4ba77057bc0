//! The `mancala` program.

fn main() -> std::process::ExitCode {
    mancala::run()
}
