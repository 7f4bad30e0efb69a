# Events, and the boons that only they give.

event-offset_page = 뒷묻은 쪽
event-offset_page-story = 누군가 잉크가 마르기 전에 책을 덮었다. 마주 보는 두 쪽에 서로가 거꾸로 찍혔고, 둘 다 제가 원본이라고 우긴다. 아직 끈적해서 무엇이든 대면 찍힐 것 같다.
event-offset_page-answer1 = 칼날을 안고 두 쪽 사이에 눕는다
event-offset_page-result1 = 책이 덮인다. 다시 열렸을 때는 부호가 하나 늘고 두께가 줄어 있다.
event-offset_page-answer2 = 앞뒤로 똑같이 읽히는 칼날을 보여 준다
event-offset_page-result2 = 두 쪽 모두 역시 제가 옳았다고 여긴다. 사례도 따로따로 한다.
event-offset_page-answer3 = 탄환 끝으로 잉크를 찍어 말린다
event-offset_page-result3 = 잉크와 함께 금박이 좀 묻어난다. 부호는 다른 것이 되어 떨어진다.

event-office_hours = 면담 시간
event-office_hours-story = 주서가가 들어오라고 한다. 붉은 잉크를 세 병이나 따 놓고 한숨부터 미리 쉬고 있다. 잘 쓴 글에는 상도 준다는데, 그 상을 어디 두었는지 찾아볼 일은 여태 없었다.
event-office_hours-answer1 = 겹치는 부호 없이 꽉 채운 칼날을 낸다
event-office_hours-result1 = 그는 네 번 읽고 “무난함”이라고 적는다. 어깨가 조금 펴진다.
event-office_hours-answer2 = 칼날에 같은 부호를 나란히 썼다고 실토한다
event-office_hours-result2 = 그는 문장 끝을 그어 버리고는, 너무 기쁜 나머지 새 부호 값까지 내준다.
event-office_hours-answer3 = 훈계를 끝까지 듣는다
event-office_hours-result3 = 훈계에도 결국 마침표는 있었다. 증거 삼아 챙겨 나온다.

event-translator = 번역가
event-translator-story = 그는 어떤 문장이든 아직 배우는 중인 외국어로 옮겼다가 다시 옮겨 준다. 연습이 필요해서 사례도 한다. 뜻이란 대체로 자신감의 문제라고 한다.
event-translator-answer1 = 칸을 모두 채운 칼날을 맡긴다
event-translator-result1 = 길이만은 똑같이 돌아온다. 원문의 정신은 살렸다고 한다.
event-translator-answer2 = 아무도 꼼꼼히 읽지 않는 돌진을 맡긴다
event-translator-result2 = 이제는 염소 이야기가 된 것 같다. 그래도 방은 건너갈 수 있다.
event-translator-answer3 = 도저히 못 옮기겠다는 낱말을 산다
event-translator-result3 = 그가 일주일 내내 여백에 적어 온 바로 그것이다.

event-rag_man = 넝마장수
event-rag_man-story = 그는 지은이가 덜어 내고도 차마 버리지 못한 것을 사들인다. 모두 통에 들어가, 다른 누군가가 망칠 종이가 되어 나온다. 낱개로는 사지 않는다.
event-rag_man-answer1 = 나중에 쓰려고 아껴 둔 것을 모두 판다
event-rag_man-result1 = 그는 읽지 않고 무게만 단다. 지금껏 받아 본 가장 공정한 평이다.
event-rag_man-answer2 = 수레 바닥의 상자를 산다
event-rag_man-result2 = 죽은 시인의 유품이다. 시는 빼 놓았기에 값이 그만큼 나간다.
event-rag_man-answer3 = 내 가장자리를 잘라 가게 한다
event-rag_man-result3 = 좋은 넝마라고 한다. 누군가의 근사한 봉투가 될 것이다.

event-wider_measure = 더 넓은 판면
event-wider_measure-story = 제본공이 책등을 뜯어 놓고 입에 핀을 잔뜩 물고 있다. 뜯은 김에 모든 문장을 한 칸씩 늘여 줄 수 있다고 한다. 좋은 양피지가 한 조각 드는데, 그게 비싸다. 그가 당신과 줄자를 번갈아 본다.
event-wider_measure-answer1 = 양피지 값을 낸다
event-wider_measure-result1 = 그가 솔기를 늘여 준다. 쓰다 보면 맞을 거라고 한다.
event-wider_measure-answer2 = 몸소 양피지가 된다
event-wider_measure-result2 = 티 안 나는 뒤쪽에서 떼어 가겠다고 한다. 티가 난다.
event-wider_measure-answer3 = 핀이나 들어 준다
event-wider_measure-result3 = 품삯은 시간제다. 알고 보니 맡은 일은 바늘꽂이였다.

event-printers_devil = 인쇄소의 꼬마 악마
event-printers_devil-story = 잉크투성이 꼬마가 컵에 활자를 넣고 흔든다. 아직 수습 악마라서 영혼은 다룰 수 없다. 그 밖의 것이라면 거의 무엇이든 걸고 놀아 준다.
event-printers_devil-answer1 = 칼날 끝의 부호를 건다. 따면 두 배다
event-printers_devil-result1 = 앞면이다. 꼬마는 하나를 더 부어 주며 제 나이에 못 쓸 말을 내뱉는다.
event-printers_devil-failure1 = 뒷면이다. 꼬마는 당신의 부호를 귀 뒤에 꽂는다. 이미 여럿 꽂혀 있다.
event-printers_devil-answer2 = 금화 쉰 닢을 판에 올린다
event-printers_devil-result2 = p에 걸었고 p가 나왔다. 꼬마는 누군가의 품삯으로 셈을 치른다.
event-printers_devil-failure2 = p에 걸었다. 꼬마가 판을 빙 돌리자 d가 된다.

event-room_wanted = 방 구함
event-room_wanted-story = 작은 벌레가 철학책 아홉 권을 뚫고 나왔다. 지혜는 그대로고 식욕만 늘었다. 이제 현역 글자 속에서 조용히 지낼 방을 찾는다. 추천서도 있다. 아니, 있었다.
event-room_wanted-answer1 = 방을 내준다
event-room_wanted-result1 = 벌레는 아래쪽 획에 짐을 풀고 저녁이 몇 시냐고 묻는다.
event-room_wanted-answer2 = 대신 돌진 끝의 부호를 먹인다
event-room_wanted-result2 = 벌레는 식사를 마치고, 팁 삼아 비단 안감을 자아 준다.

event-old_lectern = 낡은 독서대
event-old_lectern-story = 참나무 독서대 뒤로 바닥이 발 모양으로 패어 있다. 여기 섰던 이는 꼼짝하는 법이 없었고 반박당한 적도 없었다. 머리 높이쯤에 찍힌 자국이 꽤 많다.
event-old_lectern-answer1 = 팬 자리에 발을 맞춰 선다
event-old_lectern-result1 = 엄청난 확신이 밀려온다. 무엇에 대한 확신인지는 상관없다.
event-old_lectern-answer2 = 쪼개서 불을 쬔다
event-old_lectern-result2 = 두 시간을 타면서 같은 대목을 몇 번이고 되풀이한다.
event-old_lectern-answer3 = 150짜리 일격을 내 본 솜씨로 내리친다
event-old_lectern-result3 = 손에서 뭔가 부러지고, 서랍에서 요란한 것이 굴러떨어진다.

event-traveller = 부호 외판원
event-traveller-story = 쪽을 넘기기도 전에 그가 발부터 끼워 넣는다. 매주 한 권씩 오는 문장 부호 대전집을 파는데, 제본은 공짜라고 한다. 제본공은 그 말 좀 그만하라고 했다.
event-traveller-answer1 = 가리키는 곳에 서명한다
event-traveller-result1 = 해지는 언제든 된다. 물에 잠긴 주소로 편지만 보내면 된다.
event-traveller-answer2 = 견본부터 달라고 버틴다
event-traveller-result2 = 그는 진심으로 슬퍼하며 가방을 열고 하나를 고르게 해 준다.
event-traveller-failure2 = 그는 안내서를 끝까지 읽어 준다. 몸의 일부는 영영 깨어나지 않는다.

event-lending_desk = 대출 창구
event-lending_desk-story = 사서가 장부에서 당신을 찾아낸다. 관내 열람용이라 애초에 서가를 떠나면 안 되었다고 한다. 그는 손가락으로 당신의 등을 훑고 상태를 적는다.
event-lending_desk-answer1 = 나 자신을 대출한다
event-lending_desk-result1 = 사서가 도장을 찍는다. 빌려 간 상태 그대로 반납해야 한다.
event-lending_desk-answer2 = 체력이 절반도 안 남았다고 파손 신고를 한다
event-lending_desk-result2 = 사서는 누런 테이프로 당신을 고치고 테이프 값을 물린다.
event-lending_desk-answer3 = 12분 넘게 나와 있었으니 연체료를 낸다
event-lending_desk-result3 = 연체료를 낸 이는 처음이다. 사서가 분실물 함에서 뭔가 꺼내 준다.

event-the_drip = 새는 물
event-the_drip-story = 바로 위의 쪽에서 물이 샌다. 거기는 바다에 폭풍이 치는 대목인데, 지은이가 점심 먹으러 간 뒤로 줄곧 그렇다. 누군가 양동이를 받쳐 놓았고, 양동이에는 밀물과 썰물이 있다.
event-the_drip-answer1 = 속까지 젖도록 그 아래 선다
event-the_drip-result1 = 다시는 바싹 마르지 못할 것이다. 당신과 마주치는 것들도 그렇다.
event-the_drip-answer2 = 양동이에 든 것을 맛본다
event-the_drip-result2 = 위에서 술통이 바다에 빠진 모양이다. 한 병 담아 둔다.
event-the_drip-failure2 = 거의 다 형용사다. 한동안 속이 뒤집힌다.
event-the_drip-answer3 = 문장에 든 화상 부호로 폭풍을 말린다
event-the_drip-result3 = 배가 두 장이나 일찍 입항한다. 선원들이 돈을 걷어 준다.

event-lost_spectacles = 누군가의 안경
event-lost_spectacles-story = 읽던 자리를 표시하려고 끼워 둔 안경이 육십 년째 그 자리를 지키고 있다. 테는 금이다. 써 보면 먼 벽은 놀랍도록 또렷하고, 제 손은 뜬소문처럼 흐릿하다.
event-lost_spectacles-answer1 = 안경을 쓴다
event-lost_spectacles-result1 = 누구의 흠이든 정확히 보인다. 멀찍이 있어 주기만 한다면.
event-lost_spectacles-answer2 = 금테만 챙긴다
event-lost_spectacles-result2 = 어디선가 누군가 읽던 자리를 잃는다.
event-lost_spectacles-answer3 = 렌즈를 등불에 대 본다
event-lost_spectacles-result3 = 종이에 밝은 점이 맺힌다. 제 몸이 무엇으로 되어 있는지는 뒤늦게 떠오른다.

event-widow_and_orphan = 외톨이 두 줄
event-widow_and_orphan-story = 하나는 쪽 맨 위에 홀로 넘어온 문단의 끝줄이고, 하나는 쪽 맨 아래에 홀로 남은 첫 줄이다. 서로 다른 이야기에서 왔지만 살림을 합쳤다. 둘 다 몇 해째 말을 끝맺어 본 적이 없다.
event-widow_and_orphan-answer1 = 탄환 끝의 부호를 내준다
event-widow_and_orphan-result1 = 말은 안 되지만 이제 둘의 문장이다. 저녁은 꼭 먹고 가라고 붙든다.
event-widow_and_orphan-answer2 = 끝이 . ! ? 중 하나인 칼날을 읽어 준다
event-widow_and_orphan-result2 = 끝부분을 한 번만 더 읽어 달라고 한다. 제일 좋은 의자를 내준다.
event-widow_and_orphan-answer3 = 밀린 방세를 내 준다
event-widow_and_orphan-result3 = 둘을 이어 주던 것을 답례로 준다. 없어도 지낼 만하다고 한다.

event-cut_scene = 삭제된 전투
event-cut_scene-story = 분량 때문에 이 장에서 두 군대가 통째로 잘렸다. 급히 떠나느라 짐은 벌판에 그대로다. 하사관 하나가 숫돌 앞에 앉아 있다. 아무도 그에게 알려 주지 않았고, 당신도 내키지 않는다.
event-cut_scene-answer1 = 이길 예정이던 진영을 뒤진다
event-cut_scene-result1 = 도끼 한 자루와 전리품 선금이 나온다.
event-cut_scene-answer2 = 질 예정이던 진영을 뒤진다
event-cut_scene-result2 = 창 한 자루와 붕대가 잔뜩 나온다. 뒷장을 미리 읽은 모양이다.
event-cut_scene-answer3 = 하사관에게 가서 훈련을 받는다
event-cut_scene-result3 = 호통칠 상대가 생긴 것이 어찌나 반가운지 숫돌까지 내준다.

event-loose_recipe = 끼어든 조리법
event-loose_recipe-story = 요리책 한 쪽이 실수로 여기 제본되었는데, 나름대로 잘 지내고 있다. 냄비는 끓는 중이다. 조리법은 “먼저 준비할 것은”까지 또렷하고 그 뒤는 국물 자국이다.
event-loose_recipe-answer1 = 물약을 하나 넣고 졸인다
event-loose_recipe-result1 = 아교처럼 굳는다. 앞으로는 쉽게 찢어지지 않겠다.
event-loose_recipe-answer2 = 주인공을 하나 넣고 우린다
event-loose_recipe-result2 = 맑고 좋은 육수가 나온다. 2인분이다.
event-loose_recipe-answer3 = 돌진의 부호를 하나 넣고 간을 맞춘다
event-loose_recipe-result3 = 국은 훌륭하다. 냄비에 남은 건더기는 식욕이 생긴 눈치다.

event-collector = 관용구 수집가
event-collector-story = 그는 관용구를 쌍쌍이 핀에 꽂아 서랍에 둔다. 식은 죽 한 그릇과 개밥에서 건진 도토리도 있다. 써 본 것은 하나도 없고, 닳을까 봐 말도 아주 밋밋하게 한다.
event-collector-answer1 = 문장에 든 관용구 둘을 그려 가게 한다
event-collector-result1 = 산 것은 처음 본다고 한다. 움직이는 줄은 몰랐다고 한다.
event-collector-answer2 = 관용구 하나를 보여 주고 가지를 꺾게 한다
event-collector-result2 = 그가 칼날 끝을 싹둑 자른다. 그 자리에 다른 것이 돋는다.
event-collector-answer3 = 짝이 맞는 한 쌍을 산다
event-collector-result3 = 납작한 쪽을 앞에 두고 나란히 놓으라고 한다. 그리고 멀찍이 서라고 한다.

event-checkpoint = 검문소
event-checkpoint-story = 검열관의 서기가 복도에 먹줄을 가로질러 놓았다. 뜻이 있을 법한 부호는 모두 신고해야 한다. 신고서도 검열을 당해서, 아무 데나 표시하면 받아 준다.
event-checkpoint-answer1 = 칼날 끝의 부호를 내놓는다
event-checkpoint-result1 = 서기가 영수증을 준다. 소지자의 사망을 1회 면제한다고 적혀 있다.
event-checkpoint-answer2 = 압수품 선반 쪽으로 몰래 돌아간다
event-checkpoint-result2 = 선반의 물건은 공식적으로 존재하지 않으니 없어진 것도 없다.
event-checkpoint-failure2 = 먹줄이 내려온다. 몇 군데 수정을 거친 뒤에 풀려난다.
event-checkpoint-answer3 = 공증인 자격으로 영장을 보자고 한다
event-checkpoint-result3 = 영장은 온통 새까맣다. 공증 수수료는 평소대로 받는다.

event-blank_page = 일부러 비운 쪽
event-blank_page-story = 이 쪽에는 일부러 비워 두었다고 적혀 있다. 그 말을 적느라 비어 있지 못하게 된 것을 부끄러워한다. 아주 조용하다. 아무 일도 일어난 적이 없어서 바닥이 새것 같다.
event-blank_page-answer1 = 드러누워 한동안 아무 뜻도 없이 지낸다
event-blank_page-result1 = 십오 분 동안 그냥 모양으로만 있는다. 몸에 좋다.
event-blank_page-answer2 = 돈을 놓고 생성 부호 없는 칼날을 보여 준다
event-blank_page-result2 = 빈 쪽은 절제를 높이 산다. 보탤 수 있는 가장 적은 것을 보탠다.
event-blank_page-answer3 = 체력이 가득한 몸의 잉크로 쪽을 채운다
event-blank_page-result3 = 어지러울 때까지 쓴다. 건질 것은 부호 하나다. 보통 그 정도다.

event-hellbox = 폐활자 통
event-hellbox-story = 인쇄공들이 깨진 활자를 던져 넣는 통이다. 가끔 멀쩡한 것도 실수로 들어간다. 좋은 것일수록 바닥에 가라앉았고, 날카로운 것도 그렇다. 통은 방바닥보다 한참 깊다.
event-hellbox-answer1 = 손목까지 넣는다
event-hellbox-result1 = 더러는 활자가 아니라 잔돈이다.
event-hellbox-failure1 = 작은따옴표가 모인 데를 짚었다.
event-hellbox-answer2 = 어깨까지 넣는다
event-hellbox-result2 = 멀쩡한 것이 셋 잡히는데, 틈으로는 하나만 빠져나온다.
event-hellbox-failure2 = 팔에 짧은 문단 하나가 박혀 나온다.
event-hellbox-answer3 = 머리부터 들어간다
event-hellbox-result3 = 바닥에는 손님에게 주기 아까웠던 것이 다 모여 있다.
event-hellbox-failure3 = 바닥이 있기는 하다. 알아낸 것은 그뿐이다.

event-publisher = 출판업자와 점심을
event-publisher-story = 그는 당신의 작업이 정말 좋다고 한다. 읽지는 않았지만 정말 좋다고 한다. 생선을 먹으며 함께 일할 방법을 몇 가지 늘어놓고, 계산서를 당신 쪽으로 조금 민다.
event-publisher-answer1 = 선인세를 받는다
event-publisher-result1 = 표준 계약서다. 이제 당신의 왼쪽 절반은 전 세계에서 그의 것이다.
event-publisher-answer2 = 부호를 아홉 개 썼으니 분량대로 달라고 한다
event-publisher-result2 = 그는 두 번 세어 보고, 이게 꼭 다 필요하냐고 묻는다.
event-publisher-answer3 = 밥값을 낸다
event-publisher-result3 = 그런 저자는 처음이다. 그 뒤로 이상하게 일이 잘 풀린다.

## Found boons

boon-lodger = 하숙생
boon-lodger-about = 공격 { $amount }번마다 그 두 배만큼 더 갉아 먹는다.
boon-lodger-drawback = 그때마다 잉크를 반 발 마신다.
boon-lectern = 독서대
boon-lectern-about = 잠시 가만히 서 있으면 움직일 때까지 피해가 { $amount }% 늘어난다.
boon-lectern-drawback = 그동안 받는 피해가 4분의 1 늘어난다.
boon-subscription = 정기 구독
boon-subscription-about = 전투에서 이길 때마다 { $amount }% 확률로 고를 부호가 배달된다.
boon-subscription-drawback = 줍는 금화가 절반으로 줄어든다.
boon-deposit = 보증금
boon-deposit-about = 다치지 않고 전투에서 이기면 금화를 { $amount }개 받는다.
boon-deposit-drawback = 맞을 때마다 금화를 3개 잃는다.
boon-rising_damp = 습기
boon-rising_damp-about = 처치한 자리에 물이 고인다. 물속의 적에게 피해가 { $amount }% 늘어난다.
boon-rising_damp-drawback = 물에서는 당신도 느려진다.
boon-long_sight = 원시안
boon-long_sight-about = 적과의 거리 한 칸마다 피해가 { $amount }% 늘어난다.
boon-long_sight-drawback = 바로 옆의 적에게는 약해진다.
