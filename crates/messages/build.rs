//! Joins each language's files into one text, so that a new file needs no listing.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    for language in fs::read_dir("locales")? {
        let language = language?;
        let mut joined = String::new();
        for file in fs::read_dir(language.path())? {
            let path = file?.path();
            if path.extension().is_some_and(|end| end == "ftl") {
                joined += &(fs::read_to_string(path)? + "\n");
            }
        }
        fs::write(Path::new(&out).join(language.file_name()), joined)?;
    }
    Ok(())
}
