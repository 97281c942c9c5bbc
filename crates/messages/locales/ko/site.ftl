## The page

site-title = 마법사 상어와 블리자드: 백준 21611번 채점기
site-tagline = 백준 21611번을 브라우저에서 채점합니다. 코드는 이 페이지 밖으로 나가지 않습니다.
site-other-language = English
site-problem = 문제
site-solution = 내 풀이
site-language = 프로그래밍 언어
site-paste-here = 풀이를 붙여 넣거나 파일을 끌어다 놓으세요.
site-open = 파일 열기
site-example = 틀린 예시로 해 보기
site-check = 채점하기
site-stop = 멈추기
site-keys = Ctrl+Enter로 채점합니다. Esc를 누른 뒤 Tab을 누르면 편집기에서 나갑니다.
site-tests = 테스트
site-player = 단계별 진행
site-honest = 브라우저에서 잰 시간은 채점 서버와 다르므로 제한을 넉넉히 두었습니다. C와 C++는 3초, Python과 JavaScript는 15초입니다. 포인터나 vector 인덱스가 잘못된 C, C++ 프로그램은 여기서 통과해도 채점 서버에서는 런타임 에러가 날 수 있습니다.
site-play = 입력 재생
site-play-about = 입력을 붙여 넣으면 답과 함께 주문이 진행되는 과정을 볼 수 있습니다.
site-input = 입력
site-play-input = 답 보기
site-play-sample = 재생해 보기
site-link = 이 입력의 링크
site-other-languages = Java와 그 밖의 언어
site-other-languages-about = 이 페이지에서는 Python, C, C++, JavaScript만 실행할 수 있습니다. 다른 언어는 테스트를 내려받아 내 컴퓨터에서 확인하세요.
site-download-tests = 테스트와 정답 내려받기 (zip)
site-install = judge 명령은 이 페이지의 모든 기능을 Java와 Rust에도 제공합니다. Rust가 설치된 Linux, macOS, WSL에서 Blizzard 소스 폴더로 이동해 다음을 실행하세요.
site-licences = 라이선스

## While it works

site-downloading = 필요한 파일을 처음 한 번만 내려받습니다: { $done } / { $total } MB
site-starting = 준비하고 있습니다…
site-compiling = 컴파일하고 있습니다…
site-testing = 테스트 { $count }개 중 { $number }번째를 실행하고 있습니다…
site-searching = 작은 반례를 찾고 있습니다 ({ $step })
site-stopped = 멈췄습니다.
site-download-failed = 내려받지 못했습니다. 인터넷 연결을 확인하고 버튼을 다시 눌러 주세요.
site-broken = 이 브라우저에서는 실행하지 못했습니다. 최신 브라우저로 해 보세요. 오류 내용: { $reason }
site-no-source = 먼저 풀이를 붙여 넣으세요.
site-not-a-source = { $file } 파일은 소스 코드가 아닙니다. 텍스트가 아니거나 1 MiB보다 큽니다.
site-cannot-run = 이 언어는 브라우저에서 실행할 수 없습니다. 아래의 테스트 파일이나 judge 명령을 이용하세요.

## What it finds

site-graded = { $verdict }: 테스트 { $count }개 중 { $passed }개를 통과했습니다.
site-skipped = 제한을 넘었으므로 남은 테스트 { $count }개는 실행하지 않았습니다.
site-trapped = 비정상 종료 ({ $words })
site-too-slow = { $seconds }초 넘게 실행됨
site-answer = 정답은 { $answer }입니다.
site-unofficial = 공식 테스트에는 나오지 않는 입력입니다: { $reason }
site-bad-input = 입력을 읽을 수 없습니다: { $reason }
