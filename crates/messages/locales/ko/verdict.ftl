verdict-ac = { $code } (맞았습니다)
verdict-wa = { $code } (틀렸습니다)
verdict-tle = { $code } (시간 초과)
verdict-mle = { $code } (메모리 초과)
verdict-ole = { $code } (출력 초과)
verdict-re = { $code } (런타임 에러)
verdict-ce = { $code } (컴파일 에러)

run-expected = 정답:
run-got = 내 출력:
run-nothing = 출력 없음
run-no-answer = 답이 없습니다. { $cause }
run-stdout = 표준 출력:
run-stderr = 표준 에러:
