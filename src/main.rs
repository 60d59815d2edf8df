//! The `doomsweep` program. Everything that it does is in the library.

fn main() -> std::process::ExitCode {
    doomsweep::unsupported::main()
}
