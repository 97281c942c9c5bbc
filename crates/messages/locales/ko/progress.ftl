progress-cases = 입력 { GROUPED($count) }개
