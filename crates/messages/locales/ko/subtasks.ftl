subtask-plain = N은 9 이하. 맨 윗줄은 항상 비어 있고, 구슬은 항상 2개 이상. 주문이 끝난 뒤의 구슬 수는 주문 전보다 적지 않음. 그룹은 한 번에 하나씩만 폭발하고, 첫 그룹과 마지막 그룹은 폭발하지 않음.
subtask-shrinking = 서브태스크 1과 같되, 주문이 끝난 뒤 구슬 수가 줄어들 수 있음.
subtask-any-explosions = 서브태스크 1과 같되, 어느 그룹이든 폭발할 수 있고 여러 그룹이 동시에 폭발할 수도 있음.
subtask-overflowing = N은 9 이하. 재배열할 때마다 구슬이 넘침. 그룹은 한 번에 하나씩만 폭발함.
subtask-whole = 추가 제한 없음.

statement-sample-input = 예제 입력 { $number }
statement-sample-output = 예제 출력 { $number }
statement-time-limit = 시간 제한: { $seconds }초 (모든 언어 동일)
statement-memory-limit = 메모리 제한: { $mib } MiB
statement-subtasks = 서브태스크
statement-subtasks-rule = 각 서브태스크의 조건을 만족하는 테스트를 모두 통과하면 그 점수를 얻는다. 조건은 마지막 주문이 끝날 때까지 게임 내내 성립한다.
statement-points = { $points }점
