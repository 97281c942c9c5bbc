//! A planted fault, and a source that holds all its faults at once, each behind a switch.

use anyhow::{bail, ensure};

/// An expression of the core crate, and a wrong one to stand in its place.
pub(super) struct Fault<'a> {
    pub(super) description: &'a str,
    /// A path inside the crate's `src`.
    pub(super) file: &'a str,
    right: &'a str,
    wrong: &'a str,
}

/// Goes at the end of the crate's root. The variable `FAULT` switches one on, by its number.
pub(super) const SWITCH: &str = r#"
#[inline(always)]
fn is_on(number: usize) -> bool {
    static CHOSEN: std::sync::LazyLock<Option<usize>> =
        std::sync::LazyLock::new(|| std::env::var("FAULT").ok()?.parse().ok());
    *CHOSEN == Some(number)
}
"#;

/// The faults in a list, whose format the first lines of xtask/mutants/planted.txt give.
pub(super) fn parse(list: &str) -> anyhow::Result<Vec<Fault<'_>>> {
    let lines: Vec<_> =
        list.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#')).collect();
    let mut faults = Vec::new();
    for entry in lines.chunks(3) {
        if let [heading, right, wrong] = entry
            && let Some((file, description)) = heading.split_once(": ")
            && let (Some(right), Some(wrong)) = (right.strip_prefix("- "), wrong.strip_prefix("+ "))
        {
            faults.push(Fault { description, file, right, wrong });
        } else {
            bail!("expected `FILE: what is wrong`, `- RIGHT` and `+ WRONG`, at `{}`", entry[0]);
        }
    }
    Ok(faults)
}

/// `source` with those of `faults` that belong to `file`. One may lie inside another.
pub(super) fn plant(file: &str, source: &str, faults: &[Fault<'_>]) -> anyhow::Result<String> {
    let mut insertions = Vec::new();
    for (number, fault) in faults.iter().enumerate().filter(|(_, fault)| fault.file == file) {
        let Fault { right, wrong, .. } = fault;
        let starts: Vec<_> = source.match_indices(right).map(|(start, _)| start).collect();
        ensure!(starts.len() == 1, "{file} must hold `{right}` once, not {} times", starts.len());
        let opening = format!("(if crate::is_on({number}) {{ {wrong} }} else {{ ");
        insertions.push((starts[0], right.len(), opening));
        insertions.push((starts[0] + right.len(), 0, " })".to_owned()));
    }
    // From the end, so that the offsets hold. At one offset, the longest expression ends up outermost.
    insertions.sort_by_key(|&(offset, length, _)| (usize::MAX - offset, length));
    let mut planted = source.to_owned();
    insertions.iter().for_each(|(offset, _, text)| planted.insert_str(*offset, text));
    Ok(planted)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_fault_may_lie_inside_another() {
        let faults =
            parse("# A list.\na.rs: outer\n- x + 1\n+ 7\n\na.rs: inner\n- x\n+ y\n").unwrap();
        assert_eq!(
            plant("a.rs", "f(x + 1)", &faults).unwrap(),
            "f((if crate::is_on(0) { 7 } else { (if crate::is_on(1) { y } else { x }) + 1 }))"
        );
        assert!(plant("a.rs", "f(x + 1, x)", &faults).is_err());
    }

    #[test]
    fn every_planted_fault_still_fits_the_solver() {
        let root = crate::workspace_root();
        let list = std::fs::read_to_string(root.join(super::super::PLANTED)).unwrap();
        let faults = parse(&list).unwrap();
        assert!(!faults.is_empty());
        for Fault { file, .. } in &faults {
            let path = root.join(super::super::CORE).join("src").join(file);
            plant(file, &std::fs::read_to_string(path).unwrap(), &faults).unwrap();
        }
    }
}
