## 실행이 끝난 까닭. 저마다 온전한 문장입니다.

ended-exit = 비정상 종료했습니다 (종료 코드 { $code }).
ended-trap = 실행할 수 없는 명령에 닿았습니다. 값을 반환하지 않고 끝나는 함수가 있는지 확인하세요.
ended-abort = 중단되었습니다(SIGABRT). 잡지 않은 예외가 있거나 검사에 실패했습니다.
ended-division = 비정상 종료했습니다(SIGFPE). 0으로 나누었습니다.
ended-segfault = 비정상 종료했습니다(SIGSEGV). 인덱스나 포인터가 잘못되었거나 재귀가 끝나지 않습니다.
ended-signal = 시그널 { $signal }번을 받고 끝났습니다.
ended-cpu-time = CPU 시간을 { $seconds }초보다 많이 썼습니다.
ended-in-browser = 비정상 종료했습니다
ended-clock-time = { $seconds }초가 지나도 끝나지 않았습니다
ended-idle-time = { $seconds }초 넘게 멈춰 있거나 기다렸습니다.
ended-memory = 메모리가 { $mib } MiB보다 많이 필요했습니다.
ended-output = { $mib } MiB보다 많이 출력했습니다.
ended-files = 파일을 { $mib } MiB보다 많이 썼습니다.
ended-tasks = 프로세스나 스레드를 { $count }개보다 많이 만들었습니다.

## 컴파일되지 않는 까닭.

build-compiler-stopped = 컴파일러가 끝까지 실행되지 못했습니다. { $ending }
build-globals-too-large = 전역 배열의 크기가 2 GiB를 넘는 것 같습니다.
build-visual-studio-header = { $name } 파일은 Visual Studio 프로젝트에만 있고 채점 서버에는 없습니다. 이 파일을 include하는 줄을 지우세요.
build-header-missing = 프로그램의 파일 중에 { $name } 파일이 없습니다. 직접 만든 파일이라면 그 코드를 이 파일에 옮겨 넣거나, 두 파일이 함께 있는 폴더를 지정하세요.
build-class-missing = 프로그램에서 { $name } 클래스를 찾을 수 없습니다. 철자와 import를 확인하세요. 다른 파일에 만든 클래스라면 이 파일에 옮겨 넣거나, 두 파일이 함께 있는 폴더를 지정하세요.
build-explained =
    { $cause }
    { $words }

## 프로그램을 실행해 볼 수 없는 까닭.

program-not-found = 이런 이름의 파일이나 명령이 없습니다: { $path }
program-unreadable = { $path } 파일을 읽을 수 없습니다
program-unfit = { $path }: 프로그램이 아닙니다. { $why }
program-no-source = 소스에서 빌드한 프로그램이 아닙니다
program-cannot-run = 프로그램을 실행할 수 없습니다
program-error-because = { $error }: { $cause }
unfit-folder = 폴더나 장치입니다. 그 안의 파일을 지정하세요.
unfit-size = 크기가 { $most } MiB를 넘습니다. 맞는 파일인지 확인하세요.
unfit-path = 경로가 프로그램의 폴더 밖을 가리킵니다.
unfit-asks-judge = #! 줄이 채점기 자신을 가리킵니다.
unfit-kind = 소스 파일의 확장자는 { $extensions } 중 하나여야 합니다. 스크립트는 #!로 시작해야 하고, 실행 파일에는 chmod +x가 필요합니다. 그 밖의 경우에는 실행 명령을 따옴표로 묶어 주세요.
tool-missing = { $tool } 명령이 설치되어 있지 않거나 PATH에 없습니다. 다음을 설치하세요: { $install }
tool-broken =
    { $tool } 명령이 이 컴퓨터에서는 빈 프로그램에도 동작하지 않습니다. 다음을 설치하세요: { $install }
    { $words }
tool-confined =
    { $tool } 실행에 필요한 것을 샌드박스가 막고 있습니다. 프로그램의 잘못은 아닙니다. 다른 설치본을 쓰거나, 믿을 수 있는 프로그램이라면 --no-sandbox를 붙이세요.
    { $words }

## 프로그램의 실행을 들여다볼 수 없는 까닭.

instrument-missing = 이런 프로그램에는 쓸 수 없는 분석 도구입니다
instrument-refused =
    분석 도구를 넣으면 컴파일되지 않습니다.
    { $words }
instrument-no-debug-info = 빌드 결과에서 디버깅 정보를 읽을 수 없습니다
instrument-cut-short = 아무것도 기록하지 못했습니다. { $ending }
instrument-bypassed = 프로그램이 프로세스를 곧바로 끝내서 아무것도 기록하지 못했습니다
instrument-trace-too-long = 실행 기록이 { $mib } MiB를 넘습니다

## 컴퓨터에 모자랐던 것.

short-of-something = 프로그램이 아니라 이 컴퓨터의 문제로 채점하지 못했습니다. { $cause }
short-of-disk = { $folder } 폴더에 남은 공간이 없습니다. 공간을 비우거나 TMPDIR을 다른 폴더로 바꾸세요.
short-of-address-space = ulimit { $flag } 설정이 가상 메모리를 { GROUPED($mib) } MiB까지만 허용합니다. 이 제한이 없는 셸에서 실행하세요.
short-of-user-tasks = ulimit -u 설정이 프로세스와 스레드를 { GROUPED($count) }개까지만 허용합니다. 제한을 늘리거나 --jobs를 줄이세요.
short-of-tasks = 프로세스나 스레드를 더 만들 수 없습니다. 다른 프로그램을 닫거나, 컨테이너의 제한을 늘리거나, --jobs를 줄이세요.
short-of-stack = ulimit -s 설정이 스택을 { GROUPED($kib) } KiB까지만 허용해서 스택이 넘쳤을 수 있습니다. 이 제한이 없는 셸에서 실행하세요.
short-of-cpu-time = ulimit -t 설정이 CPU 시간을 { $seconds }초까지만 허용합니다. 이 제한이 없는 셸에서 실행하세요.
short-of-file-size = ulimit -f 설정이 파일 크기를 { GROUPED($kib) } KiB까지만 허용합니다. 이 제한이 없는 셸에서 실행하세요.
short-of-open-files = ulimit -n 설정이 파일을 { $count }개까지만 열게 합니다. 제한을 늘리세요.
short-of-memory = 컴퓨터의 메모리가 모자라 프로그램이 강제로 종료되었습니다. 다른 프로그램을 닫거나 --jobs를 줄이세요.

## 격리할 수 없는 것.

unconfined-files = 이 시스템에는 Landlock(Linux 5.13 이상)이 없어서 프로그램이 내 파일을 읽고 쓸 수 있습니다.
unconfined-calls = 이 시스템에는 seccomp가 없어서 프로그램이 네트워크를 쓰고, 내 파일의 권한을 바꾸고, 다른 프로세스를 방해할 수 있습니다.
unconfined-all = 이 시스템에는 Landlock도 seccomp도 없어서 프로그램이 내가 할 수 있는 일을 모두 할 수 있습니다.
unconfined-system = 격리는 x86-64나 ARM64의 Linux에서만 됩니다. 여기서는 프로그램이 내가 할 수 있는 일을 모두 할 수 있습니다.
unconfined-error = { $missing } 그래도 실행하려면 --require-sandbox를 빼세요.
unconfined-warning = { $missing } 시간과 메모리 제한은 그대로 적용됩니다. --require-sandbox를 붙이면 이때 실행하지 않습니다.

## 진행 막대 옆의 예상 시간.

time-left-seconds = 약 { $count }초 남음
time-left-minutes = 약 { $count }분 남음
time-left-hours = 약 { GROUPED($count) }시간 남음
