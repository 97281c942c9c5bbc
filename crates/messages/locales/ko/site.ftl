## The page

site-title = 마법사 상어와 블리자드: 백준 21611번 채점기
site-tagline = 백준 21611번을 브라우저에서 채점합니다. 코드는 이 페이지 밖으로 나가지 않습니다.
site-offer = Python, C, C++, JavaScript 풀이를 붙여 넣으면 점수를 매깁니다. 틀렸다면 작은 반례와 실수의 종류, 틀린 줄을 알려 주고, 원하면 고치는 방법도 보여 줍니다. Java는 파일 하나를 내려받아 채점합니다.
site-other-language = English
site-problem = 문제
site-solution = 내 풀이
site-language = 프로그래밍 언어
site-paste-here = 풀이를 붙여 넣거나 파일을 끌어다 놓으세요.
site-open = 파일 열기
site-earlier = 이전 풀이
site-earlier-one = { $when }, { $name }, { $lines }줄
site-example = 틀린 예시로 해 보기
site-check = 채점하기
site-stop = 멈추기
site-keys = Ctrl+Enter로 채점합니다. Esc를 누른 뒤 Tab을 누르면 편집기에서 나갑니다.
site-tests = 테스트
site-player = 단계별 진행
site-outdated = 코드를 고치기 전의 결과입니다. 채점하기를 눌러 다시 확인하세요.
site-show-fix = 고치는 방법 보기
site-apply-fix = 내 코드에 적용
site-undo-fix = 되돌리기
site-honest = 브라우저에서 잰 시간은 채점 서버와 다르므로 제한을 넉넉히 두었습니다. C와 C++는 3초, Python과 JavaScript는 15초입니다. 포인터나 vector 인덱스가 잘못된 C, C++ 프로그램은 여기서 통과해도 채점 서버에서는 런타임 에러가 날 수 있습니다.
site-play = 입력 재생
site-play-about = 입력을 붙여 넣으면 답과 함께 주문이 진행되는 과정을 볼 수 있습니다.
site-input = 입력
site-paste-input = 여기에 입력을 붙여 넣으세요.
site-play-input = 답 보기
site-play-sample = 재생해 보기
site-link = 이 입력의 링크 복사
site-link-copied = 링크를 복사했습니다.
site-link-in-address = 주소창에서 링크를 복사하세요.
site-other-languages = 그 밖의 언어
site-not-others = 이 사이트는 이 언어를 실행하지 않습니다. 테스트를 내려받아 내 컴퓨터에서 확인하세요.
site-other-languages-about = 압축을 풀고, .in 파일을 하나씩 표준 입력으로 넣어 실행한 뒤 출력을 같은 이름의 .ans 파일과 비교하세요. 틀린 입력을 위에 붙여 넣으면 올바른 진행 과정을 볼 수 있습니다.
site-download-tests = 테스트와 정답 내려받기 (zip)
site-install = Linux, macOS, WSL에서는 judge 명령이 테스트를 대신 실행해 줍니다. 여기서 내려받으세요.
site-licences = 라이선스

## Java

site-not-java = 이 사이트는 Java를 실행하지 않습니다. 파일 하나를 내려받아 내 컴퓨터에서 채점하세요.
site-java-about = Java 풀이는 Windows, macOS, Linux 어디서든 내 컴퓨터에서 채점할 수 있습니다. JDK 11 이상만 있으면 됩니다.
site-java-download = Check.java를 내려받아 Main.java 옆에 두세요.
site-java-run = 그 폴더에서 터미널을 열고 다음을 실행하세요.
site-java-paste = 채점 결과와 가장 작은 반례가 나옵니다. 마지막 줄들을 여기에 붙여 넣으면 실수와 진행 과정을 보여 줍니다.
site-java-result = Check.java의 출력
site-java-paste-here = "blizzard:"부터 마침표까지 붙여 넣으세요.
site-java-explain = 실수 보기

## While it works

site-downloading = 필요한 파일을 처음 한 번만 내려받습니다: { $done } / { $total } MB
site-starting = 준비하고 있습니다…
site-compiling = 컴파일하고 있습니다…
site-testing = 테스트와 새로 만든 입력으로 실행하고 있습니다…
site-scoring = 점수를 계산하고 있습니다…
site-stopped = 멈췄습니다.
site-download-failed = 내려받지 못했습니다. 인터넷 연결을 확인하고 버튼을 다시 눌러 주세요.
site-broken = 이 브라우저에서는 실행하지 못했습니다. 최신 브라우저로 해 보세요. 오류 내용: { $reason }
site-no-source = 먼저 풀이를 붙여 넣으세요.
site-no-input = 먼저 입력을 붙여 넣으세요.
site-lacks = 채점하지 못했습니다. 프로그램이 쓰는 { $what } 기능이 이 사이트에는 없습니다. 실제 채점 서버에서는 통과할 수 있습니다.
site-not-a-source = { $file } 파일은 소스 코드가 아닙니다. 텍스트가 아니거나 1 MiB보다 큽니다.

## What it finds

site-graded = { $verdict }: 테스트 { $count }개 중 { $passed }개를 통과했습니다.
site-skipped = 제한을 넘었으므로 남은 테스트 { $count }개는 실행하지 않았습니다.
site-fails = { $verdict }: { $program } 파일은 N = { $size }, M = { $spells }인 입력에서 실패합니다.
site-answer = 정답은 { $answer }입니다.
site-unofficial = 공식 테스트에는 나오지 않는 입력입니다: { $reason }
site-bad-input = 입력을 읽을 수 없습니다: { $reason }

## Check.java, and its result

java-usage = 사용법: java Check.java Main.java
java-no-file = { $file } 파일이 없습니다. 다음과 같이 풀이 파일의 이름을 적으세요: java Check.java Main.java
java-not-compiled = CE (컴파일 에러): 컴파일되지 않습니다.
java-no-main = RE (런타임 에러): main 메서드가 있는 클래스가 없습니다.
java-running = 입력 { $count }개로 실행하고 있습니다...
java-passed = AC (맞았습니다): 테스트 { $tests }개와 추가 입력 { $others }개를 모두 통과했습니다.
java-failed = { $verdict }: 테스트 { $tests }개 중 { $passed }개를 통과했습니다. 실행해 본 입력 중 가장 작은 반례입니다:
java-answers =
    정답: { $expected }
    출력: { $got }
java-paste = 실수와 진행 과정을 보려면 다음을 사이트의 "Java" 칸에 붙여 넣으세요:
java-no-result = 결과가 들어 있지 않습니다. Check.java는 틀렸을 때 "blizzard:"로 시작하는 결과를 출력합니다.
java-cut-result = 결과의 일부가 빠졌습니다. "blizzard:"부터 마침표까지 모두 복사하세요.
java-old-result = 다른 버전의 Check.java가 출력한 결과입니다. 다시 내려받아 실행해 주세요.
