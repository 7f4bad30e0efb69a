# The HUD and the menus. No particle follows a value, as the right one would depend on the value.

## HUD

hud-health = 체력
hud-ink = 잉크
hud-level = 레벨
hud-potion = 물약
hud-wave = 공세
mode-story = 본편
mode-flood = 대홍수
mode-stage = 투기장

sign-mark = 부호
sign-gold = 금화
sign-health = 체력
sign-boss = 보스
sign-shop = 상점
sign-shrine = 제단
sign-treasure = 보물

loot-potion = 물약
loot-potion-about = 지니고 있다가 마시면 체력을 { $amount }만큼 회복합니다.
loot-heart-about = 체력을 즉시 { $amount }만큼 회복합니다.
loot-offer = 새 부호
loot-offer-about = 셋 중 하나를 고릅니다.
loot-chest = 상자
loot-chest-about = 금화, 그리고 더 좋은 무언가.
loot-stairs = 다음 쪽
loot-stairs-about = 넘기면 돌아올 수 없습니다.
use-take = 사용
use-buy = 구매
use-too-poor = 금화 부족
use-no-need = 지금은 쓸 수 없음

lesson-walk = 걷기
lesson-blade = 칼날을 휘두르세요. 누르고 있으면 계속 휘두릅니다
lesson-bolt = 바라보는 쪽의 괴물에게 탄환을 쏘세요
lesson-dash = 돌진으로 틈과 괴물을 가로지르세요
lesson-potion = 물약을 마시세요
lesson-ink = 잉크가 없습니다. 칼날을 맞히면 다시 찹니다
lesson-editor = 전투가 없을 때 부호를 옮길 수 있습니다
lesson-warning = 붉은 칸에는 곧 공격이 떨어집니다. 벗어나세요

banner-cleared = 방을 정리했습니다
banner-level-up = 레벨 상승: 곧 보상을 고릅니다
banner-boss-fallen = 지워 냈습니다
banner-way-open = 길이 열렸습니다.

## Hints

hint-move = 이동
hint-choose = 선택
hint-back = 뒤로
hint-take = 가져가기
hint-lift = 집기
hint-put = 놓기
hint-turn = 다음 장
hint-close = 닫기
prompt-stick = 스틱
prompt-click = 클릭
prompt-right-click = 우클릭
prompt-keys = 이동 키
prompt-unbound = 없음

## Offers and the editor

offer-mark = 부호를 고르세요
offer-boon = 축복을 고르세요
offer-wait = 손을 잠시 뗀 뒤에 고르세요
offer-line-full = 가득 참: 교체 필요
offer-damage = 피해 { $now } → { $then }
offer-same-damage = 피해 { $now }
stat-damage = 피해
stat-armour = 방어
stat-walk_speed = 걷는 속도
stat-attack_speed = 공격 속도
stat-max_health = 최대 체력
stat-ink = 잉크
stat-blade_damage = 칼날
stat-bolt_damage = 탄환
stat-dash_damage = 돌진
stat-shot_damage = 잉크 사격
stat-dash_recharge = 재충전
stat-crit_chance = 추가 치명타
stat-execute = 처형 기준
stat-gold = 금화
kind-modifier = 수식 부호
kind-spawner = 생성 부호
editor-title = 문장에 부호 찍기
editor-rule = 문장은 왼쪽부터 읽습니다. 생성 부호(* ! & ;)는 새 공격을 만들고, 새 공격은 오른쪽의 부호를 1.5배 세기로 받습니다.
editor-first = 이 부호로 바꿀 공격을 고르세요. 전투가 없을 때는 언제든 다시 옮길 수 있습니다.
editor-spare = 예비
editor-done = 완료
editor-displaced = 대신 손에 들게 될 부호: { $mark }
editor-spared = { $mark } 부호는 예비 칸에 보관됩니다.
editor-lost = 자리가 없어 { $mark } 부호를 잃게 됩니다.
reading-cast = { $line }: 피해 { $damage }.
reading-cast-effects = 효과는 { $effects }.
reading-child = 이어서 { $does }: 피해 { $damage }.
reading-child-effects = 효과는 { $effects } ({ $weight }배).
reading-and = { $first }, { $last }

## Summary

summary-won = 끝
summary-dead = 미완
summary-won-story = 책은 결말을 얻었다. 당분간은.
summary-won-flood = 물이 빠졌고, 당신은 아직 읽을 수 있는 글자입니다.
summary-won-stage = 서 있는 것은 당신뿐입니다.
summary-cause = 당신을 지운 것: { $cause }
summary-given-up = 당신은 펜을 내려놓았습니다.
summary-opened = 새로 열림: { $names }
figure-chapter = 장
figure-time = 시간
figure-level = 레벨
figure-kills = 처치
figure-dealt = 입힌 피해
figure-best-hit = 최고 일격
figure-weapon = 무기
figure-difficulty = 난이도
figure-seed = 시드

## Menus

title-motto = 위대한 책이 흩어지고 있습니다. 내려가서 결말을 쓰세요.
screen-pause = 일시 정지
screen-options = 설정
screen-controls = 조작
screen-codex = 도감
screen-records = 기록
screen-stages = 스테이지
screen-packs = 팩
screen-abandon = 이번 도전을 포기할까요?

item-continue = 이어 하기
item-new-story = 새 도전
item-new-flood = 대홍수
item-codex = 도감
item-records = 기록
item-options = 설정
item-stages = 스테이지
item-packs = 팩
item-hero = 주인공
item-quit = 종료
item-begin = 시작
item-difficulty = 난이도
item-kit = 시작 장비
item-seed = 시드
item-type-seed = 시드 입력
item-resume = 계속하기
item-to-title = 첫 화면으로
item-abandon = 포기
item-give-up = 네, 포기합니다
item-again = 다시 시작
item-window = 창 크기
item-controls = 조작
item-reset = 조작 초기화
item-record-mode = 보기
item-back = 뒤로

note-begin-story = 모두 { $chapters }장이며, 한 장에 8분쯤 걸립니다.
note-begin-flood = 수천 마리를 상대로 10분을 버티세요. 레벨이 오를 때마다 부호를 얻습니다.
note-replaces = 저장된 도전을 덮어씁니다.
note-kit-locked = 잠김. { $feat }
note-seed = 시드가 같으면 층과 선택지도 같습니다. 오늘의 시드는 누구에게나 같습니다.
note-type-seed = 입력하거나 붙여 넣은 뒤 Enter 키를 누르세요.
note-saved = 도전은 저장됩니다. 하던 전투는 지금의 체력과 물약으로 처음부터 다시 시작합니다.
note-boons = 축복: { $boons }
note-abandon = 도전이 여기서 끝나고 저장도 지워집니다.
note-bind = 조작을 고르면 키(왼쪽)나 패드 버튼(오른쪽)을 추가하거나 뺍니다. F3은 수치 표시, F11은 전체 화면, F12는 화면 저장입니다.
note-listening = 새 키나 버튼을 누르면 추가되고, 이미 있는 것을 누르면 빠집니다.
note-conflict = { $control } 조작에 있던 { $button } 입력을 가져왔습니다.
note-unmet = 아직 만나지 못했습니다.
note-totals = 도전 { $runs }회 · 승리 { $wins }회 · 처치 { $kills }
note-record = { $rank }. { $result } · { $time } · 레벨 { $level } · 처치 { $kills } · { $difficulty } · { $seed }
note-stage = { $size }칸 · 몬스터 { $monsters }. 플레이 중에 F5를 누르면 파일을 다시 읽습니다.
note-stages = 스테이지는 텍스트 파일에 직접 그리는 경기장입니다. 다음 폴더에 넣으세요:
note-packs = 팩은 몬스터, 축복, 방 등을 담은 폴더입니다. “glyphfall pack new”로 기본 팩을 만들 수 있습니다. 다음 폴더에 넣으세요:
note-pack = 새 도전은 켜진 팩을 씁니다. 저장된 도전은 원래의 팩을 그대로 씁니다.
note-pack-given = 명령줄에서 지정한 팩이라 끌 수 없습니다.
note-pack-errors = 오류 { $count }개 중 { $first }~{ $last }번. 선택하면 더 보입니다. 고친 뒤 F5를 누르세요.
record-with-packs = { $mode } (팩 사용)
value-errors = 오류
record-won = 승리
record-fell = { $chapter }장
record-drowned = 침수
feat-daggers = 2장에 도달하세요.
feat-spear = 3장에 도달하세요.
feat-axe = 한 번에 80 이상의 피해를 입히세요.
feat-whip = 대홍수 한 판에서 1,000마리를 처치하세요.
seed-random = 무작위
seed-daily = 오늘의 시드
value-on = 켬
value-off = 끔
value-system = 시스템
value-en = English
value-ko = 한국어
value-far = 멀리
value-near = 가까이
value-small = 작게
value-normal = 보통
value-large = 크게
value-easy = 쉬움에서만
value-always = 항상
value-never = 끔
value-screen = 화면 기준
value-grid = 격자 기준

setting-language = 언어
setting-full_screen = 전체 화면
setting-zoom = 화면 배율
setting-text_size = 글자 크기
setting-speed = 게임 속도
setting-movement = 이동 방향
setting-shake = 화면 흔들림
setting-flashes = 섬광
setting-glow = 빛 번짐
setting-damage_numbers = 피해 숫자
setting-safe_tiles = 안전한 칸 표시
setting-volume = 전체 음량
setting-music = 음악
setting-effects = 효과음
setting-mute_in_background = 창이 뒤에 있으면 음소거

control-up = 위
control-down = 아래
control-left = 왼쪽
control-right = 오른쪽
control-blade = 칼날
control-bolt = 탄환
control-dash = 돌진
control-use = 사용
control-potion = 물약
control-editor = 편집
control-pause = 일시 정지

## Notices

notice-recovered = { $file } 파일이 손상되었거나 없어서 이전 사본을 사용합니다.
notice-lost = { $file } 파일이 손상되어 따로 보관했습니다.
notice-bad-setting = settings.toml { $line }번째 줄: { $reason }
notice-kit = 새 시작 장비: { $kit }
notice-hero = 새 주인공: { $hero }
notice-pack-left-out = 오류 때문에 빠진 팩: { $packs }. 첫 화면의 팩 메뉴에서 오류를 볼 수 있습니다.
notice-cannot-continue = 저장된 도전은 그대로 있지만 아직 이어 할 수 없습니다: { $reason }
notice-reloaded = 다시 읽었습니다.
notice-not-reloaded = 다시 읽지 못했습니다: { $reason }
notice-nothing-to-reload = 이 도전에는 다시 읽을 팩이나 스테이지가 없습니다.
notice-no-reload = 녹화 중에는 다시 읽을 수 없습니다.
reason-missing-packs = 필요한 팩이 없습니다: { $packs }
reason-errors = { $first } (오류 { $count }개)
notice-no-editing = 부호는 전투가 없을 때만 옮길 수 있습니다.
notice-run-kept = 저장된 도전을 지키기 위해 이번 도전은 이어 할 수 없습니다. 기록에는 남습니다.
notice-unreachable = [{ $x }, { $y }]의 몬스터에게 닿을 수 없어 이 무대는 이기지 못할 수도 있습니다.
notice-seed-full = 시드를 더 넣을 자리가 없습니다.
notice-no-paste = 붙여 넣을 글이 없습니다.
notice-picture = 저장했습니다: { $file }
notice-no-picture = 화면을 저장하지 못했습니다: { $reason }
unsaved-newer = 저장 안 됨: 더 새로운 버전의 파일입니다
unsaved-other-copy = 저장 안 됨: 게임이 이미 실행 중입니다
unsaved-cannot-read = 저장 안 됨: 데이터 폴더의 파일을 읽을 수 없습니다
unsaved-cannot-write = 저장 안 됨: 데이터 폴더에 쓸 수 없습니다
