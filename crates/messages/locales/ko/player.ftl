## What a phase did

caption-board = 격자에 구슬이 { GROUPED($count) }개 있습니다.
caption-ice = { $count ->
        [0] 얼음이 닿은 칸에 구슬이 없습니다.
       *[other] 얼음이 구슬 { $count }개를 깹니다. 얻는 점수는 { $points }입니다.
    }
caption-points = { GROUPED($count) }점
caption-slide = { $count ->
        [0] 메울 빈칸이 없습니다.
       *[other] 구슬 { GROUPED($count) }개가 상어 쪽으로 당겨집니다.
    }
caption-wave = 구슬 { GROUPED($count) }개({ $shares })가 폭발해 { $points }을 얻습니다.
caption-all-of-colour = 모두 { $colour }번 색
caption-some-of-colour = { $colour }번 색 { $count }개
caption-regroup = 그룹 { GROUPED($groups) }개가 구슬 { GROUPED($count) }개로 바뀝니다.
caption-regroup-nothing = 재배열할 구슬이 없습니다.
caption-regroup-loses = 그룹 { GROUPED($groups) }개가 구슬 { GROUPED($count) }개로 바뀝니다. 격자에는 { GROUPED($capacity) }개만 들어가므로 뒤의 { GROUPED($lost) }개는 버립니다.
caption-regroup-overfills = 그룹 { GROUPED($groups) }개가 구슬 { GROUPED($count) }개로 바뀌어 격자의 칸 수를 넘습니다.
caption-waiting = 이쪽은 폭발이 끝나 재배열을 기다립니다.
caption-crashed = 프로그램이 답을 출력하지 못하고 멈췄습니다.
caption-unseen = 이 단계에서는 내 프로그램의 격자가 기록되지 않았습니다.

## The page

player-problem = 마법사 상어와 블리자드
player-needs-script = 구슬을 보려면 JavaScript를 켜 주세요.
player-board = 격자
player-line = 한 줄로 편 나선
player-phase = 단계
player-previous-spell = 이전 주문
player-previous = 이전 단계
player-play = 재생
player-pause = 일시 정지
player-next = 다음 단계
player-next-spell = 다음 주문
player-numbers = 칸 번호
player-zoom = 확대
player-full-screen = 전체 화면
player-speed = 속도
player-first-difference = 처음 다른 곳
player-key-step = 한 단계씩
player-key-play = 재생
player-key-spell = 다음 주문
player-legend = 범례
player-legend-marbles = 구슬
player-legend-shark = 상어
player-input = 입력
player-copy = 입력 복사
player-copied = 복사했습니다
player-download = 입력 내려받기
