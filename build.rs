//! The built-in base, the schemas and the starter templates are embedded, so a change to them must rebuild the crate.

fn main() {
    println!("cargo::rerun-if-changed=base");
    println!("cargo::rerun-if-changed=schemas");
    println!("cargo::rerun-if-changed=templates");
}
