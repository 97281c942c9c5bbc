progress-cases = 입력 { GROUPED($count) }개
progress-building = { $program } 컴파일 중
progress-test = { $name } { $verdict }
progress-repeating = 같은 입력으로 다시 실행하는 중
progress-shrinking = 입력을 줄이는 중: N = { $size }, M = { $spells }
progress-diagnosing = 알려진 실수와 비교하는 중
progress-confirming = 반례를 다시 확인하는 중
jobs-not-started = 스레드를 시작할 수 없습니다. --jobs 값을 줄여 보세요
