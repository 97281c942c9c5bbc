stress-not-compiled = { $verdict }: { $program } 파일이 컴파일되지 않습니다.
stress-fails-once-mended = { $verdict }: { $program } 프로그램에는 문제가 두 가지 있습니다. 아래의 첫 번째 문제를 고치고 나면 다음 입력에서 틀립니다.
stress-fails = { $verdict }: { $program } 프로그램은 다음 입력에서 틀립니다.
stress-fails-minimal = { $verdict }: { $program } 프로그램은 다음 입력에서 틀립니다. 더 줄일 수 없을 만큼 줄인 입력입니다.
stress-no-failure = 반례 없음:
stress-passed = { $outcome } { $program } 프로그램이 저장된 입력 { $stored }개와 새로 만든 입력 { GROUPED($generated) }개를 통과했습니다 (시드 { $seed }).
stress-unofficial = 이 입력은 문제의 제한을 벗어나므로, 맞는 풀이도 틀릴 수 있습니다.
stress-too-slow = { $verdict }: { $program } 프로그램은 큰 입력에서 너무 느립니다.
stress-large-input = N = { $size }, M = { $spells }인 입력입니다. 시험한 작은 입력은 모두 통과했습니다.
stress-no-example = { $verdict }: { $program } 프로그램은 비공개 테스트에서 틀리지만, 보여 줄 수 있는 다른 반례는 찾지 못했습니다.
stress-right-past-slips = 다른 문제는 보이지 않습니다. 이것만 빼면 시험한 입력을 모두 통과했습니다.
stress-wrong-past-slips = 버그도 따로 있습니다. 위의 문제를 고치더라도 이 입력에서는 여전히 틀립니다.

unsteady = 같은 입력인데도 실행할 때마다 결과가 다릅니다.
unsteady-one = 한 번은:
unsteady-other = 또 한 번은:
unsteady-near-limit = 실행 시간이 제한에 아주 가까워서일 수 있습니다.
unsteady-advice = 초기화하지 않은 변수나 범위를 벗어난 인덱스가 있는지, 시각이나 난수를 쓰는지 살펴보세요.

diagnosis-exact = 이 프로그램은 { $mistake } 실수가 있는 것처럼 동작합니다.
diagnosis-close = 이 프로그램에는 { $mistake } 실수와 비슷한 버그가 있는 것 같습니다.
diagnosis-second-bug = 아래와 같은 다른 입력에서는 { $mistake } 실수가 있는 것처럼 동작합니다.
diagnosis-misreading = 문제를 잘못 읽었을 때 나오는 답과 일치합니다.
diagnosis-unexplained = 다른 버그가 더 있을 수 있습니다. 위의 실수부터 고치고 다시 실행하세요.

slip-debug-output = 답은 맞지만 디버그 출력이 섞여 있습니다.
slip-output-advice = 답만 출력하고, 나머지는 표준 에러로 보내세요.
slip-extra-output = 답 말고도 출력이 더 있습니다. 디버그 출력이 남아 있는 것 같습니다.
slip-reads-file = 표준 입력 대신 내 컴퓨터의 파일을 읽는 것 같습니다.
slip-reads-file-advice = 표준 입력에서 읽으세요. 채점 서버에는 그 파일이 없습니다.
slip-writes-file = 표준 출력 대신 파일에 답을 쓰는 것 같습니다.
slip-writes-file-advice = 답을 표준 출력으로 출력하세요.
slip-case-count = 첫 줄에서 테스트 케이스의 수를 읽으려고 합니다.
slip-case-count-advice = 이 문제는 입력마다 케이스가 하나이고, 첫 줄은 N과 M입니다. 케이스를 도는 반복문을 없애세요.
slip-case-number = 답 앞에 "#1" 같은 케이스 번호를 출력합니다.
slip-case-number-advice = 답만 출력하세요.
slip-late-crash = 답을 출력한 뒤에 비정상 종료합니다.
slip-late-crash-advice = 채점 서버는 이것도 런타임 에러로 봅니다. 마지막에 실행되는 코드를 살펴보고, 종료 코드가 0인지 확인하세요.
slip-ignores-input = 입력을 읽지 않고 늘 같은 값을 출력합니다.
slip-ignores-input-advice = 표준 입력에서 N, M, 격자, 주문을 읽으세요. 예제가 코드에 그대로 적혀 있거나, 입력을 읽는 함수를 부르지 않은 것은 아닌가요?
slip-line = { $line }번째 줄: { $text }

stress-seed = 시드 { $seed }
stress-wrote = { $path }에 저장했습니다
stress-leaves-limits = 이 입력들은 문제의 제한을 벗어나므로 맞는 풀이도 틀릴 수 있습니다: { $reason }
stress-ragged = 중간에 빈칸이나 긴 그룹이 있습니다
stress-advice-shrink = 더 작은 반례가 있을 수 있습니다. --shrink-time을 늘리면 더 오래 찾습니다.
stress-advice-bare = 이 격자들을 숫자로만 받아 내 격자와 비교하려면 다음을 실행하세요: judge explain { $path } --bare
stress-advice-save = 이 격자들을 숫자로만 받아 내 격자와 비교하려면 --out FILE을 붙인 뒤 다음을 실행하세요: judge explain FILE --bare
stress-same-file = --out, --html, --fixed 중 둘이 { $path } 파일을 가리킵니다. 서로 다른 이름을 주세요
stress-not-stdout = 표준 출력에는 보고서가 나가므로 - 대신 파일 이름을 주세요
stress-is-source = { $path } 파일은 소스 코드입니다. 다른 이름을 고르세요
