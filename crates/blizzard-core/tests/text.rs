//! Reading and writing a case's text.

use blizzard_core::{Board, Case, Direction, Spell, decode};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const CLEAN: &str = "3 2\n0 0 0\n3 0 3\n3 1 3\n2 1\n4 1\n";

fn clean_case() -> Case {
    let spells = vec![Spell::new(Direction::Down, 1), Spell::new(Direction::Right, 1)];
    Case::new(Board::from_line(3, &[3, 3, 1, 3, 3]).unwrap(), spells).unwrap()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn clean_text_is_what_is_written_and_what_is_official() {
    assert_eq!(clean_case().to_string(), CLEAN);
    assert_eq!(Case::parse_official(CLEAN.as_bytes()), Ok(clean_case()));
}

#[test]
fn files_as_people_save_them_are_read_but_are_not_official() {
    let marked = format!("\u{FEFF}{CLEAN}");
    let files: [(Vec<u8>, &str); 15] = [
        (
            CLEAN.replace('\n', "\r\n").into(),
            "line 1, column 4: expected a line feed (LF), found a carriage return (CR)",
        ),
        (CLEAN.replace('\n', "\r").into(), "found a carriage return"),
        (CLEAN.replace(' ', "\t").into(), "line 1, column 2: expected a space, found a tab"),
        (CLEAN.replace(' ', "\u{2005}").into(), "found U+2005"),
        (CLEAN.replace(' ', "\u{200B} ").into(), "found U+200B"),
        (CLEAN.replace('\n', "\n\n").into(), "line 2, column 1: expected the digit 0"),
        (CLEAN.replace('\n', " ").into(), "found a space"),
        (CLEAN.replace(' ', "\n").into(), "expected a space"),
        (CLEAN.trim_end().into(), "line 6, column 4: expected a line feed (LF), found the end"),
        (format!("{CLEAN}\n").into(), "line 7, column 1: expected the end of the file"),
        (format!("0{CLEAN}").into(), "expected the digit 3, found the digit 0"),
        (marked.clone().into(), "found a byte-order mark"),
        (utf16(&marked, u16::to_le_bytes), "found UTF-16"),
        (utf16(&marked, u16::to_be_bytes), "found UTF-16"),
        // CP949's wide space.
        ([b"3\xA1\xA1", &CLEAN.as_bytes()[2..]].concat(), "found CP949"),
    ];
    for (bytes, complaint) in files {
        assert_eq!(decode(&bytes).parse(), Ok(clean_case()), "{bytes:?}");
        let error = Case::parse_official(&bytes).unwrap_err().to_string();
        assert!(error.contains(complaint), "{error}");
    }
}

#[test]
fn meaningless_text_is_refused_at_its_place() {
    for (text, line, column, cause) in [
        ("", 1, 1, "the input is empty"),
        ("3", 1, 2, "ends inside the header"),
        ("4 1", 1, 1, "N is 4, but must be odd"),
        ("1 1", 1, 1, "N is 1, but must be from 3 to 2001"),
        ("2003 1", 1, 1, "N is 2003, but must be from 3 to 2001"),
        ("3 1000001", 1, 3, "M is 1000001, but must be at most 1000000"),
        ("3 9999999999999999999999999999", 1, 3, "999999999999999999999999… is far too large"),
        ("3 -1", 1, 3, "found \"-1\""),
        ("3 \u{1b}[2J", 1, 3, "found \"\\u{1b}[2J\""),
        ("3 \u{FFFD}", 1, 3, "neither UTF-8 nor UTF-16"),
        ("3 1\r\n0 0 0\r\n0 1 0\r\n0 0 0\r\n1 1", 3, 3, "a marble is on the shark"),
        ("3 1\n3 0 3\n3 1 3\n2 1\n", 4, 4, "the input ends inside row 3 of 3"),
        ("3 2\n3 0 3\n3 1 3\n2 1\n2 1\n", 4, 4, "row 3 of 3 is too short"),
        ("3\0 \x001\0", 1, 1, "not text, or is UTF-16 with no byte-order mark"),
        ("\x003\0 \x001", 1, 1, "not text, or is UTF-16 with no byte-order mark"),
        ("3 1\r0 0 4\r0 0 0\r0 0 0\r1 1", 2, 5, "colour 4 does not exist"),
        ("3 1\n0 0 256\n0 0 0\n0 0 0\n1 1", 2, 5, "colour 256 does not exist"),
        ("3 1\n0,0,0\n0,0,0\n0,0,0\n1 1", 2, 1, "in row 1 of 3, found \"0,0,0\""),
        (
            "3 1\n0 0\n0 0 0 0\n0 0 0\n1 1",
            2,
            4,
            "row 1 of 3 is too short: expected 3 numbers, found 2",
        ),
        (
            "3 1\n0 0 0 0\n0 0\n0 0 0\n1 1",
            2,
            7,
            "row 1 of 3 is too long: expected 3 numbers, found 4",
        ),
        ("3 1 0 0 0 0\n0 0 0 0 0 1 1", 1, 12, "row 2 of 3 is too short"),
        ("3 1\n0 0 0\n0 0 0\n0 0 0\n5 1", 5, 1, "d is 5"),
        ("3 1\n0 0 0\n0 0 0\n0 0 0\n0 1", 5, 1, "d is 0"),
        ("3 1\n0 0 0\n0 0 0\n0 0 0\n1 2", 5, 3, "s is 2, but must be from 1 to 1 when N is 3"),
        ("3 1\n0 0 0\n0 0 0\n0 0 0\n1 0", 5, 3, "s is 0"),
        ("3 2\n0 0 0\n0 0 0\n0 0 0\n1\n1 1 1", 5, 2, "spell 1 of 2 is too short"),
        ("3 1\n0 0 0\n0 0 0\n0 0 0\n1\n", 5, 2, "the input ends inside spell 1 of 1"),
        ("3 2\n0 0 0\n0 0 0\n0 0 0\n1 1\n", 5, 4, "ends before spell 2 of 2"),
        ("3 1\n0 0 0\n0 0 0\n0 0 0\n1 1\n1 1", 6, 1, "too many numbers: M is 1"),
    ] {
        let error = text.parse::<Case>().unwrap_err();
        assert_eq!((error.line(), error.column()), (line, column), "{error}");
        assert!(error.reason().to_string().contains(cause), "{error}");
    }
}

#[test]
fn an_offset_counts_bytes_and_a_column_characters() {
    let error = "3\u{3000}x".parse::<Case>().unwrap_err();
    assert_eq!((error.offset(), error.column()), (4, 3));
}

#[test]
fn unofficial_cases_are_pointed_at() {
    let text = |size, line: &[u8], spells| {
        let spells = vec![Spell::new(Direction::Up, 1); spells];
        Case::new(Board::from_line(size, line).unwrap(), spells).unwrap().to_string()
    };
    for (text, complaint) in [
        (text(51, &[], 1), "line 1, column 1: N is 51"),
        (text(3, &[], 0), "line 1, column 3: M is 0"),
        (text(3, &[], 101), "line 1, column 3: M is 101"),
        (text(3, &[1, 2, 0, 1], 1), "line 4, column 3: cell 3 is empty"),
        (text(3, &[1, 1, 1, 2, 2, 2, 2], 1), "line 4, column 5: a group of 4 starts at cell 4"),
    ] {
        let error = Case::parse_official(text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(complaint), "{error}");
    }
    assert!(Case::parse_official(text(49, &[1, 1, 1], 100).as_bytes()).is_ok());
}

fn any_case() -> impl Strategy<Value = Case> {
    (1..=12usize).prop_flat_map(|radius| {
        let size = 2 * radius + 1;
        let spell = (select(&Direction::ALL[..]), 1..=radius).prop_map(|(d, s)| Spell::new(d, s));
        (vec(0..=3u8, 0..size * size), vec(spell, 0..12)).prop_map(move |(line, spells)| {
            Case::new(Board::from_line(size, &line).unwrap(), spells).unwrap()
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(21611), ..ProptestConfig::default() })]

    #[test]
    fn white_space_does_not_change_a_case(
        case in any_case(),
        space in select(&[" ", "\t", "  ", "\u{A0}", "\u{3000}"][..]),
        newline in select(&["\n", "\r\n", "\r", " \n\n", " "][..]),
    ) {
        let text = case.to_string().replace(' ', space).replace('\n', newline);
        prop_assert_eq!(text.parse(), Ok(case));
    }

    #[test]
    fn a_damaged_file_is_official_only_if_it_is_exact(
        case in any_case(),
        place: prop::sample::Index,
        byte: u8,
    ) {
        let mut bytes = case.to_string().into_bytes();
        *place.get_mut(&mut bytes) = byte;
        match Case::parse_official(&bytes) {
            Ok(read) => prop_assert_eq!(read.to_string().into_bytes(), bytes),
            Err(error) => prop_assert!(decode(&bytes).is_char_boundary(error.offset())),
        }
    }
}
