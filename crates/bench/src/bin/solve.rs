//! The solver as a submission, to be timed as a whole process.

use std::error::Error;
use std::io;

fn main() -> Result<(), Box<dyn Error>> {
    let case = io::read_to_string(io::stdin())?.parse()?;
    println!("{}", blizzard_core::solve(&case).score());
    Ok(())
}
