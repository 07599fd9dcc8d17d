//! The `townstead` command.

fn main() -> std::process::ExitCode {
    townstead::cli::main()
}
