//! Builds again when a file is added to a built-in pack, which the compiler alone would not notice.

fn main() {
    println!("cargo::rerun-if-changed=src/packs");
}
