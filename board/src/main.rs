//! The board's program.

fn main() -> std::process::ExitCode {
    doomsweep_board::cli::main()
}
