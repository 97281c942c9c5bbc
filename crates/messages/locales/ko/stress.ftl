stress-not-compiled = { $verdict }: { $program } 파일이 컴파일되지 않습니다.
stress-fails = { $verdict }: { $program } 프로그램은 다음 입력에서 틀립니다.
stress-fails-minimal = { $verdict }: { $program } 프로그램은 다음 입력에서 틀립니다. 더 줄일 수 없을 만큼 줄인 입력입니다.
stress-shrink-time-over = 입력을 줄이다가 시간이 다 되었습니다. --shrink-time으로 시간을 늘릴 수 있습니다.
stress-not-diagnosed = 알려진 실수는 오답과 런타임 에러에서만 알아볼 수 있어서, 맞는 것을 찾지 못했습니다.
stress-no-failure = 반례 없음:
stress-passed = { $outcome } { $program } 프로그램이 저장된 입력 { $stored }개와 새로 만든 입력 { GROUPED($generated) }개를 통과했습니다 (시드 { $seed }).
stress-few-cases = --time이나 --cases를 늘리면 더 많은 입력을 시험합니다.

unsteady = 같은 입력인데도 실행할 때마다 결과가 다릅니다.
unsteady-one = 한 번은:
unsteady-other = 또 한 번은:
unsteady-near-limit = 실행 시간이 제한에 아주 가까워서일 수 있습니다. --time-limit을 늘려 보세요.
unsteady-advice = 초기화하지 않은 변수나 범위를 벗어난 인덱스가 있는지, 시각이나 난수를 쓰는지 살펴보세요.

diagnosis-exact = 이 프로그램은 { $mistake } 실수가 있는 것처럼 동작합니다.
diagnosis-exact-evidence = 이 실수가 드러나는 입력 { $predicted }개 중 { $confirmed }개에서 똑같이 틀립니다.
diagnosis-close = 이 프로그램은 { $mistake } 실수와 똑같지는 않지만 비슷하게 동작합니다.
diagnosis-close-evidence = 이 실수의 한 변형이 드러나는 입력 { $predicted }개 중 { $confirmed }개에서 똑같이 틀립니다.
diagnosis-misreading = 알려진 실수와는 맞지 않지만, 문제를 잘못 읽었을 때 나오는 답과 같습니다.
diagnosis-misreading-too = 문제를 잘못 읽었을 때 나오는 답과도 같습니다.
diagnosis-none = 알려진 실수 중에는 맞는 것이 없습니다.
diagnosis-none-advice = 내 격자를 아래 격자와 비교해 보세요. 숫자만 보려면 --out FILE로 입력을 저장하고 `judge explain FILE --bare`를 실행하세요.
diagnosis-unexplained = 입력 { $tried }개 중 { $count }개에서 틀리는 이유는 이것으로 설명되지 않습니다. 먼저 이것을 고치고 다시 실행하세요.

slip-debug-output = 답은 맞지만 디버그 출력이 섞여 있습니다.
slip-debug-output-advice = 답만 출력하고, 나머지는 표준 에러로 보내세요.
slip-extra-output = 수 하나 말고도 출력이 더 있습니다. 디버그 출력이 남아 있는 것 같습니다.
slip-extra-output-advice = 답만 출력하고, 나머지는 표준 에러로 보내세요.
slip-reads-file = 표준 입력 대신 내 컴퓨터의 파일을 읽는 것 같습니다.
slip-reads-file-advice = 표준 입력에서 읽으세요. 채점 서버에는 그 파일이 없습니다.
slip-writes-file = 표준 출력 대신 파일에 답을 쓰는 것 같습니다.
slip-writes-file-advice = 답을 표준 출력으로 출력하세요.
slip-line = { $line }번째 줄: { $text }
