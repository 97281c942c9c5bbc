input-at = { $line }번째 줄 { $column }번째 글자: { $cause }
input-header = 첫 줄 `N M`
input-row = 격자 { $size }줄 중 { $number }번째 줄
input-spell = 주문 { $count }개 중 { $number }번째 주문

input-not-text = UTF-8도 UTF-16도 아닌 내용이 있습니다. 파일을 UTF-8로 저장하세요
input-not-a-number = { $record }에는 숫자로만 된 수가 와야 하는데 다른 것이 있습니다: { $token }
input-huge-number = 수가 너무 큽니다: { $token }
input-empty = 입력이 비어 있습니다. 입력은 N과 M으로 시작해야 합니다
input-ends-early = { $found ->
        [0] 수가 모자랍니다. { $record } 앞에서 입력이 끝납니다
       *[other] 수가 모자랍니다. { $record } 도중에 입력이 끝납니다
    }
input-line-length = { $record }에는 수가 { $wanted }개 있어야 하는데 { $found }개 있습니다
input-surplus = 수가 너무 많습니다. M = { $spells }이므로 입력은 이 앞에서 끝나야 합니다

input-size-range = N = { $size }인데, N은 { $least } 이상 { $most } 이하여야 합니다
input-even-size = N = { $size }인데, N은 홀수여야 합니다
input-too-many-spells = M = { $count }인데, M은 { $most } 이하여야 합니다
input-colour = 칸의 값이 { $found }인데, 0(빈칸)이거나 색 1, 2, 3이어야 합니다
input-marble-on-shark = 한가운데는 상어의 자리이므로 0이어야 합니다
input-direction = d = { $found }인데, 방향은 1, 2, 3, 4 중 하나여야 합니다
input-distance = s = { $found }인데, N = { $size }일 때 거리는 1 이상 { $most } 이하여야 합니다

unofficial-size = N = { $size }인데, 문제의 제한은 { $most } 이하입니다
unofficial-spells = M = { $count }인데, 문제의 제한은 1 이상 { $most } 이하입니다
unofficial-gap = { $cell }번 칸이 비었는데 그 뒤에 구슬이 있습니다. 문제에서는 구슬이 빈틈없이 놓입니다
unofficial-group = { $cell }번 칸부터 같은 색 구슬이 { $length }개 이어집니다. 문제에서는 처음에 3개를 넘지 않습니다
