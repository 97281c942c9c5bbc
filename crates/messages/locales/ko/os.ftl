# The English of these is the operating system's.

os-not-found = 그런 파일이나 폴더가 없습니다
os-permission-denied = 권한이 없습니다
