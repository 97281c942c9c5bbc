explain-more = 더 보려면 --spell K, --all, --html OUT 중 하나를 붙이세요.
explain-wrote = { $file } 파일을 만들었습니다. 브라우저로 열어 보세요.
explain-stopped = { $count }줄에서 멈췄습니다. 나머지도 보려면 --all을 붙이세요
explain-no-such-spell = { $spell }번째 주문은 없습니다. 이 입력의 주문은 { GROUPED($count) }개입니다
explain-solve-instead = { $reason }. 답은 `judge solve`로 구할 수 있습니다
explain-pick-spells = { $reason }. --spell로 더 앞쪽의 주문을 고르세요
