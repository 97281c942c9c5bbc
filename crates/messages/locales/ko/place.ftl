place-sentence = { $what }.
place-sentence-at = { $what }: { $code }.
place-function-line = { $function }() 함수, { $line }번째 줄
place-function = { $function }() 함수
place-line = { $line }번째 줄

place-when-read = 첫 주문 전, 입력을 읽는 단계에서
place-when-spell = { $spell }번째 주문에서
place-when-ice = { $spell }번째 주문의 얼음 또는 그 직후의 당기기에서
place-when-explode = { $spell }번째 주문의 폭발 단계에서
place-when-regroup = { $spell }번째 주문의 재배열 단계에서

place-board = 격자가 { $when } 처음 틀립니다
place-watched = 프로그램이 실행되는 동안 { $variable } 변수를 지켜본 결과입니다.
place-printed = 프로그램이 출력한 격자를 비교한 결과입니다.
place-sum = 격자는 모두 맞지만 점수의 합이 틀립니다
place-sum-advice = 답을 더하는 부분을 살펴보세요. 폭발한 구슬은 자기 번호만큼 한 번씩 더하고, 얼음에 파괴된 구슬은 더하지 않습니다.
place-crash = 런타임 에러가 납니다
place-hang = 반복문에서 빠져나오지 못합니다
place-hang-advice = 프로그램을 멈췄을 때도 이 반복문을 돌고 있었습니다. 반복문이 끝나는 조건을 확인하세요.
place-skipped = 이 줄 다음에, 새 격자를 { $variable } 변수에 써 넣는 코드를 건너뜁니다.
place-nothing-explodes = { $spell }번째 주문에서 아무것도 폭발하지 않습니다
place-explode-advice = 얼음이 떨어진 뒤 구슬을 당기고, 4개 이상인 그룹을 모두 폭발시켜야 합니다.
place-stops-early = 뒤의 주문에서도 점수가 나는데 { $spell }번째 주문까지만 실행합니다
place-slow = 실행 시간의 { $percent }%를 한 곳에서 씁니다
place-slow-advice = 주문 하나에서 폭발이 수백 번 이어질 수 있으므로, 당기기와 폭발은 구슬을 한 번만 훑어서 끝내야 합니다.
place-mended = 버그가 있는 곳
place-watcher-failed = 실행 과정을 지켜볼 수 없어서 틀리는 위치는 찾지 못했습니다:
place-watched-run = 지켜보며 실행한 결과: { $cause }
place-sanitizer = 실행 중 검사를 켜고 빌드하면 이렇게 나옵니다: { $finding }

place-overrun = 배열의 범위를 벗어나 접근합니다
place-overrun-advice = C와 C++는 범위를 검사하지 않으므로, 여기서는 통과해도 채점 서버에서는 틀릴 수 있습니다.
place-overrun-input = 다음 입력에서 일어납니다.
place-overrun-large = 첫 줄이 "{ $start }"인 큰 입력에서 일어납니다. 입력 전체는 --json으로 볼 수 있습니다.

place-no-watcher = 틀리는 위치는 찾지 못했습니다. 실행 과정은 Python, C, C++, Java 소스만 지켜볼 수 있습니다.
place-answered-differently = 틀리는 위치는 찾지 못했습니다. 지켜보며 실행하니 답이 달라졌습니다. 초기화하지 않은 변수나 범위를 벗어난 인덱스 때문일 수 있습니다.
place-too-long = 틀리는 위치는 찾지 못했습니다. 이 입력에서는 실행이 너무 길어 끝까지 지켜볼 수 없습니다.
place-no-board = 틀리는 위치는 찾지 못했습니다. 격자를 담은 변수를 알아내지 못했습니다.
place-unclear = 틀리는 위치는 찾지 못했습니다. 한 곳을 가리키는 단서가 없습니다.
place-print-advice = 주문의 단계마다 격자를 표준 에러로 출력하고 다시 실행해 보세요. 출력한 격자도 비교합니다.

place-watching = 실행 과정을 지켜보는 중
place-sanitizing = 배열 인덱스를 검사하는 중

place-no-picture = 그림은 생략합니다: { $reason }.
place-picture-advice = 모든 단계를 보려면 --html FILE을 붙여 실행하고, 그 파일을 브라우저에서 여세요.
place-picture-on-page = 모든 단계를 보려면 { $path } 파일을 브라우저에서 여세요.
