# 이름과 설명과 이야기. 키는 영어 파일과 같다. docs/content.md 참고.

## 문장

line-blade = 칼날
line-bolt = 탄환
line-dash = 돌진

## 수식 부호

mark-might = 강타
mark-might-about = 피해가 늘어난다. 늘 에둘러 말할 필요는 없다.
mark-might-plain = 공격이 더 큰 피해를 준다.
mark-might-blade = 칼날이 더 큰 피해를 준다.
mark-might-bolt = 탄환이 더 큰 피해를 준다.
mark-might-dash = 뚫고 지나간 적에게 더 큰 피해를 준다.

mark-edge = 치명
mark-edge-about = 치명타가 잦아진다. 작은 점 하나가 정곡을 찌른다.
mark-edge-plain = 피해가 훨씬 큰 치명타가 더 자주 터진다.
mark-edge-blade = 벨 때 치명타 확률이 크게 오른다. 치명타 피해는 두 배다.
mark-edge-bolt = 탄환의 치명타 확률이 크게 오른다. 치명타 피해는 두 배다.
mark-edge-dash = 지나가며 치는 공격마다 치명타 확률이 크게 오른다.

mark-slow = 감속
mark-slow-about = 적의 걸음도 공격도 말꼬리처럼 늘어진다.
mark-slow-plain = 맞은 적은 한동안 이동과 공격이 느려진다.
mark-slow-blade = 베인 적은 한동안 이동과 공격이 느려진다.
mark-slow-bolt = 탄환에 맞은 적은 한동안 이동과 공격이 느려진다.
mark-slow-dash = 뚫고 지나간 적은 한동안 이동과 공격이 느려진다.

mark-burn = 화상
mark-burn-about = 적에게 불을 붙인다. 도서관에서는 삼가는 편이 좋다.
mark-burn-plain = 맞은 적에게 불이 붙어 한동안 계속 피해를 준다.
mark-burn-blade = 베인 적이 한동안 불탄다. 화상은 쌓인다.
mark-burn-bolt = 탄환에 맞은 적이 한동안 불탄다. 화상은 쌓인다.
mark-burn-dash = 뚫고 지나간 적이 한동안 불탄다. 화상은 쌓인다.

mark-pierce = 관통
mark-pierce-about = 더 멀리 닿고, 방패 너머까지 뜻이 통한다.
mark-pierce-plain = 공격이 적과 방패를 꿰뚫고 더 멀리 닿는다.
mark-pierce-blade = 칼날이 더 멀리 닿고 방패를 무시한다.
mark-pierce-bolt = 탄환이 적과 방패를 꿰뚫고 더 멀리 날아간다.
mark-pierce-dash = 베는 범위가 길고 넓어진다. 이동 거리는 그대로다.

mark-seek = 추적
mark-seek-about = 적을 찾아간다. 답을 들을 때까지 묻는다.
mark-seek-plain = 그냥은 빗나갈 가까운 적도 찾아가서 맞힌다.
mark-seek-blade = 칼날이 닿지 않는 가까운 적도 하나 찾아서 벤다.
mark-seek-bolt = 탄환이 적을 향해 휘어지며 더 멀리 날아간다.
mark-seek-dash = 경로에서 벗어난 가까운 적도 하나 찾아서 친다.

mark-ricochet = 도탄
mark-ricochet-about = 이쪽을 치고 저쪽도 친다. 날아온 것은 반송한다.
mark-ricochet-plain = 공격이 맞은 적에게서 근처의 다른 적에게 튄다.
mark-ricochet-blade = 투사체를 되받아친다. 적을 베면 근처의 적에게도 튄다.
mark-ricochet-bolt = 탄환이 벽에서 튕기거나, 맞은 적에게서 다음 적에게 튄다.
mark-ricochet-dash = 경로의 투사체를 되받아친다. 적을 치면 근처의 적에게도 튄다.

mark-shove = 밀치기
mark-shove-about = 적을 밀어낸다. 낭떠러지 앞에서는 모두가 평등하다.
mark-shove-plain = 맞은 적을 밀어내 벽에 처박거나 낭떠러지로 떨어뜨린다.
mark-shove-blade = 적을 밀어내 벽에 처박거나 낭떠러지로 떨어뜨린다.
mark-shove-bolt = 탄환이 가던 쪽으로 적을 민다. 낭떠러지면 떨어진다.
mark-shove-dash = 적을 앞으로 밀어 벽에 처박거나 낭떠러지로 떨어뜨린다.

mark-drain = 흡혈
mark-drain-about = 인세를 체력으로 받는다. 전투마다 한도가 있다.
mark-drain-plain = 적에게 피해를 주면 전투마다 정해진 한도까지 체력을 조금씩 회복한다.
mark-drain-blade = 칼날 피해의 일부만큼 회복한다. 전투마다 한도가 있다.
mark-drain-bolt = 탄환 피해의 일부만큼 회복한다. 전투마다 한도가 있다.
mark-drain-dash = 돌진 피해의 일부만큼 회복한다. 전투마다 한도가 있다.

mark-trail = 밑줄
mark-trail-about = 바닥에 밑줄을 긋는다. 밟은 적은 요점을 몸으로 배운다.
mark-trail-plain = 공격이 지나간 바닥이 잠시 적에게 피해를 준다.
mark-trail-blade = 칼날이 쓸고 간 칸이 잠시 적에게 피해를 준다.
mark-trail-bolt = 탄환이 지나간 칸이 잠시 적에게 피해를 준다.
mark-trail-dash = 돌진으로 지나간 칸이 잠시 적에게 피해를 준다.

mark-twin = 연타
mark-twin-about = 조금 약하게 두 번 친다. 중요한 말은 두 번 하는 법.
mark-twin-plain = 조금 약하게 연달아 쳐서, 합치면 더 큰 피해를 준다.
mark-twin-blade = 한 번 휘둘러 약하게 두 번 벤다. 생성 부호도 각각 발동한다.
mark-twin-bolt = 잉크 한 발로 약한 탄환 둘을 쏜다. 생성 부호도 각각 발동한다.
mark-twin-dash = 지나간 길을 약하게 두 번 친다. 생성 부호도 각각 발동한다.

mark-stun = 기절
mark-stun-about = 적이 하던 일에 마침표를 찍는다.
mark-stun-plain = 맞은 적이 기절해 잠시 움직이지도 공격하지도 못한다.
mark-stun-blade = 베인 적이 기절한다. 보스가 아니면 준비하던 공격도 끊긴다.
mark-stun-bolt = 맞은 적이 기절한다. 보스가 아니면 준비하던 공격도 끊긴다.
mark-stun-dash = 부딪친 적이 기절한다. 보스가 아니면 준비하던 공격도 끊긴다.

## 생성 부호

mark-split = 분열
mark-split-about = 첫 타격이 셋으로 갈라져 저마다 적을 찾아간다.
mark-split-plain = 처음 맞은 적에게서 조각들이 주변의 적에게 날아간다.
mark-split-blade = 처음 벤 적에게서 조각 셋이 주변의 적에게 날아간다.
mark-split-bolt = 탄환이 처음 맞은 곳에서 조각 셋이 주변의 적에게 날아간다.
mark-split-dash = 처음 친 적에게서, 없으면 멈춘 곳에서 조각 셋이 날아간다.

mark-burst = 폭발
mark-burst-about = 첫 타격이 넓게 터진다. 열람실에서는 정숙.
mark-burst-plain = 처음 맞힌 자리에서 폭발이 일어나 주변의 적을 모두 친다.
mark-burst-blade = 처음 벤 적을 중심으로 폭발이 일어난다.
mark-burst-bolt = 탄환이 처음 맞은 곳에서 폭발이 일어난다.
mark-burst-dash = 처음 친 적의 자리에서, 없으면 멈춘 곳에서 폭발이 일어난다.

mark-chain = 연쇄
mark-chain-about = 첫 타격이 이 적, 그리고 저 적에게 튄다. 물에서 더 세다.
mark-chain-plain = 처음 맞은 적에게서 근처의 다른 적들에게 번개가 튄다.
mark-chain-blade = 처음 벤 적에게서 다른 적 최대 셋에게 번개가 튄다.
mark-chain-bolt = 탄환에 처음 맞은 적에게서 다른 적 최대 셋에게 번개가 튄다.
mark-chain-dash = 처음 친 적에게서, 없으면 멈춘 곳에서 번개가 튄다.

mark-echo = 메아리
mark-echo-about = 첫 타격 뒤에 한 박자 쉬고, 같은 자리를 다시 친다.
mark-echo-plain = 처음 맞힌 자리를 잠시 뒤에 다시 친다.
mark-echo-blade = 처음 벤 적이 서 있던 자리를 잠시 뒤에 다시 친다.
mark-echo-bolt = 탄환이 처음 맞은 자리를 잠시 뒤에 다시 친다.
mark-echo-dash = 처음 친 자리를, 없으면 멈춘 자리를 잠시 뒤에 친다.

## 문법 부호. 어느 문장에서나 같다.

mark-aside = 곁말
mark-aside-about = 곁가지를 낸다(문장은 그대로 이어진다).
mark-aside-plain = 다음 * ! & ; 부호가 더 세지고, 바로 뒤의 부호만 가져간다.
mark-aside-rule = 다음 * ! & ; 부호가 더 세지고 문장을 늦추지 않으며, 뒤의 부호 하나만 가져간다. ( * ^ + 순서면 조각은 불을 붙이고 + 부호는 원래 공격에 남는다.
idle-aside = 오른쪽에 짝이 될 * ! & ; 부호가 필요합니다.

mark-comma = 쉼표
mark-comma-about = 한 번 치고, 더 세게 치고, 그렇게 이어 간다.
mark-comma-plain = 문장을 나눠 차례로 쓰며, 뒤쪽일수록 훨씬 세게 친다.
mark-comma-rule = 문장을 여러 부분으로 나눠 차례로 쓴다. 뒤쪽일수록 훨씬 세다. ^ , ~ 순서면 한 번은 불을 붙이고, 다음번은 더 세게 치며 적을 늦춘다.

mark-brace = 중괄호
mark-brace-about = 집안을 한데 묶는다. 자식이 물려받는다.
mark-brace-plain = 왼쪽의 + 같은 부호가 * ! & ; 부호로 생긴 공격에도 적용된다.
mark-brace-rule = 왼쪽의 + ^ 같은 부호가 * ! & ; 부호로 생긴 모든 공격에도 적용된다. ^ { "{" } * 순서면 원래 공격도 조각도 불을 붙인다.
idle-brace = 왼쪽의 + 같은 부호와, * ! & ; 부호가 필요합니다.

mark-escape = 탈출
mark-escape-about = 생성 부호를 글자 그대로 받아 그 힘만 남긴다.
mark-escape-plain = 다음 * ! & ; 부호를 끄는 대신 그 뒤의 부호가 훨씬 세진다.
mark-escape-rule = 다음 * ! & ; 부호가 발동하지도 문장을 늦추지도 않고, 그 뒤의 부호가 훨씬 세진다. \ * + 순서면 조각 없이 아주 세게 친다.
idle-escape = 오른쪽에 짝이 될 * ! & ; 부호가 필요합니다.

mark-bar = 세로줄
mark-bar-about = 이미 앓는 적을 골라서 친다.
mark-bar-plain = 뒤의 부호가 불타거나 느려지거나 기절한 적에게만, 더 세게 듣는다.
mark-bar-rule = 오른쪽의 부호가 이미 불타거나 느려지거나 기절한 적에게만, 훨씬 세게 듣는다. ^ | + 순서면 먼저 불을 붙이고, 다음부터 훨씬 세게 친다.
idle-bar = 오른쪽에 + 같은 부호가 필요하고, 세로줄은 하나면 됩니다.

mark-tally = 셈표
mark-tally-about = 수를 세어 두었다가 그만큼 갚는다.
mark-tally-plain = 한꺼번에 많은 적을 맞힐수록 다음에 오는 + 같은 부호가 세진다.
mark-tally-rule = 다음에 오는 + ^ 같은 부호가 이번 공격에 맞은 적의 수만큼, 최대 다섯 번 적용된다. # + 순서면 한꺼번에 많이 맞힐수록 세게 친다.
idle-tally = 오른쪽에 짝이 될 + ^ 같은 부호가 필요합니다.

mark-mirror = 거울
mark-mirror-about = 문장을 앞뒤로 읽는다. 다시 합창합시다.
mark-mirror-plain = 부호를 앞에서부터 읽어 치고 거꾸로 읽어 또 치되, 각각은 약해진다.
mark-mirror-rule = 부호를 앞에서부터 한 번, 거꾸로 한 번 읽어 약하게 두 번 친다. < ^ * 순서면 ^ * 공격과 * ^ 공격이 나간다. 쉼표 너머는 읽지 않는다.
idle-mirror = 문장의 이 부분에는 이미 다른 거울이 있습니다.

mark-quote = 따옴표
mark-quote-about = 윗줄을 빌려 온다. 대가들도 다 그런다.
mark-quote-plain = 처음 맞힌 자리에서 윗줄의 공격도 약하게 나간다.
mark-quote-rule = 처음 맞힌 자리에서 윗줄의 공격이 약하게 나간다. 잉크가 들지 않고 몸도 움직이지 않는다. 탄환에 찍으면 칼날이, 칼날에 찍으면 돌진이 나간다.
idle-quote = 이 공격에는 이미 다른 따옴표가 있습니다.

mark-footnote = 각주
mark-footnote-about = 적에게 부호를 꽂아 두고 다른 문장으로 읽는다.
mark-footnote-plain = 뒤의 부호를 적에게 꽂아 두고, 다른 문장으로 치면 발동한다.
mark-footnote-rule = 오른쪽의 부호를 처음 맞은 적에게 꽂는다. 다른 문장으로 치면 그 부호로 한 번 더 친다. 탄환이 [ ^ 순서면 쏜 적을 벨 때 불붙는 타격이 더해진다.
idle-footnote = 오른쪽에 적에게 꽂을 부호가 필요합니다.

mark-obelisk = 칼표
mark-obelisk-about = 죽은 이를 표시하고, 일을 시킨다.
mark-obelisk-plain = 다음 * ! & ; 부호가 첫 타격 대신 적을 쓰러뜨릴 때마다 발동한다.
mark-obelisk-rule = 다음 * ! & ; 부호가 첫 타격 대신 적을 쓰러뜨릴 때마다 발동한다. 튼튼한 적이었을수록 세다. † ! 순서면 이 공격에 쓰러진 적이 폭발한다.
idle-obelisk = 오른쪽에 짝이 될 * ! & ; 부호가 필요합니다.

mark-ellipsis = 말줄임표
mark-ellipsis-about = 못다 한 말을 바닥에 남긴다…
mark-ellipsis-plain = 다음 * ! & ; 부호가 바닥에 지뢰로 남았다가 더 세게 터진다.
mark-ellipsis-rule = 맞히든 빗나가든 다음 * ! & ; 부호가 공격이 끝난 자리에 더 센 지뢰로 5초 동안 남는다. … ! 순서면 적이 다가올 때 폭발한다.
idle-ellipsis = 오른쪽에 짝이 될 * ! & ; 부호가 필요합니다.

mark-paragraph = 단락
mark-paragraph-about = 할 말을 다 하면 처음부터 다시 한다.
mark-paragraph-plain = 부호를 끝까지 쓰고 나면 공격이 처음부터 약하게 다시 나간다.
mark-paragraph-rule = 부호를 끝까지 쓰고 나면, 맞힌 자리에서 공격이 처음부터 한 번 더 약하게 나간다. * ¶ 순서면 조각이 처음 맞은 자리에서 다시 시작한다.
idle-paragraph = 문장의 이 부분에는 이미 다른 단락 부호가 있습니다.

## 관용구

idiom-interrobang = 물음느낌표
idiom-interrobang-about = 폭발이 근처의 가장 약한 적을 찾아가 다시 터진다.
idiom-projection = 투사
idiom-projection-about = 맞은 적을 내던져, 그 길에 있는 적을 모두 기절시킨다.
idiom-tether = 밧줄
idiom-tether-about = 둘째 번개가 지나간 바닥에 계속 피해를 주는 줄이 남는다.
idiom-fuse = 도화선
idiom-fuse-about = 밑줄이 맞은 적에게서 네 방향으로 뻗어 나간다.
idiom-caesura = 쉼
idiom-caesura-about = 몇 초마다 맞은 적 주변을 모두 기절시킨다.
idiom-diaeresis = 분음표
idiom-diaeresis-about = 기절한 적에게 훨씬 큰 피해를 준다.
idiom-increment = 증가
idiom-increment-about = 네 번째 공격마다 맞은 적 주변에 한 번 더 내리친다.
idiom-double_prime = 이중 프라임
idiom-double_prime-about = 치명타가 다른 적 둘에게 튄다.
idiom-quench = 담금질
idiom-quench-about = 맞은 적이 불타는 만큼 김이 뿜어져 주변을 데운다.
idiom-interest = 이자
idiom-interest-about = 체력이 거의 가득하면 훨씬 큰 피해를 준다.
idiom-royalties = 인세
idiom-royalties-about = 이 공격으로 적을 쓰러뜨리면 한도와 상관없이 조금 회복한다.
idiom-comment = 주석
idiom-comment-about = 맞힌 직후 잠시 받는 피해가 절반이 된다.
idiom-guillemet = 겹화살괄호
idiom-guillemet-about = 적이 멀수록 더 큰 피해를 준다.
idiom-refrain = 후렴
idiom-refrain-about = 메아리가 대각선으로 한 번 더 돌아온다.
idiom-uproar = 소동
idiom-uproar-about = 폭발 너머로 물결이 퍼져 적을 밀어낸다.
idiom-asterism = 별무리
idiom-asterism-about = 마지막 조각에 쓰러진 적이 별 여섯 개로 흩어진다.
idiom-implosion = 내파
idiom-implosion-about = 폭발이 주변의 적을 빨아들인다.
idiom-watermark = 워터마크
idiom-watermark-about = 맞은 적의 발밑이 물이 된다. 번개는 물을 좋아한다.
idiom-inquiry = 심문
idiom-inquiry-about = 맞은 적은 한동안 모든 피해를 더 받는다.
idiom-blank = 빈칸 채우기
idiom-blank-about = 때때로 내 주위에 적을 늦추는 밑줄을 깐다.
idiom-definition = 정의
idiom-definition-about = 체력이 4분의 1쯤 남은 적을 끝낸다.
idiom-crescendo = 크레셴도
idiom-crescendo-about = 그 절을 맞히면 잉크가 차고 돌진이 충전된다.
idiom-lozenge = 마름모
idiom-lozenge-about = 튕기는 탄환 넷이 내게서 사방으로 날아간다.
idiom-pyre = 화장
idiom-pyre-about = 적을 쓰러뜨리면 이웃이 체력의 3분의 1만큼 불탄다.
idiom-suspense = 서스펜스
idiom-suspense-about = 지뢰에 걸린 적은 오랫동안 굼떠진다.
idiom-score = 점수
idiom-score-about = 열 번째 치명타마다 내 주위에 돌진 문장이 터진다.
idiom-escape_clause = 면책 조항
idiom-escape_clause-about = 몇 초마다, 맞히면 잠시 무적이 된다.

## 무기

weapon-sword = 장검
weapon-sword-about = 두 번 베고 세게 찌른다. 펜보다 약하다는 말은 낭설이다.
weapon-daggers = 쌍단검
weapon-daggers-about = 네 번 몰아친다. 치명타 피해가 커서 ' 부호와 잘 맞는다.
weapon-spear = 창
weapon-spear-about = 길게 찌르다가 휩쓴다. 문장의 끝 부호가 더 세진다.
weapon-axe = 도끼
weapon-axe-about = 넓게 베고 사방을 내리친다. * ! & ; 부호로 느려지지 않는다.
weapon-whip = 채찍
weapon-whip-about = 길게 후려치다 끌어당긴다. 감속·화상·기절 중인 적에게 세다.

## 축복. $amount는 boons.toml의 값이다. 숫자 바로 뒤에는 조사를 붙이지 않는다.

boon-vigour = 활력
boon-vigour-about = 최대 체력이 { $amount } 늘어난다. 제본이 튼튼해졌다.
boon-whetstone = 숫돌
boon-whetstone-about = 칼날 피해가 { $amount }% 늘어난다.
boon-pitch = 진한 먹
boon-pitch-about = 탄환 피해가 { $amount }% 늘어난다. 한층 짙은 검정.
boon-hobnails = 징 박은 장화
boon-hobnails-about = 돌진 피해가 { $amount }% 늘어난다. 발로 다는 각주.
boon-shorthand = 속기
boon-shorthand-about = 칼날을 { $amount }% 더 빨리 휘두른다.
boon-cursive = 흘림체
boon-cursive-about = 걸음이 { $amount }% 빨라진다. 붓을 뗄 틈이 없다.
boon-second_wind = 숨 고르기
boon-second_wind-about = 돌진이 { $amount }% 더 빨리 충전된다.
boon-deep_well = 깊은 잉크병
boon-deep_well-about = 잉크를 { $amount }발 더 담고, 적을 쓰러뜨릴 때마다 그만큼 찬다.
boon-luck = 행운
boon-luck-about = 치명타 확률이 { $amount }%p 오른다. 어쩌다 나온 명문장.
boon-vellum = 양피지
boon-vellum-about = 받는 피해가 { $amount }% 줄어든다. 글을 쓰려면 낯이 두꺼워야 한다.
boon-gilding = 금박
boon-gilding-about = 금화를 { $amount }% 더 얻고, 가진 금화 10개마다 피해가 2% 늘어난다.
boon-reprieve = 유예
boon-reprieve-about = 단 한 번, 죽을 피해를 받아도 체력이 { $amount } 남는다. 삭제 취소.
boon-riposte = 되받아치기
boon-riposte-about = 공격이 예고된 칸에서 돌진하면 3초 동안 모든 타격이 치명타가 된다.
boon-flourish = 일필휘지
boon-flourish-about = 적을 쓰러뜨릴 때마다 돌진이 즉시 충전된다.
boon-dip = 펜 적시기
boon-dip-about = 돌진할 때마다 잉크가 한 발 찬다.
boon-cold_read = 정독
boon-cold_read-about = 느려지거나 기절한 적을 공격하면 피해가 { $amount }% 늘어난다.
boon-wildfire = 들불
boon-wildfire-about = 불타던 적이 쓰러지면 주변의 적에게 불이 옮겨붙는다.
boon-opening = 첫 문장
boon-opening-about = 체력이 가득한 적을 치면 반드시 치명타가 된다.
boon-retort = 말대꾸
boon-retort-about = 피해를 받으면 칼날이 { $amount }%의 세기로 사방을 벤다.
boon-last_word = 맺음말
boon-last_word-about = 체력이 { $amount }% 아래로 깎인 적은 즉사한다. 보스는 할 말이 남았다.
boon-clean_copy = 깨끗한 원고
boon-clean_copy-about = 다치지 않고 전투에서 이기면 체력을 { $amount } 회복한다.
boon-triplet = 삼행시
boon-triplet-about = 칼날을 { $amount }번 맞힐 때마다 잉크 없이 탄환이 나간다.
boon-dregs = 마지막 한 방울
boon-dregs-about = 마지막 잉크로 쏜 탄환은 피해가 { $amount }% 늘어난다.
boon-bookmark = 책갈피
boon-bookmark-about = 전투마다 처음 맞는 공격은 피해가 { $amount }% 줄어든다. 읽던 자리는 지킨다.
boon-italics = 기울임
boon-italics-about = 치명타의 추가 피해가 { $amount }% 늘어난다. 강조는 필자.
boon-palindrome = 회문
boon-palindrome-about = 앞뒤로 똑같이 읽히는 부호 셋 이상의 문장은 피해가 { $amount }% 늘어난다.
boon-white_space = 여백
boon-white_space-about = 빈 칸 하나마다 그 문장의 피해가 { $amount }% 늘어난다.
boon-hapax = 단 한 번
boon-hapax-about = 겹치는 부호가 없는 부호 셋 이상의 문장은 치명타 확률이 { $amount }%p 오른다.
boon-end_stop = 끝맺음
boon-end_stop-about = 문장 끝의 수식 부호가 한 번 더 적용된다.
boon-drop_cap = 머리글자
boon-drop_cap-about = 문장 첫머리의 수식 부호가 한 번 더 적용된다.
boon-plain_style = 간결체
boon-plain_style-about = 생성 부호가 없는 문장은 피해가 { $amount }% 늘어난다. 군더더기는 뺀다.
boon-justified = 양쪽 정렬
boon-justified-about = 칼날의 칸이 모두 차 있으면 { $amount }% 더 빨리 휘두른다.
boon-stammer = 말더듬
boon-stammer-about = 같은 부호가 나란히 있는 문장은 { $amount }번에 한 번 메아리친다.
boon-pedant = 깐깐한 문법
boon-pedant-about = 문법 부호 하나마다 그 문장의 피해가 { $amount }% 늘어난다.
boon-phrasebook = 관용구 사전
boon-phrasebook-about = 관용구 하나마다 그 문장의 피해가 { $amount }% 늘어난다.
boon-etymology = 어원
boon-etymology-about = 공격은 조상 하나마다 피해가 { $amount }% 늘어난다.
boon-free_verse = 자유시
boon-free_verse-about = 생성 부호가 더는 문장을 늦추거나 잉크를 더 쓰지 않는다.
boon-full_sentence = 완결된 문장
boon-full_sentence-about = . ! ? 로 끝나는 문장을 맞히면 몇 초마다 잠시 무적이 된다.
boon-boldface = 굵은 글씨
boon-boldface-about = 모든 수식 부호의 세기가 { $amount }%p 커진다.
boon-boldface-drawback = 걸음이 느려진다.
boon-glass_nib = 유리 펜촉
boon-glass_nib-about = 주는 피해가 { $amount }% 늘어난다.
boon-glass_nib-drawback = 받는 피해가 3분의 1 늘어난다.
boon-scrawl = 악필
boon-scrawl-about = 칼날을 { $amount }% 더 빨리 휘두른다.
boon-scrawl-drawback = 바로 옆이 아닌 적에게는 약해진다.
boon-red_ink = 붉은 잉크
boon-red_ink-about = 잉크가 떨어지면 다시 채워진다.
boon-red_ink-drawback = 채울 때마다 체력을 1 잃는다.
boon-cardstock = 두꺼운 종이
boon-cardstock-about = 받는 피해가 { $amount }% 줄어든다.
boon-cardstock-drawback = 돌진 충전이 훨씬 느려진다.
boon-purple_prose = 미문
boon-purple_prose-about = 조각, 폭발, 번개, 메아리의 피해가 { $amount }% 늘어난다.
boon-purple_prose-drawback = 생성 부호의 대가가 두 배가 된다.
boon-last_minute = 벼락치기
boon-last_minute-about = 잃은 체력 10%마다 피해가 { $amount }% 늘어난다.
boon-last_minute-drawback = 최대 체력이 10 줄어든다.
boon-vanity_press = 자비 출판
boon-vanity_press-about = 주는 피해가 { $amount }% 늘어난다.
boon-vanity_press-drawback = 적을 쓰러뜨릴 때마다 금화를 2 잃는다.
boon-dry_nib = 마른 펜촉
boon-dry_nib-about = 칼날 피해가 { $amount }% 늘어난다.
boon-dry_nib-drawback = 탄환이 약해지고 3발 줄어든다.
boon-preface = 머리말
boon-preface-about = 전투의 첫 9초 동안 피해가 두 배가 된다.
boon-preface-drawback = 그 뒤로는 10% 줄어든다.
boon-afterthought = 뒷생각
boon-afterthought-about = 돌진이 끝나는 자리에서 칼날로 사방을 벤다.
boon-interjection = 감탄사
boon-interjection-about = 몇 초마다, 돌진하면 뒤에 남은 적이 기절한다.
boon-marginalia = 여백의 낙서
boon-marginalia-about = 1초쯤마다 탄환이 저절로 가장 가까운 적에게 날아간다.
boon-obituary = 부고
boon-obituary-about = 적이 쓰러지면 그 체력의 일부만큼 다른 적 셋에게 번개가 튄다.
boon-run_on = 만연체
boon-run_on-about = 적을 쓰러뜨리면 잠시 훨씬 빨리 걷고 휘두른다.
boon-audience = 청중
boon-audience-about = 두 칸 안의 적 하나마다 피해가 { $amount }% 늘어난다.
boon-second_draft = 재고
boon-second_draft-about = 치명타를 내면 1초쯤에 한 번 칼날을 다시 휘두른다.
boon-kindling = 불쏘시개
boon-kindling-about = 치명타를 맞은 적에게 불이 붙는다.
boon-slow_burn = 뭉근한 불
boon-slow_burn-about = 불타는 적을 치면 크게 느려진다.
boon-cliffhanger = 벼랑 끝
boon-cliffhanger-about = 탄환이 적을 밀쳐 낸다. 적이 떨어질 때마다 체력을 { $amount } 회복한다.
boon-restorative = 보약
boon-restorative-about = 물약이 체력을 { $amount } 더 회복하고, 4초 동안 무적이 된다.
boon-critic = 비평가
boon-critic-about = 정예와 보스에게 주는 피해가 { $amount }% 늘어난다. 명성은 상관없다.
boon-rejoinder = 응수
boon-rejoinder-about = 방금 공격을 마친 적에게 주는 피해가 { $amount }% 늘어난다.
boon-hush = 정숙
boon-hush-about = 두 칸 안의 적은 이동과 공격이 느려진다.
boon-citation = 인용
boon-citation-about = 탄환에 맞은 적은 한동안 칼날 문장에 더 큰 피해를 받는다.
boon-stet = 원문 유지
boon-stet-about = 한 번 맞으면 2초 넘게 아무 피해도 받지 않는다.
boon-residuals = 재판 인세
boon-residuals-about = 여덟 번째 처치마다 체력을 1 회복하고, 흡혈 한도가 두 배가 된다.

## 괴물

monster-dummy = 허수아비
monster-dummy-about = 퇴짜 맞은 원고로 속을 채웠다. 반격하는 법이 없고, 어떤 명문장에도 놀라지 않는다.
monster-pot = 항아리
monster-pot-about = 금화가 조금, 가끔은 체력이 조금 들어 있다. 뚜껑을 열어 본 사람은 아직 없다.

monster-blot = 먹물
monster-blot-about = 펜 끝에서 떨어진 것이 앙심을 품었다. 바로 옆만 할퀴니 한 걸음 물러났다가 답해 주자.
monster-mite = 책좀
monster-mite-about = 떼 지어 책을 탐독하고, 여럿일수록 빨리 깨문다. 넓은 공격으로 한꺼번에 쓸어 내자.
monster-quill = 깃펜
monster-quill-about = 멀찍이서 비평하기를 좋아한다. 사선에서 비키거나 기둥 뒤에 숨었다가, 직접 찾아가 따지자.
monster-bookend = 책버팀
monster-bookend-about = 수백 년 동안 책을 받치다가 인내심이 바닥났다. 들이받을 때 옆으로 비키고, 정신을 차리기 전에 치자.
monster-drawler = 장광설
monster-drawler-about = 제 시간도 남의 시간도 아낄 줄 모른다. 부채꼴로 쏘는 탄에 맞으면 느려지니 틈에 서거나 돌진으로 뚫자.
monster-mimic = 가짜 상자
monster-mimic-about = 위작이 초판본이라면 이것도 상자다. 멀면 덮치고 가까우면 두 번 문다. 쓰러뜨리면 진품을 남긴다.
monster-upright = 기둥
monster-upright-about = 문단의 기둥이다. 온몸으로 쓰러져 때리고, 죽을 때도 한 번 더 쓰러진다. 등 뒤에 그 동료들을 세워 두자.
monster-roller = 굴렁쇠
monster-roller-about = 순환 논증이다. 굴러 지나갔다가 더 넓게 되돌아온다. 길에서 멀찍이 비킨 뒤 돌아가지 말자.
monster-ensign = 기수
monster-ensign-about = 깃발 아래 선 것들은 맞아도 끄떡없다. 걸음이 느리니 다른 것들을 원 밖으로 끌어내자.
monster-dozer = 잠꾸러기
monster-dozer-about = 두 쪽째에서 잠들었다. 맞기 전에는 얌전하고 맞은 뒤에는 전혀 아니다. 넓은 공격을 조심하고 맨 뒤로 미루자.
monster-ape = 흉내쟁이
monster-ape-about = 제 생각이라고는 해 본 적이 없다. 당신이 마지막에 쓴 공격으로 답하니, 피하기 쉬운 것을 보여 주자.
monster-drummer = 고수
monster-drummer-about = 동료들의 운율을 재촉한다. 한 대만 맞아도 한동안 박자를 놓치니, 이따금 한 발씩 쏘아 주자.
monster-pendant = 추
monster-pendant-about = 요점까지 한참을 돌아온다. 추가 사분의 일씩 돌아 마지막에 당신을 친다. 추의 뒤를 따라 돌자.

monster-smudge = 얼룩
monster-smudge-about = 문지를수록 번진다. 사방을 후려치고, 죽으면 잔얼룩으로 갈라진다. 낭떠러지로 밀면 뒤탈이 없다.
monster-smidge = 잔얼룩
monster-smidge-about = 얼룩이 남긴 것인데 성미도 그대로다. 서 있는 칸으로 뛰어드니 옆 칸에서 칼날을 들고 기다리자.
monster-moth = 나방
monster-moth-about = 책이라면 속속들이 먹어 봤다. 바닥과 허공을 가리지 않고 맴돌다 일직선으로 덮친다. 쉴 때 잡자.
monster-clasp = 걸쇠
monster-clasp-about = 좀처럼 속을 보이지 않는다. 정면은 방패로 막지만 도는 것이 느리다. 뒤를 잡거나, 꿰뚫거나, 공격 직후에 치자.
monster-eel = 장어
monster-eel-about = 정의처럼 미끄럽고, 물속에서는 잘 다치지 않는다. 발밑으로 두 번 솟구치니 마른 바닥에 내려앉게 하자.
monster-mender = 복원사
monster-mender-about = 방금 망가뜨린 것을 정성껏 되살려 놓는다. 제 몸은 못 고치니 가장 먼저 손보자.
monster-lasher = 꼬리채
monster-lasher-about = 독은 꼬리에 있다. 옆이나 뒤에서 베면 후려치니, 할 말은 면전에서 하자.
monster-catchword = 받는말
monster-catchword-about = 던지는 것은 뭐든 받아서 세 번씩 인용해 돌려준다. 쏘지 말고 베자.
monster-enth = 거듭제곱
monster-enth-about = 멀쩡한 동안에는 자꾸 불어난다. 흠집 하나면 영영 멈추니, 모두 한 대씩 때려 놓고 마무리하자.
monster-recto = 오른쪽
monster-recto-about = 책의 오른쪽 면이다. 왼쪽이 곁에 있으면 맨 칼은 미끄러진다. 쏘거나 부호에 맡기자.
monster-verso = 왼쪽
monster-verso-about = 책의 왼쪽 면이다. 오른쪽을 잃으면 몹시 날뛰니, 이쪽부터 넘기자.
monster-bookworm = 책벌레
monster-bookworm-about = 책에 파묻혀 있어 좀처럼 닿지 않는다. 가만히 선 자의 발밑으로 올라오니, 기다렸다가 비켜서 치자.
monster-restorer = 복원가
monster-restorer-about = 곁에서 죽은 것을 한 번씩 도로 붙여 놓는다. 멀리 떨어진 데서 처치하자.

monster-cinder = 불씨
monster-cinder-about = 결말이 요란한 단편이고, 곁에 있는 모두가 휘말린다. 동료들 틈에서 불을 붙이게 두고 빠지자.
monster-platen = 압판
monster-platen-about = 첫인상은 강렬하고 두 번째는 더 넓다. 내려칠 때 빠졌다가 고리가 터지기 전에 다시 붙자. 밀어도 꿈쩍하지 않는다.
monster-caster = 주조기
monster-caster-about = 움직이기를 거부하는 활자다. 바큇살처럼 쏜 뒤 그 틈으로 또 쏜다. 틈에 섰다가 살이 지나간 자리로 옮기자.
monster-ladle = 쇳물 국자
monster-ladle-about = 끓는 납을 인심 좋게 퍼 준다. 굳기 전에는 뜨거우니, 발 디딜 곳이 남았을 때 다가가자.
monster-compositor = 식자공
monster-compositor-about = 내버려 두면 끝없이 활자를 짜고, 제 손은 까딱도 않는다. 이것이 쓰러지면 활자들도 무너진다.
monster-slug = 활자
monster-slug-about = 험한 말만 골라 새긴 납덩이. 앞으로만 찌르고 쉽게 부서진다. 옆으로 비키고 식자공을 찾자.
monster-slick = 기름칠
monster-slick-about = 나쁜 뜻으로 매끄럽다. 가는 곳마다 기름을 흘리고, 당신이 밟으면 불을 댕긴다. 깨끗한 바닥만 딛자.
monster-hurdle = 울타리
monster-hurdle-about = 당신 둘레에 테두리를 치고 그 안을 채운다. 벽이 서기 전에 선을 넘거나 틈을 찾자.
monster-kerner = 자간
monster-kerner-about = 글자를 걷어차서 당신과의 간격을 좁힌다. 혼자서는 찌르기밖에 못 하니, 찰 것부터 없애자.
monster-caltrop = 마름쇠
monster-caltrop-about = 멀리서는 잘 깨지지 않고, 가시는 모두 비스듬히 나 있다. 곧은 줄을 따라 다가가자.
monster-chair = 의자
monster-chair-about = 곁에 앉은 것들이 맞을 매를 대신, 그것도 호되게 맞는다. 앉은 것을 때려서 의자를 부수자.
monster-runner = 만연체
monster-runner-about = 끝없이 내달리는 문장이다. 도움닫기가 길어야 위험하니, 바짝 따라붙자.
monster-urn = 금단지
monster-urn-about = 남의 금화를 가득 담고 막 떠나려는 참이다. 십 초 안에 못 깨면 끓는 납을 쏟고 간다.

monster-ditto = 이하동문
monster-ditto-about = 서 있는 자리를 친다. 이하 동문. 이하 동문. 세 번째까지 계속 움직이다가 숨을 고를 때 답해 주자.
monster-eraser = 지우개
monster-eraser-about = 바닥이 마음에 들지 않아 한동안 지워 버린다. 옆으로 비키자. 밀치기가 있다면 그 구멍은 내 편이다.
monster-caret = 끼움표
monster-caret-about = 부르지 않은 곳에 끼어든다. 찌르고, 잠깐 머뭇거리다, 다른 곳에 나타난다. 머뭇거릴 때 치자.
monster-bracket = 괄호
monster-bracket-about = 당신을 품고 싶어 한다(영원히). 일직선으로 낚아챈 뒤 덥석 닫힌다. 갈고리를 피하고, 걸렸다면 돌진하자.
monster-striker = 취소선
monster-striker-about = 십자로 한 번, 가위표로 또 한 번 그어 버린다. 그을 때마다 비키고, 제 솜씨를 감상하는 동안 쏘자.
monster-maw = 아가리
monster-maw-about = 양옆을 닫은 뒤 한가운데를 무는데, 편을 가리지 않는다. 턱 사이에 섰다가 마지막에 빠지자.
monster-ligature = 합자
monster-ligature-about = 다른 글자에 제 몸을 묶고 그 줄을 튕긴다. 둘 사이에는 서지 말자.
monster-vulture = 독수리
monster-vulture-about = 지친 작품만 골라 평한다. 방금 돌진한 자를 덮치니, 걸어 다니면 쪼기밖에 못 한다.
monster-zigzag = 갈지자
monster-zigzag-about = 곧장 본론에 드는 법이 없다. 첫 획은 빗나가고, 둘째는 당신에게, 셋째는 되돌아온다. 둘째 획을 기다려 피하자.
monster-proofreader = 교정자
monster-proofreader-about = 노려봐도 아프지는 않지만, 표시가 붙으면 다른 모든 것이 반이나 더 아프다. 지워질 때까지 물러나 있자.
monster-liner = 줄병정
monster-liner-about = 줄을 서면 단단하고 혼자서는 막대기다. 하나씩 꾀어내거나 밀쳐서 흩어 놓자.

monster-jot = 획
monster-jot-about = 가장 하찮은 글자가 가장 많이 몰려온다. 서 있는 칸을 깨문다. 헤치고 나아가되, 세어 보려고 멈추지는 말자.
monster-tittle = 점
monster-tittle-about = i에서 떨어져 나온 점이다. 당신이 가려는 칸을 깨무니, 도중에 마음을 바꾸자.

## 보스

monster-illuminator = 금박 화공
monster-illuminator-title = 제 몸을 태워 밝히는 자
monster-illuminator-about = 머리글자 하나를 사십 년째 꾸미는데 당신이 들어왔다. 촛불이 공격을 막아 주니, 마지막 하나까지 끄면 비틀거린다.
monster-illuminator-hint = ILLUMINATOR · 촛불이 막아 준다
monster-illuminator-phase2 = LUMINA · 빛
monster-illuminator-phase3 = LUNA · 달
monster-leviathan = 레비아탄
monster-leviathan-title = 가라앉은 것들의 색인
monster-leviathan-about = 없는 항목이 없지만 모두 엉뚱한 데 있다. 머리는 단단해도 몸통의 아픔은 다 느끼니, 여러 마디를 한꺼번에 치자.
monster-leviathan-hint = LEVIATHAN · 몸통을 치면 머리도 아프다
monster-leviathan-phase2 = INHALE · 들숨
monster-leviathan-phase3 = HAIL · 우박
monster-press = 인쇄기
monster-press-title = 마지막 쇄를 찍는 자
monster-press-about = 의견은 하나인데 부수는 만 부다. 떨어진 활자 곁에 섰다가 그것을 찍게 하면 기계가 멎는다.
monster-press-hint = PRESS · 떨어진 활자를 찍게 하자
monster-press-phase2 = EXPRESS · 급행
monster-press-phase3 = COMPRESS · 압착
monster-redactor = 검열관
monster-redactor-title = 이름을 밝힐 수 없는 자
monster-redactor-about = 결말을 읽어 보고 부적절하다고 판정했다. 먹줄 하나마다 모든 줄의 부호가 하나씩 지워지니, 깨서 되찾자.
monster-redactor-hint = REDACTOR · 먹줄을 깨서 부호를 되찾자
monster-redactor-phase2 = REACTOR · 원자로
monster-redactor-phase3 = ACTOR · 배우
monster-redactor-ending = 검은 줄이 걷힌다. 그 아래에 꼭 당신만 한 빈 줄이 하나 있다.
monster-starling = 찌르레기
monster-starling-title = 서까래 사이의 웅성거림
monster-starling-about = 흩어져 보니 좋았던 낱말이다. 떨어진 글자마다 줄로 이어져 있고 그 줄에 베인다. 줄을 피하며 글자를 떨구자.
monster-starling-hint = STARLING · 줄을 피하고 떨어진 글자를 깨자
monster-starling-phase2 = STRING · 줄
monster-starling-phase3 = STING · 침
monster-catalogue = 장서 목록
monster-catalogue-title = 모든 것에는 제자리가 있다
monster-catalogue-about = 순서대로가 아니면 읽히지 않겠다고 한다. 부르는 카드만 깨고 나머지는 건드리지 말자.
monster-catalogue-hint = CATALOGUE · 가리키는 카드를 깨자
monster-catalogue-phase2 = CAGE · 우리
monster-catalogue-phase3 = AGE · 세월
monster-furnace = 용광로
monster-furnace-title = 헌 판본이 가는 곳
monster-furnace-about = 팔리지 않은 것을 녹인다. 석탄이 제 발로 걸어 들어가니, 도중에 깨서 굶기자.
monster-furnace-hint = FURNACE · 석탄이 닿기 전에 깨자
monster-furnace-phase2 = FARCE · 소극
monster-furnace-phase3 = ARC · 전광
monster-palimpsest = 덧쓴 양피지
monster-palimpsest-title = 지워지는 것은 없다
monster-palimpsest-about = 모든 초고를 기억하고, 당신 것도 예외가 아니다. 지나온 자리를 치니 왔던 길로는 돌아가지 말자.
monster-palimpsest-hint = PALIMPSEST · 발자국을 친다
monster-palimpsest-phase2 = PASTE · 풀
monster-palimpsest-phase3 = PAST · 과거
monster-palimpsest-ending = 옛 원고가 한 겹씩 벗겨진다. 맨 아래에 아무도 쓰지 않은 줄이 하나 있다.

monster-illuminator_candle = 촛불
monster-starling_bird = 길 잃은 새
monster-starling_peg = 줄감개
monster-leviathan_coil = 몸통
monster-catalogue_card = 목록 카드
monster-press_sort = 낱활자
monster-furnace_coal = 석탄
monster-redactor_bar = 먹줄
monster-palimpsest_ghost = 옛 글씨

elite-might = É 양음 부호
elite-might-about = 공격이 반이나 더 세다
elite-slow = Ñ 물결 부호
elite-slow-about = 맞으면 느려진다
elite-burn = Ô 삿갓 부호
elite-burn-about = 친 자리에 불을 남긴다
elite-drain = Ă 반달 부호
elite-drain-about = 당신을 해칠 때마다 회복한다
elite-twin = Ö 쌍점 부호
elite-twin-about = 무엇이든 두 번씩 한다
elite-split = Š 갈매기 부호
elite-split-about = 죽으면 셋으로 갈라진다

## 이야기

chapter-scriptorium = 필사실
chapter-scriptorium-story = 책은 낱낱이 뜯어지는데 결말은 아직 쓰이지 않았다. 필경사들은 떠났고, 남은 등장인물은 당신뿐이다.
chapter-archive = 물에 잠긴 서고
chapter-archive-story = 버려진 초고는 모두 이곳으로 흘러든다. 결말이 있는 것은 하나도 없고, 이빨이 있는 것은 여럿이다.
chapter-foundry = 활자 주조소
chapter-foundry-story = 떨어진 글자를 녹여 다시 붓는 곳. 인쇄기들은 몇 해째 찍을 것이 없었고, 당신은 제법 납작해 보인다.
chapter-margin = 여백
chapter-margin-story = 마지막 줄 너머는 온통 백지다. 결말은 잃어버린 것이 아니었다. 누군가 지금도 지우고 있다.
flood-story = 책등이 터졌다. 책 속의 모든 글자가 이쪽으로 쏟아진다. 십 분만 지워지지 말고 버티자.
ending-1 = 마지막 낱말이 흩어진다. 그 자리에 꼭 당신만 한 빈 줄이 하나 있다.
ending-2 = 당신은 쓴다. 떨어지던 글자들이 멈칫하더니, 마음을 고쳐먹고 제자리로 기어오른다.
ending-3 = 이제 마침표만 찍으면 된다. 당신은 잠시 생각하다가 쉼표를 찍고,

## 함정(사망 원인)

trap-spikes = 가시
trap-stamp = 압착기
trap-fire = 불길
trap-erasure = 지워지는 바닥

terrain-void = 공백
terrain-void-about = 걸을 수 없다. 돌진과 탄환, 나는 적은 건넌다.
terrain-floor = 바닥
terrain-bridge = 다리
terrain-water = 물
terrain-water-about = 건너는 이를 늦추고 연쇄를 전한다.
terrain-oil = 기름
terrain-oil-about = 불이 붙으면 타서 없어진다.
terrain-fading = 지워지는 바닥
terrain-fading-about = 사라졌다가 돌아온다.
terrain-lava = 쇳물
terrain-lava-about = 걸을 수 없다. 돌진과 탄환, 나는 적은 건넌다.
terrain-wall = 벽
terrain-rug = 깔개
terrain-litter = 종잇조각
terrain-inlay = 상감
terrain-spikes = 가시
terrain-spikes-about = 밟으면 솟는다.
terrain-press = 압착기
terrain-press-about = 일정한 간격으로 내리찍는다.
terrain-torch = 횃불
terrain-shelves = 서가
terrain-banner = 깃발
terrain-window = 창
terrain-pillar = 기둥
terrain-desk = 책상
terrain-statue = 석상
terrain-brazier = 화로

## 제단. $cost는 체력, 또는 필요한 최소 금화다.

bargain-flesh = 최대 체력을 { $cost } 바치고 부호를 얻는다
bargain-blood = 체력을 { $cost } 바치고 축복을 얻는다
bargain-tithe = 금화를 전부({ $cost } 이상) 바치고 체력을 모두 회복한다

## 난이도

difficulty-easy = 쉬움
difficulty-easy-about = 가벼운 읽을거리. 적이 빨리 쓰러지고 살살 때린다.
difficulty-normal = 보통
difficulty-normal-about = 지은이의 뜻을 그대로 살린 정본.
difficulty-hard = 어려움
difficulty-hard-about = 무삭제판. 적이 오래 버티고 세게 때린다.

## Heroes and objectives

hero-scribe = 필경사
hero-scribe-about = 마지막으로 남은 글자.
objective-clear = 방 정리
objective-clear-about = 모든 공세를 지우세요.
