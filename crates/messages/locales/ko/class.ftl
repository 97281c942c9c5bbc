class-empty = { $path } 안에 학생의 제출물이 없습니다
class-is-a-file = { $path } 경로는 폴더도 zip 파일도 아닙니다
class-nested = { $path } 안에는 반 전체의 제출물을 담은 { $name } 파일뿐입니다. 그 파일을 --class에 지정하세요
class-unwrapped = { $folder } 폴더 안의 항목을 학생으로 봅니다
class-not-a-student = { $name } 파일은 학생으로 보지 않습니다
class-unconfined = { $missing } 그래도 다른 사람의 프로그램을 실행하려면 --no-sandbox를 붙이세요.
class-source-too-large = { $name } 파일까지 읽으면 소스 크기 한도인 { $most } MiB를 넘습니다
class-output-is-work = { $path } 경로는 학생의 제출물일 수 있습니다. 다른 이름을 쓰세요
class-close = { $mistake } 실수와 비슷함
class-tally-close = { $mistake } (그중 { $count }명은 비슷한 실수)
class-seed = 시드 { $seed }
class-wrote = 저장했습니다: { $path }
class-same-file = { $path } 경로는 제출물이나 테스트, 성적부입니다. 다른 이름을 쓰세요
class-no-program = 프로그램 없음
class-several-programs = 프로그램 여러 개
class-unreadable = 읽을 수 없음
class-saw = 제출 파일: { $files }
class-saw-nothing = 제출 파일 없음
class-unnamed = 이름이 없는 실수
class-unnamed-in = 이름이 없는 실수 ({ $phase })
class-spell = { $spell }번째 주문
class-phase-read = 입력 읽기
class-phase-ice = 얼음
class-phase-explode = 폭발
class-phase-regroup = 재배열
class-phase-score = 점수 합산
class-summary = 학생 { GROUPED($count) }명 중 { GROUPED($accepted) }명이 맞았습니다.
class-to-look-at = { GROUPED($count) }명은 점수가 없습니다. 제출물을 직접 확인하세요.
class-tally = 실수별 학생 수:

feedback-verdict = { $student }: { $verdict }
feedback-passed = { $file } 파일이 테스트 { GROUPED($tests) }개 중 { GROUPED($passed) }개를 통과했습니다.
feedback-no-program = { $student }: 프로그램을 찾지 못했습니다
feedback-no-program-advice = 비어 있지 않은 소스 파일을 제출하세요. 이름은 다음 중 하나로 끝나야 합니다: { $extensions }
feedback-several-programs = { $student }: 어느 파일이 프로그램인지 알 수 없습니다
feedback-several-programs-advice = 프로그램은 하나만 제출하고, 이전 버전은 빼 주세요.
feedback-unreadable = { $student }: 제출물을 읽을 수 없습니다
feedback-ungraded = { $student }: 채점 환경의 문제로 채점하지 못했습니다. 프로그램의 잘못은 아닙니다
feedback-files = 확인한 파일은 다음과 같습니다:
feedback-not-counted = 아래의 실패는 점수에 반영되지 않았습니다. 점수는 선생님의 테스트만으로 매깁니다.

## A folder that is given as a program.

folder-no-program = { $path } 안에 소스 파일이 없습니다
folder-several-programs = { $path } 안에 프로그램이 여러 개 있습니다({ $files }). 하나를 지정하거나 폴더를 따로 만드세요
class-too-many-sources = 소스 파일이 { $most }개보다 많습니다
class-and-more = { $files } 외 { GROUPED($more) }개

## Notes in a row.

class-late = 늦게 제출
class-latest = 제출 { $count }번 중 마지막 것을 채점
class-passed-over = { $main } 파일을 프로그램으로 봄(제외: { $files })
class-not-counted = 점수 미반영: 주어진 테스트 밖에서 { $verdict }
class-extra-time = 언어별 추가 시간 덕분에 통과({ $seconds }초 안에는 끝나지 않음)
class-undiagnosed = 점수는 그대로이지만 실수를 끝까지 찾지 못함: { $cause }
class-unshared = 다른 학생이 틀린 입력으로는 실행하지 못함: { $cause }
class-out-of-time = 실행 시간이 모두 합쳐 { GROUPED($seconds) }초를 넘었습니다. --student-time을 늘리거나 --cases를 줄이세요
class-our-fault = 이 프로그램을 처리하다가 judge 자체에 오류가 났습니다
class-changed = 채점하는 동안 { $name } 학생의 파일이 바뀌었습니다
class-not-reached = 이 학생을 채점하기 전에 중단됨
class-provisional = 채점이 중단되어, 다른 학생이 틀린 입력은 아직 실행하지 않음

## Picking a program, and going on.

class-pick-advice = 어느 파일이 프로그램인지 정하려면 같은 명령에 이렇게 덧붙이세요: --pick { $pick }
class-pick-student = --pick: { $count ->
        [0] 이름이나 ID가 { $name }인 학생이 없습니다
       *[other] 이름이 { $name }인 학생이 { $count }명입니다. ID를 쓰세요
    }
class-pick-file = --pick: { $file } 이름으로는 { $name } 학생의 프로그램 하나를 정할 수 없습니다. 제출 파일: { $files }
class-going-on = 끝나지 않은 채점을 이어서 합니다. 시드 { $seed }
class-unfinished = 채점이 끝나지 않았습니다. 같은 명령을 다시 실행하면 이어서 합니다
class-marks-kept = { $path } 파일은 그대로 두었습니다. 이번에 채점을 마치지 못한 { $name } 학생의 점수가 들어 있습니다. 새 점수는 { $beside } 파일에 있습니다
class-other-pages = { $path } 파일은 다른 제출물에 대한 페이지입니다. 다른 폴더를 고르거나, --force를 붙여 이런 페이지를 지우세요
class-outputs-clash = 두 출력이 모두 { $path } 경로를 씁니다. 다른 이름을 주세요

## The platform's gradebook.

gradebook-unknown = { $path } 파일은 Canvas 성적부(Student, ID 열)나 Moodle 채점 워크시트(Identifier, Grade 열)의 CSV 파일이 아닙니다. 언어를 영어로 바꾸고 다시 내보내세요
gradebook-too-large = { $path } 파일이 { $most } MiB보다 큽니다. 파일이 맞는지 확인하세요
gradebook-no-assignment = { $path } 파일에 "Week 3 (1234)" 같은 과제 열이 없습니다
gradebook-which = { $path } 파일의 어느 열을 채울지 알 수 없습니다. --assignment로 제목의 일부를 알려 주세요. 과제 열: { $titles }
gradebook-scale = { $path } 파일의 과제는 척도로 평가합니다. 점수 방식으로 바꾸고 다시 내보내세요
gradebook-no-maximum = { $path } 파일에 과제의 만점이 없습니다. Points Possible이나 Maximum Grade를 지우지 말고 다시 내보내세요
gradebook-maximum = { $path } 파일에서 과제의 만점이 0보다 큰 숫자가 아닙니다: "{ $text }"
gradebook-nobody = { $path } 파일에 이 반의 학생이 한 명도 없습니다. 이 강좌와 과제의 파일이 맞는지 확인하세요
gradebook-column = 점수는 "{ $title }" 열에 넣습니다
gradebook-not-in-gradebook = 제출했지만 성적부에 없거나 두 번 이상 나오는 학생:
gradebook-not-in-class = 성적부에 있지만 제출하지 않은 학생:
gradebook-changed = 성적부에 다른 점수가 있던 학생:
gradebook-excused = 성적부에 점수 대신 글자가 있어 그대로 둔 학생:
