fn main() -> std::process::ExitCode {
    overladen::cli::run()
}
