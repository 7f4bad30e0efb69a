//! The `glyphfall` program.

#![cfg_attr(feature = "no-console", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    glyphfall::main()
}
