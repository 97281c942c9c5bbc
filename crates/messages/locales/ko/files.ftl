label-note = 참고
label-warning = 경고
label-error = 오류

file-paste = 입력을 붙여 넣고 Ctrl-D를 누르세요 (Windows에서는 Ctrl-Z와 Enter)
file-is-folder = { $name } 경로는 폴더입니다. 그 안의 파일을 지정하세요
file-unreadable = { $name } 파일을 읽을 수 없습니다
file-too-large = { $name } 파일이 { $mib } MiB보다 큽니다. 그렇게 큰 입력은 없으니 파일이 맞는지 확인하세요
file-faulty = { $name }: { $fault }{ $excerpt }
file-unofficial = { $name } 입력은 문제의 제한을 벗어납니다: { $reason }
file-not-a-file = { $name } 경로에 파일이 아닌 것이 이미 있습니다. 다른 이름을 고르세요
file-exists = { $name } 파일이 이미 있습니다. 다른 이름을 고르거나 --force를 붙이세요
file-unwritable = { $name } 파일을 쓸 수 없습니다
file-not-a-folder = { $name } 경로에 폴더가 아닌 것이 이미 있습니다. 다른 이름을 고르세요
file-is-the-program = { $name } 파일은 검사할 프로그램입니다. 다른 이름을 고르세요
file-is-the-input = { $name } 파일은 입력 파일입니다. 다른 이름을 고르세요
