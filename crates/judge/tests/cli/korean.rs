//! `--lang ko`.

use crate::support::Folder;

#[test]
fn help_and_errors_follow_the_flag_wherever_it_stands() {
    let folder = Folder::new();
    for args in [["--lang", "ko", "stress", "--help"], ["stress", "--help", "--lang", "ko"]] {
        assert!(folder.judge(&args).stdout.contains("사용법: judge stress"));
    }
    folder.write("a.in", "4 1\n");
    folder
        .judge(&["explain", "a.in", "--lang=ko"])
        .assert_refused("오류: a.in: 1번째 줄 1번째 글자: N = 4");
    let missing = folder.judge(&["explain", "b.in", "--lang=ko"]);
    missing.assert_refused("b.in 파일을 읽을 수 없습니다: 그런 파일이나 폴더가 없습니다");
    folder.judge(&["explain", "a.in", "--lang=fr"]).assert_refused("en, ko");
}

#[test]
fn a_pipe_stays_english_in_a_korean_locale() {
    let output = Folder::new().command(&["--help"]).env("LC_ALL", "ko_KR.UTF-8").output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("Usage: judge"));
}

#[test]
#[cfg(unix)]
fn json_does_not_change_with_the_language() {
    let folder = Folder::new();
    folder.write("crash", "#!/bin/sh\ncat >/dev/null; exit 3");
    let report = |lang| {
        let mut report =
            folder.judge(&["stress", "crash", "--json", "--seed=1", "--lang", lang]).json();
        let run = report["counterexample"].as_object_mut().unwrap();
        run.retain(|field, _| !["time_ms", "memory_kib"].contains(&&**field));
        report
    };
    assert_eq!(report("ko"), report("en"));
    assert!(
        folder.judge(&["stress", "crash", "--lang", "ko"]).stdout.starts_with("RE (런타임 에러)")
    );
}
