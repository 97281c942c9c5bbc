//! `bind WASM FOLDER`: wasm-bindgen in the version of Cargo.lock, so that nobody has to install it.

fn main() -> anyhow::Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, folder] = &arguments[..] else { anyhow::bail!("usage: bind WASM FOLDER") };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(wasm).out_name("judge").web(true)?.typescript(true).generate(folder)
}
