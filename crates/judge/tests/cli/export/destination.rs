//! The same bytes every time, whole or not at all, and never at the cost of the user's files.

use std::fs;
use std::io::{Cursor, Write};

use super::{FORMATS, Tree, export, exported};
use crate::support::Folder;

const FORCE: &[&str] = &["--force"];

/// Checks that a forced `plain` export to `out` is refused, and changes nothing anywhere.
#[track_caller]
fn assert_harmlessly_refused(folder: &Folder, out: &str, cause: &str) {
    let before = Tree::at(folder, "");
    export(folder, "plain", out, FORCE).assert_refused(cause);
    assert!(Tree::at(folder, "") == before);
}

#[test]
fn the_same_arguments_give_the_same_bytes() {
    for format in FORMATS {
        let [first, second] = [Folder::new(), Folder::new()].map(|folder| {
            exported(&folder, format, "blizzard", &[]);
            exported(&folder, format, "blizzard.zip", &[]);
            Tree::at(&folder, "")
        });
        assert!(first == second, "{format}");
    }
}

#[test]
fn archives_do_not_record_the_time() {
    let folder = Folder::new();
    exported(&folder, "plain", "tests.ZIP", &[]);
    let archive = zip::ZipArchive::new(fs::File::open(folder.path("tests.ZIP")).unwrap());
    assert_eq!(archive.unwrap().by_index(0).unwrap().last_modified().unwrap().year(), 1980);
}

#[test]
fn nothing_is_replaced_without_force() {
    let folder = Folder::new();
    for out in ["new/deep/tests", "tests.zip"] {
        let first = exported(&folder, "plain", out, &[]);
        export(&folder, "dmoj", out, &[]).assert_refused("pass --force");
        assert!(Tree::at(&folder, out) == first);
    }
}

#[test]
fn force_leaves_no_trace_of_the_earlier_export() {
    let (reused, fresh) = (Folder::new(), Folder::new());
    fs::create_dir(reused.path("out")).unwrap();
    exported(&reused, "icpc", "out", &["--force", "--public"]);
    for out in ["out", "out.zip"] {
        exported(&reused, "icpc", out, FORCE);
        exported(&reused, "icpc-legacy", out, FORCE);
        exported(&reused, "plain", out, FORCE);
        exported(&fresh, "plain", out, &[]);
    }
    assert!(Tree::at(&reused, "") == Tree::at(&fresh, ""));
    assert!(!reused.path("out/data").exists());
}

#[test]
fn force_keeps_the_users_files_in_another_format() {
    let folder = Folder::new();
    exported(&folder, "icpc", "out", &[]);
    folder.write("out/notes.txt", "mine").write("out/data/secret/.hidden", "mine");
    fs::create_dir(folder.path("out/empty")).unwrap();

    insta::assert_snapshot!(export(&folder, "icpc-legacy", "out", FORCE));
    // A second export must not take what the first one kept for its own.
    let tree = exported(&folder, "plain", "out", FORCE);
    assert_eq!([tree.text("notes.txt"), tree.text("data/secret/.hidden")], ["mine"; 2]);
    assert!(folder.path("out/empty").is_dir());
}

#[test]
fn force_refuses_what_no_export_wrote() {
    let folder = Folder::new();
    folder.write("thesis/draft.txt", "mine").write("file", "mine");
    assert_harmlessly_refused(&folder, "thesis", "holds files that `judge export` did not write");
    assert_harmlessly_refused(&folder, "file/", "is not a folder");
    assert_harmlessly_refused(&folder, "file/below", "cannot write file/below");
    assert_harmlessly_refused(&folder, ".", "name a new folder");

    exported(&folder, "plain", "out.zip", &[]);
    let file = fs::File::options().read(true).write(true).open(folder.path("out.zip")).unwrap();
    let mut archive = zip::ZipWriter::new_append(file).unwrap();
    archive.start_file("notes.txt", zip::write::SimpleFileOptions::default()).unwrap();
    archive.write_all(b"mine").unwrap();
    archive.finish().unwrap();
    assert_harmlessly_refused(&folder, "out.zip", "holds data that `judge export` did not write");
}

#[test]
fn force_refuses_an_edited_or_unreadable_archive() {
    let folder = Folder::new();
    exported(&folder, "plain", "out.zip", &[]);
    let whole = fs::read(folder.path("out.zip")).unwrap();
    let mut original = zip::ZipArchive::new(Cursor::new(&whole)).unwrap();
    let mut edited = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..original.len() {
        let name = String::from_utf8(original.by_index(index).unwrap().name_raw().into()).unwrap();
        edited.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        edited.write_all(b"edited").unwrap();
    }
    edited.set_raw_comment(original.comment().into()).unwrap();
    for content in [edited.finish().unwrap().into_inner(), whole[..whole.len() / 2].to_vec()] {
        fs::write(folder.path("out.zip"), content).unwrap();
        let before = fs::read(folder.path("out.zip")).unwrap();
        export(&folder, "plain", "out.zip", FORCE).assert_refused("did not write");
        assert_eq!(fs::read(folder.path("out.zip")).unwrap(), before);
    }
}

#[test]
fn a_users_file_in_the_way_stops_the_export_with_nothing_changed() {
    let folder = Folder::new();
    exported(&folder, "dmoj", "out", &[]);
    let name = format!("{}.in", blizzard_gen::suite::builtin()[0].name());
    folder.write(&format!("out/{name}"), "mine");
    assert_harmlessly_refused(&folder, "out", &format!("your own {name} is in the way"));
}

#[test]
fn the_folder_in_which_the_user_works_is_not_replaced() {
    let folder = Folder::new();
    exported(&folder, "plain", "out", &[]);
    let mut inside = folder.command(&["export", "--format", "plain", "--out", "../out", "--force"]);
    let output = inside.current_dir(folder.path("out")).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("run the export from outside it"));
}

#[test]
fn a_tampered_marker_deletes_nothing() {
    let folder = Folder::new();
    let tree = exported(&folder, "plain", "out", &[]);
    let marker = tree.text(".judge-export");
    let (fingerprint, path) = marker.lines().last().unwrap().split_once(' ').unwrap();
    // This one even has the content that the marker vouches for.
    folder.write("outside.txt", tree.text(path));
    folder.write("out/notes.txt", "mine").write("out/drafts/one.txt", "mine");
    let absolute = folder.path("outside.txt").display().to_string();
    let claims = ["../outside.txt", &absolute, "notes.txt", "drafts", "", "."];
    let lines = claims.map(|claim| format!("{fingerprint} {claim}\n")).concat();
    folder.write("out/.judge-export", format!("{marker}{lines}"));

    let after = exported(&folder, "plain", "out", FORCE);
    assert_eq!([after.text("notes.txt"), after.text("drafts/one.txt")], ["mine"; 2]);
    assert_eq!(folder.read("outside.txt"), tree.text(path));

    folder.write("out/.judge-export", b"\xFF");
    assert_harmlessly_refused(&folder, "out", "did not write");
}

#[cfg(unix)]
#[test]
fn links_inside_an_export_are_kept_and_never_followed() {
    use std::os::unix::fs::symlink;

    let folder = Folder::new();
    exported(&folder, "icpc", "out", &[]);
    fs::rename(folder.path("out/data"), folder.path("elsewhere")).unwrap();
    symlink("../elsewhere", folder.path("out/data")).unwrap();
    let elsewhere = Tree::at(&folder, "elsewhere");

    let flags = ["--force", "--public"];
    export(&folder, "icpc-legacy", "out", &flags).assert_refused("your own data is in the way");
    exported(&folder, "plain", "out", &flags);
    assert!(folder.path("out/data").is_symlink() && Tree::at(&folder, "elsewhere") == elsewhere);
}

#[cfg(unix)]
#[test]
fn a_link_to_an_export_and_its_permissions_outlast_force() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new();
    exported(&folder, "plain", "private", &[]);
    fs::set_permissions(folder.path("private"), fs::Permissions::from_mode(0o700)).unwrap();
    fs::set_permissions(
        folder.path("private/04-empty-board.in"),
        fs::Permissions::from_mode(0o600),
    )
    .unwrap();
    let file = &folder.path("private/04-empty-board.in");
    exported(&folder, "plain", "private", FORCE);
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    symlink("private", folder.path("link")).unwrap();
    exported(&folder, "dmoj", "link/", FORCE);
    assert!(folder.path("link").is_symlink() && folder.path("private/init.yml").is_file());
    assert_eq!(folder.path("private").metadata().unwrap().permissions().mode() & 0o777, 0o700);

    exported(&folder, "plain", "private.zip", &[]);
    fs::set_permissions(folder.path("private.zip"), fs::Permissions::from_mode(0o600)).unwrap();
    exported(&folder, "dmoj", "private.zip", FORCE);
    assert_eq!(folder.path("private.zip").metadata().unwrap().permissions().mode() & 0o777, 0o600);

    symlink("nowhere", folder.path("dangling")).unwrap();
    assert_harmlessly_refused(&folder, "dangling", "is not a folder");
}

#[cfg(unix)]
#[test]
fn an_export_that_cannot_finish_changes_nothing() {
    let folder = Folder::new();
    exported(&folder, "dmoj", "old", &[]);
    exported(&folder, "dmoj", "old.zip", &[]);
    let before = Tree::at(&folder, "");
    for out in ["old", "old.zip", "new", "new.zip"] {
        // Small files fit under this limit and large ones do not, as on a disk that fills up.
        let script = r#"trap '' XFSZ; ulimit -f 2; exec "$0" export --format plain --out "$1" --force --public"#;
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", script, env!("CARGO_BIN_EXE_judge"), out]).current_dir(folder.path(""));
        assert_eq!(shell.output().unwrap().status.code(), Some(2));
        assert!(Tree::at(&folder, "") == before, "{out}");
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_export_leaves_no_draft() {
    use std::process::{Command, Stdio};

    let whole = Folder::new();
    exported(&whole, "icpc", "out", &[]);

    let folder = Folder::new();
    let mut judge = folder.command(&["export", "--format", "icpc", "--out", "out", "--public"]);
    let mut judge = judge.stdout(Stdio::null()).spawn().unwrap();
    while judge.try_wait().unwrap().is_none() {
        if folder.path("").read_dir().unwrap().next().is_some() {
            Command::new("sh").args(["-c", &format!("kill {}", judge.id())]).status().unwrap();
            break;
        }
        std::thread::sleep(std::time::Duration::from_micros(200));
    }
    judge.wait().unwrap();
    assert!(Tree::at(&folder, "") == Tree::at(&whole, ""));
}
