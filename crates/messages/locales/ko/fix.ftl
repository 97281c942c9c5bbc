fix-complete = 아래 { $count }곳을 고치면 모든 테스트를 통과합니다:
fix-all-but-slips = 아래 { $count }곳을 고치면 게임의 버그는 없어집니다. 통과하려면 위에서 말한 입출력 문제도 고쳐야 합니다.
fix-slips-only = 아래 { $count }곳을 고치면 파일 입력이나 불필요한 출력은 없어집니다. 일부만 고친 것이어서 여전히 틀립니다.
fix-partial = 아래 { $count }곳을 고치면 위의 버그는 없어집니다. 일부만 고친 것이어서 다른 입력에서는 여전히 틀립니다.
fix-none = 조금만 바꿔서 고치는 방법은 찾지 못했습니다.
fix-not-saved = 저장할 수정안이 없어서 { $path } 파일을 만들지 않았습니다
fix-trouble = 고치는 방법을 찾다가 멈췄습니다: { $cause }

progress-mending = 고치는 방법을 찾는 중
progress-proving = 고친 코드로 모든 테스트를 실행하는 중
