# A flag's help is help-COMMAND-FLAG, or else help-flag-FLAG.

help-heading-usage = 사용법
help-heading-commands = 명령
help-heading-arguments = 인자
help-heading-options = 옵션
help-heading-default = 기본값
help-heading-running = 실행
help-heading-a-class = 반 전체 채점

help-judge = 백준 21611번 "마법사 상어와 블리자드" 채점기
help-judge-after =
    예:
      judge grade my.cpp                           내 풀이가 맞을까?
      judge stress my.cpp                          틀렸다면 어떤 입력에서, 왜?
      judge export --format dmoj --out blizzard    내 채점 서버에 문제 올리기

    종료 코드: 0은 이상 없음, 1은 문제를 찾음, 2는 작업을 하지 못함.

help-grade = 프로그램을 테스트마다 실행해 채점합니다
help-stress = 프로그램이 틀리는 가장 작은 입력을 찾고, 어떤 실수인지 알려 줍니다
help-explain = 입력에서 일어나는 일을 터미널이나 웹 페이지에 그립니다
help-solve = 입력의 정답을 출력합니다
help-validate = 입력이 문제의 제한과 형식을 지키는지 검사합니다
help-gen = 입력을 만듭니다
help-audit = 테스트 세트가 얼마나 강한지, 어떤 실수를 놓치는지 알려 줍니다
help-export = 온라인 저지에 올릴 수 있게 문제를 내보냅니다
help-compare = 빠른 풀이를 기준 풀이와 비교해 검증합니다
help-completions = 셸 자동 완성 스크립트를 출력합니다
help-help = 도움말을 출력합니다

help-flag-help = 도움말을 출력합니다
help-flag-version = 버전을 출력합니다
help-flag-lang = 메시지의 언어 [기본값: 터미널에서는 로캘을 따르고, 그 밖에는 en]
help-flag-json = 결과를 JSON 객체 하나로 출력합니다
help-flag-jobs = 동시에 실행할 개수 [기본값: 코어마다 하나]
help-flag-force = 이미 있는 파일을 덮어씁니다
help-flag-time-limit = 실행 한 번의 CPU 시간. 언어별 추가 시간은 없습니다 [기본값: 1, Java와 Kotlin은 3, Python과 JavaScript는 5]
help-flag-no-bonus = 백준처럼 모든 언어에 1초를 줍니다
help-flag-memory-limit = 실행 한 번의 메모리
help-flag-pypy = Python 소스를 PyPy로 실행합니다
help-flag-require-sandbox = 프로그램을 완전히 격리할 수 없으면 실행하지 않습니다
help-flag-no-sandbox = 프로그램을 격리하지 않습니다. 제한은 그대로 적용됩니다

help-grade-programs = 소스 파일, 소스가 든 폴더, 실행 파일, 또는 따옴표로 묶은 명령
help-grade-tests = 이 폴더나 zip 파일의 테스트만으로 채점합니다
help-grade-cases = 테스트 다음에 시험할 새 입력의 수
help-grade-keep-going = 제한을 다섯 번 넘어도 모든 테스트를 실행합니다
help-grade-verbose = 테스트마다 결과, 시간, 메모리를 보여 줍니다
help-grade-class = 반 전체를 채점합니다. Canvas, Moodle, Blackboard에서 내려받은 파일이나, 학생마다 항목이 하나씩 든 폴더 또는 zip 파일입니다
help-grade-csv = 성적을 엑셀에서 열 수 있는 표로 저장합니다
help-grade-feedback = 학생마다 웹 페이지를 저장합니다. 반례는 채점에 쓴 테스트와 겹치지 않습니다
help-grade-show-fix = 틀린 프로그램마다 고치는 방법을 찾아 학생의 페이지에 보여 줍니다
help-grade-gradebook = Canvas나 Moodle에서 내보낸 이 표의 사본(이름-marked.csv)에 점수를 채웁니다
help-grade-assignment = Canvas의 표에 과제가 여러 개일 때 채울 열
help-grade-pick = 프로그램을 여러 개 낸 학생은 이 파일을 채점합니다. 여러 번 쓸 수 있습니다
help-grade-student-time = 한 학생의 실행 시간이 모두 합쳐 이만큼을 넘으면 그만둡니다
help-grade-seed = 새 입력을 만드는 시드 [기본값: 새로 정해서 출력합니다]
help-grade-after =
    예:
      judge grade my.cpp                      결과와 점수를 알려 줍니다
      judge grade 'ruby my.rb' --tests data   어떤 명령이든 내 테스트로 채점합니다
      judge grade --class week3.zip --csv marks.csv --feedback pages --gradebook grades.csv

help-stress-program = 소스 파일, 소스가 든 폴더, 실행 파일, 또는 따옴표로 묶은 명령
help-stress-cases = 새 입력을 이만큼 시험하고 멈춥니다
help-stress-time = 이 시간이 지나면 멈춥니다
help-stress-seed = 새 입력을 만드는 시드 [기본값: 새로 정해서 출력합니다]
help-stress-shape = 이 종류의 입력만 만듭니다. 종류는 `judge gen --list`로 볼 수 있습니다
help-stress-size = 한 변이 N인 격자만 만듭니다. 홀수이고, 문제의 제한은 3 이상 49 이하입니다
help-stress-spells = 주문이 M개인 입력만 만듭니다. 문제의 제한은 1 이상 100 이하입니다
help-stress-shrink-time = 반례를 줄이는 데 쓸 시간
help-stress-out = 반례를 파일로 저장합니다
help-stress-html = 반례를 재생하는 웹 페이지를 저장합니다
help-stress-fixed = 고친 소스를 파일로 저장합니다
help-stress-fix-time = 고치는 방법을 찾는 데 쓸 시간
help-stress-no-fix = 고치는 방법은 찾지 않습니다
help-stress-after =
    저장된 입력은 항상 실행합니다. 그 뒤에 새 입력 1,000개를 시험하고, --cases나 --time으로 바꿀 수 있습니다.
    --shape, -n, -m은 새로 만드는 입력에 적용됩니다.

    예:
      judge stress my.cpp
      judge stress Main.java --time 60 --out failing.in --html failing.html

help-explain-file = 입력 파일. -는 표준 입력입니다
help-explain-spell = 주문 하나나 범위만 보여 줍니다. 1부터 셉니다: 3, 2-5, 4-
help-explain-line = 나선을 한 줄로 펴서 보여 줍니다
help-explain-bare = 내 프로그램의 출력과 비교할 수 있게 격자의 숫자만 출력합니다
help-explain-phase = --bare와 함께, 이 단계 뒤의 격자만 출력합니다
help-explain-mistake = 이 실수가 만드는 격자를 올바른 격자 옆에 보여 줍니다. 이름은 `judge stress`가 알려 줍니다
help-explain-all = 아무리 길어도 모두 출력합니다
help-explain-html = 대신 웹 페이지 하나로 저장합니다. -를 주면 페이지를 출력합니다
help-explain-after =
    예:
      judge explain case.in                          모든 주문의 모든 단계
      judge explain case.in --spell 2-3 --line       주문 두 개를 한 줄로 펴서
      judge explain case.in --bare --phase regroup   주문마다 격자 하나씩, 내 출력과 비교하도록
      judge explain case.in --mistake stale-tail     올바른 격자와 틀린 격자를 나란히
      judge explain case.in --html case.html         재생할 수 있는 웹 페이지
