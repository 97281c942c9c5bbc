## Phases

picture-start = 시작
picture-ice = 얼음
picture-slide = 당기기
picture-wave = { $number }번째 폭발
picture-regroup = 재배열
picture-waiting = 폭발 끝
picture-crashed = 비정상 종료
picture-unseen = 기록 없음
picture-after-reading = 입력을 읽은 뒤
picture-after-ice = 얼음 뒤
picture-after-explosions = 폭발이 끝난 뒤
picture-after-regrouping = 재배열 뒤

## Around the boards

picture-title = { $size }×{ $size } 격자, 주문 { GROUPED($spells) }개
picture-spell = 주문 { $count }개 중 { $number }번째: { $cast } (d = { $d }, s = { $s })
picture-cast = { $d ->
        [1] 위로
        [2] 아래로
        [3] 왼쪽으로
       *[4] 오른쪽으로
    } { $s }칸
picture-no-spells = 주문 없음
picture-moment = { $spell }번째 주문, { $phase }
picture-just-before = 바로 전
picture-side-right = 올바른 격자
picture-side-both = 양쪽 모두
picture-side-yours = 내 프로그램
picture-side-model = 비슷한 모형
picture-side-waits = { $side } (대기)
picture-the-model = 내 프로그램과 답이 같은 모형
picture-crashes = 비정상 종료
picture-empty = 구슬 없음
picture-score-heading = 점수
picture-score = 점수 { $score }
picture-off-the-board = 격자 밖: { $marbles }
picture-cell = { $number }번 칸
picture-legend-struck = 얼음에 깨짐
picture-legend-exploded = 폭발함
picture-legend-differs = 서로 다름

## The two games compared

picture-agree = 양쪽이 같습니다.
picture-other-crashed = 틀린 프로그램이 비정상 종료했습니다.
picture-scores-differ = 점수만 다릅니다.
picture-overflows = 격자 밖에 구슬이 남았습니다.
picture-cells-differ = { $count ->
        [1] { $first }번 칸이 다릅니다.
       *[other] { $first }번 칸부터 { $count }개 칸이 다릅니다.
    }
picture-goes-wrong = { $name }의 경우, { $step ->
        [start] { $spell }번째 주문보다 앞에서
        [ice] { $spell }번째 주문의 얼음 단계에서
        [wave] { $spell }번째 주문의 { $wave }번째 폭발에서
        [regroup] { $spell }번째 주문의 재배열에서
       *[slide] { $spell }번째 주문의 당기기에서
    } 처음으로 틀립니다.
picture-no-difference = 이 입력에서는 { $name }의 경우에도 달라지는 것이 없어서 올바른 진행만 보여 드립니다.
picture-ending = { $spell ->
        [0] 정답은 { $score }입니다.
       *[other] { $spell }번째 주문까지의 점수는 { $score }입니다.
    }{ $outcome ->
        [same] { " " }{ $name }의 경우에도 같습니다.
        [differs] { " " }{ $name }의 경우에는 { $wrong }입니다.
        [crash] { " " }{ $name }의 경우에는 비정상 종료합니다.
       *[none] { "" }
    }

## What is left out

picture-unrolled = 격자가 화면 너비({ $columns }칸)에 들어가지 않아 나선을 한 줄로 펴서 그렸습니다.
picture-only-turning-points = 너무 길어지지 않도록 격자가 처음 틀린 곳과 점수가 처음 틀린 곳만 그렸습니다.
picture-only-overview = 격자를 모두 그리면 너무 길어서 주문 하나를 표의 한 줄로 요약했습니다.
picture-column-spell = 주문
picture-column-ice = 얼음
picture-column-waves = 폭발
picture-column-marbles = 구슬
picture-column-points = 득점
picture-column-score = 점수
picture-more-spells = … 그 밖에 주문 { GROUPED($count) }개
picture-board-too-large = 입력이 너무 커서 그릴 수 없습니다. N = { $size }인데, 그림은 N = { $most }까지만 그립니다
picture-game-too-long = 입력이 너무 커서 그릴 수 없습니다. N = { $size }일 때는 { $most }번째 주문까지만 그립니다
picture-page-too-large = 입력이 너무 커서 그릴 수 없습니다. { $spell }번째 주문에서 페이지가 { $megabytes } MB를 넘습니다
