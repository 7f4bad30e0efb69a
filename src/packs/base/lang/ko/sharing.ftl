# 기록, 다시 보기, 연습장, 공유.

screen-history = 기록
screen-past-run = { $number }번째 도전
screen-daily = 오늘의 도전
screen-practice = 연습장
screen-build = 인물

item-history = 기록
item-daily = 오늘의 도전
item-daily-records = 오늘의 도전 최고 기록
item-practice = 연습장
item-build = 인물
item-showing = 보기
item-watch = 다시 보기
item-last-seconds = 마지막 순간 보기
item-play-seed = 이 시드로 다시 도전
item-practise = 이 빌드로 연습
item-copy-build = 빌드 복사
item-paste-build = 빌드 붙여넣기
item-copy-seed = 시드 복사
item-copy-path = 파일 경로 복사
item-fight = 싸우기
item-add-mark = 부호 추가
item-arrange = 부호 배치
item-clear = 부호와 축복 비우기
item-slots = 칸 수
item-boons = 축복
item-weapon = 무기
item-foe = 상대
item-count = 상대 수

section-marks = 부호
section-idioms = 관용구
section-boons = 축복
section-weapons = 무기
section-heroes = 주인공
section-monsters = 몬스터
rarity-daily = 오늘의 규칙

board-recent = 최근
board-story = 최고: 책
board-flood = 최고: 홍수
board-daily = 최고: 오늘
board-story-packs = 책 (팩)
board-flood-packs = 홍수 (팩)
record-outlasted = 생존
record-given-up = 포기
record-bot = 봇이 플레이함

note-history = 최근 100번의 도전과 종류별 최고 기록 8개를 보관합니다. 친구의 다시 보기 파일은 이 창에 끌어다 놓으세요.
note-figures = { $time } · 레벨 { $level } · 처치 { $kills }
note-own-seed = 시드: { $seed }
note-share = 피해 { $percent }%
note-fights = { $number }. 전투 { $count }회
note-old-run = 빌드와 다시 보기를 보관하기 전의 도전입니다.
note-replay-file = 이 파일을 친구에게 보내세요. 게임 창에 끌어다 놓으면 열립니다.
note-copy-build = 빌드는 채팅에 보낼 수 있는 한 줄의 글입니다. 받은 사람은 연습장에 붙여 넣으면 됩니다.
note-practice = 만나 본 것은 무엇이든 시험해 보세요. 상대는 쓰러지면 다시 나오고, 기록에는 남지 않습니다.
note-pick-boons = 축복을 고르면 얻습니다. 한도까지 얻은 뒤 다시 고르면 내려놓습니다.
note-only-met = 도전에서 만난 것은 모두 여기서 고를 수 있습니다.
note-met = { $all }개 중 { $met }개를 만났습니다.
note-daily = UTC 자정까지 누구에게나 같습니다.
note-daily-best = 오늘의 최고 기록: { $result } · { $time } · 처치 { $kills }

gauge-other = 화상, 자취
gauge-edit = 부호
gauge-change = 설정

viewer-play = 재생
viewer-pause = 멈춤
viewer-again = 처음부터
viewer-speed = 속도 ×{ $speed }
viewer-rewind = 5초 전
viewer-earlier = ‹ 이전 방
viewer-later = 다음 방 ›
viewer-clip = GIF 저장
viewer-leave = 나가기
viewer-taken = 선택: { $name }
viewer-passed = 넘기고 금화 받기
viewer-redealt = 다시 뽑기
viewer-answer = { $number }번 답

replay-missing = 다시 보기 파일이 없습니다. 오래된 것부터 지워지며, 기록은 남습니다.
replay-not-one = Glyphfall 다시 보기 파일이 아닙니다.
replay-damaged = 다시 보기 파일이 손상되어 재생할 수 없습니다.
replay-newer = 더 새로운 버전의 다시 보기입니다. Glyphfall을 업데이트하세요.
replay-too-many-hours = 이 다시 보기는 한도인 12시간보다 깁니다.
replay-too-many-bytes = 이 다시 보기는 한도인 256 MiB보다 큽니다.
replay-too-many-blocks = 이 다시 보기는 블록이 한도인 약 20,000개보다 많습니다.
replay-too-many-part = 이 다시 보기의 한 부분이 풀었을 때 한도인 16 MiB보다 큽니다.
replay-cannot-play = 다시 보기를 재생할 수 없습니다: { $reason }
replay-older = 0.1.0 버전의 다시 보기입니다. 0.2.0 버전으로 데이터 폴더를 한 번 열면 변환됩니다.
notice-older-run-replay = 저장된 도전의 다시 보기는 0.1.0 버전입니다. 0.2.0 버전으로 데이터 폴더를 한 번 열면 변환됩니다.
replay-cut-short = 이 다시 보기의 나머지는 재생할 수 없습니다.

build-not-one = 빌드가 아닙니다. 빌드의 예: scribe sword BLADE + ^ BOLT * ! BOONS luck
build-too-long = 빌드라기에는 너무 깁니다.
build-unknown-hero = “{ $word }”: 없는 주인공이나 무기입니다. 꺼진 팩의 것일 수 있습니다.
build-unknown-mark = { $line }의 “{ $word }”: 부호가 아닙니다.
build-too-many-marks = { $line }의 칸이 { $most }개를 넘습니다.
build-twice = { $line } 줄이 두 번 적혀 있습니다.
build-shared = 이 주인공은 줄이 하나라서 { $line }에 부호를 따로 둘 수 없습니다.
build-unknown-boon = “{ $word }”: 없는 축복입니다. 꺼진 팩의 것일 수 있습니다.
build-too-often = { $boon }: 최대 { $most }개까지 가질 수 있습니다.

notice-copied = 복사했습니다.
notice-not-copied = 복사하지 못했습니다: { $reason }
notice-build-pasted = 빌드를 가져왔습니다.
notice-practice-again = 쓰러졌습니다. 새 종이에서 다시 시작합니다.
notice-clip-progress = GIF 저장 중: { $percent }%
notice-clip-busy = 아직 다른 GIF를 저장하고 있습니다.
notice-no-clip = GIF를 저장하지 못했습니다: { $reason }
