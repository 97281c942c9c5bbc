# The English of these stands in blizzard-gen's catalogue, under the same names.

mistake-stale-tail = 재배열로 구슬 수가 줄어들 때, 새 구슬들 뒤에 예전 구슬이 그대로 남습니다.
mistake-stale-tail-hint = 새 배열에 재배열하거나, 마지막 새 구슬 뒤의 칸을 모두 비우세요.
mistake-adjacent-blast = 폭발하는 그룹 바로 뒤에 붙은, 구슬이 정확히 4개인 그룹을 그 폭발에서 놓칩니다.
mistake-adjacent-blast-hint = 폭발 뒤에는 개수를 1부터 다시 세세요. 앞 그룹을 끝낸 구슬이 다음 그룹의 첫 구슬입니다.
mistake-last-cell-ignored = 마지막 칸, 곧 맨 왼쪽 위 칸의 구슬이 주문마다 사라집니다.
mistake-last-cell-ignored-hint = 나선과, 나선을 따라 도는 모든 반복문이 N²−1번 칸까지 가는지 확인하세요.
mistake-tail-run-missed = 맨 끝의 구슬 그룹이 폭발하지 않습니다.
mistake-tail-run-missed-hint = 색이 바뀔 때 처리하는 반복문은 마지막 구슬을 본 뒤에도 한 번 더 처리해야 합니다.
mistake-tail-run-not-cleared = 마지막 그룹이 폭발할 때 점수는 다 더하지만, 구슬 하나가 남습니다.
mistake-tail-run-not-cleared-hint = 마지막 그룹을 지우는 범위를 확인하세요. 한 칸이 어긋나 있습니다.
mistake-eager-collapse = 그룹이 앞에서부터 하나씩 폭발하고, 그때마다 구슬이 당겨집니다.
mistake-eager-collapse-hint = 4개 이상인 그룹을 모두 지운 다음에 당기세요. 스택을 쓰면 폭발하는 순서가 달라집니다.
mistake-emptied-board-kept = 구슬이 모두 폭발하면, 격자가 얼음이 떨어진 직후의 모습 그대로, 빈칸까지 남습니다.
mistake-emptied-board-kept-hint = 구슬이 하나도 남지 않았을 때에도 격자를 새로 써 넣으세요.
mistake-empty-phantom = 구슬이 하나도 없을 때 재배열하면 색이 1인 구슬이 생기고, 그 구슬이 불어납니다.
mistake-empty-phantom-hint = 마지막 그룹은 있을 때만 쓰세요. 개수를 1부터 세면 없는 구슬이 생깁니다.
mistake-tail-blast-postponed = 마지막 그룹이 다른 그룹과 함께 폭발하지 않고, 다른 폭발이 없을 때까지 기다립니다.
mistake-tail-blast-postponed-hint = 구슬을 당기기 전에, 마지막 그룹도 다른 그룹과 같은 차례에 검사하세요.
mistake-empty-crash = 구슬이 처음부터 없거나 도중에 모두 사라지면 프로그램이 비정상 종료합니다.
mistake-empty-crash-hint = 첫 구슬이나 마지막 구슬을 읽기 전에 구슬이 남아 있는지 확인하세요.
mistake-single-marble = 구슬이 하나뿐일 때 재배열하면 아무것도 남지 않습니다.
mistake-single-marble-hint = 구슬 하나도 그룹입니다. 1과 그 구슬의 색, 두 개로 바뀌어야 합니다.
mistake-capacity-over = 재배열이 구슬을 N²개까지 남깁니다. 격자에 들어가는 것보다 하나 많습니다.
mistake-capacity-over-hint = 상어가 한 칸을 차지합니다. 새 구슬은 N²−1개까지만 남기세요.
mistake-last-side-lost = 나선이 마지막 변에 이르기 전에 끝나서, 재배열이 맨 윗줄을 채우지 않습니다.
mistake-last-side-lost-hint = 나선은 마지막으로 꺾인 뒤에도 맨 왼쪽 위 칸까지 N−1칸을 더 갑니다. 그 칸들도 도세요.
mistake-last-group-dropped = 재배열이 마지막 그룹을 빠뜨립니다.
mistake-last-group-dropped-hint = 반복문이 끝난 뒤, 세고 있던 그룹의 개수와 색도 써 넣으세요.
mistake-chain-cut-short = 같은 색 사이에서 폭발한 그룹이 있을 때만 다음 폭발을 검사해서, 맞닿은 두 그룹을 건너 만난 구슬이 폭발하지 않습니다.
mistake-chain-cut-short-hint = 무엇이든 폭발했으면 한 번 더 검사하세요. 어떤 구슬이 만날지 미리 짐작하지 마세요.
mistake-tail-run-rescored = 마지막 그룹이 지워지지 않아서, 구슬을 훑을 때마다 점수에 다시 더해집니다.
mistake-tail-run-rescored-hint = 마지막 그룹을 점수에 더하는 곳에서 그 칸들을 비우고, 폭발이 있었다고 표시하세요.
mistake-zeros-grouped = 재배열이 빈칸들을 그룹으로 보고, 그 개수를 구슬로 덧붙입니다.
mistake-zeros-grouped-hint = 첫 빈칸에서 재배열을 멈추세요. 이어진 0은 그룹이 아닙니다.
mistake-input-zeros-grouped = 입력의 빈칸 두세 개가 첫 재배열에서 그룹으로 취급됩니다.
mistake-input-zeros-grouped-hint = 격자를 한 줄로 옮길 때 0은 빼세요. 0은 구슬이 아닙니다.
mistake-exactly-four = 구슬이 정확히 4개인 그룹만 폭발하고, 더 긴 그룹은 남습니다.
mistake-exactly-four-hint = 그룹의 끝까지 센 다음, 개수를 >= 4로 검사하세요.
mistake-threshold-three = 구슬이 3개인 그룹도 폭발합니다.
mistake-threshold-three-hint = 폭발하려면 구슬이 4개 있어야 합니다. 개수를 몇부터 세는지, 무엇과 비교하는지 확인하세요.
mistake-single-wave = 주문마다 폭발이 한 번뿐이어서, 그 뒤에 생긴 그룹은 남습니다.
mistake-single-wave-hint = 4개 이상인 그룹이 없어질 때까지 폭발과 당기기를 되풀이하세요.
mistake-ice-scored = 얼음에 깨진 구슬이 점수에 더해집니다.
mistake-ice-scored-hint = 코드트리의 문제와 달리, 여기서는 폭발한 구슬만 점수가 됩니다.

misreading-ice-directions = 얼음이 엉뚱한 방향으로 떨어집니다. d = 1, 2, 3, 4는 차례로 위, 아래, 왼쪽, 오른쪽입니다.
misreading-spiral-direction = 나선이 도는 방향이 다릅니다. 상어에서 출발해 왼쪽, 아래, 오른쪽, 위 순서로 갑니다.
misreading-ice-one-short = 얼음이 한 칸 덜 갑니다. 거리 1부터 s까지, 양 끝을 포함해 깨야 합니다.
misreading-ice-on-one-cell = 얼음이 거리 s의 칸만 깹니다. 거리 1부터 s까지 모두 깨야 합니다.
misreading-score-reset = 마지막 주문의 점수만 셉니다. 답은 모든 주문의 점수를 더한 값입니다.
misreading-threshold-five = 구슬이 정확히 4개인 그룹이 폭발하지 않고 남습니다. 4개짜리 그룹도 폭발해야 합니다.
misreading-marbles-counted = 폭발한 구슬마다 1점을 더합니다. 구슬의 색만큼 더해야 합니다.
misreading-groups-counted = 폭발한 그룹마다 색을 한 번만 더합니다. 구슬 하나하나의 색을 더해야 합니다.
misreading-pair-swapped = 그룹이 색, 개수 순서로 바뀝니다. 개수가 먼저입니다.
