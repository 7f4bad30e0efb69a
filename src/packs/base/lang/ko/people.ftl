# People, and what they say.

## Hosts of events, and their things

person-offset_twins = 뒷묻은 쌍둥이
talk-offset_twins_hello = 안녕하세요. 제가 원본입니다. — 원본입니다 제가. 안녕하세요. — 쟤는 무시하세요. 다 저한테서 묻은 거예요.
talk-offset_twins_hello-answer1 = 두 분, 용건이 뭐죠?
talk-offset_twins_hello-answer2 = 어느 쪽이 먼저였나요?
talk-offset_twins_first = 저요. 똑똑히 기억해요. 캄캄해지더니 축축한 게 얼굴에 닿았고, 눈을 뜨니 쟤가 있었어요. — 제가 겪은 일과 토씨 하나 안 다르네요.
talk-offset_twins_typo = 물어보신 김에 서로 대조해 보다가 오자를 하나 찾았어요. 이제는 둘 다 상대가 원본이라는 데 동의합니다.
talk-offset_twins_after = 조심히 잘 가세요. — 가세요 잘 조심히. — 쟤는 저러면 현자 같은 줄 알아요.

person-blotting_paper = 압지
talk-blotting_paper_look = 여기 적힌 글은 뭐든 조금씩 빨아들였고, 전부 거꾸로 알고 있다. 평론 쪽으로 나가 볼까 생각 중이다.

person-rubricator = 주서가
talk-rubricator_hello = 늦었구려. 부른 적은 없소만, 불렀다면 한참 전에 불렀을 것이오.
talk-rubricator_hello-answer1 = 얼른 끝내죠.
talk-rubricator_hello-answer2 = 왜 늘 붉은색인가요?
talk-rubricator_hello-answer3 = 화상 부호는 밖에 두고 올까요?
talk-rubricator_red = 검정은 그저 말을 할 뿐이오. 빨강은 그 말이 중요하다고 하지. 젊어서 한 번 초록을 써 보았는데, 제자 하나가 용기를 얻고 말았소.
talk-rubricator_flame = 밖도 종이요. 온통 종이란 말이오. 내 입으로 알려 주게 되어 유감이오. 채점은 이만큼 떨어져서 하겠소.
talk-rubricator_green = 초록 이야기는 입 밖에 내지 마시오. 그 제자가 소설을 열한 권이나 썼소. 책임을 느끼고 있소.
talk-rubricator_after = 이만 가 보시오. 내 방문은 늘 열려 있소. 그 일로 제본공에게 두 번이나 편지를 썼소.

person-red_ink = 붉은 잉크
talk-red_ink_look = 병마다 “잘못”, “큰 잘못”, “따로 볼 것”이라고 적혀 있다. “잘함”이라고 적힌 넷째 병은 아직 밀랍도 뜯지 않았다.

person-translator = 번역가
talk-translator_hello = 안녕하세요, 댁의 사다리가 살찌기를! 그 나라에서는 이렇게 인사해요. 거의 확실해요.
talk-translator_hello-answer1 = 댁의 것도요. 무슨 일이죠?
talk-translator_hello-answer2 = 그 나라에 가 본 적은 있나요?
talk-translator_there = 한 번요. 역으로 가는 길을 물었더니 다들 모자를 벗고 울더군요. 그 뒤로 해마다 시장님이 엽서를 보내요.
talk-translator_there-answer1 = 그럼 본론으로 가죠.
talk-translator_there-answer2 = 엽서에는 뭐라고 적혀 있나요?
talk-translator_card = 언제든 환영한다는 말이거나, 혼인이 아직 유효하다는 말이에요. 점 하나 차이거든요.
talk-translator_accent = 그 점을 다시 들여다봤는데 엄지에 묻어나더군요. 빵 부스러기였어요. 남편한테 편지를 써야겠어요.
talk-translator_after = 잘 가요, 이모님이 잡아먹히지 않기를. 우리말로 옮기면 맛이 좀 죽네요.

person-dictionary = 사전
talk-dictionary_look = 제1권, “가”부터 “염소”까지. 제2권은 보이지 않는다. 번역 문체가 왜 그런지 알 것 같다.

person-rag_man = 넝마장수
talk-rag_man_hello = 헌 초고 삽니다! 머리말, 꿈 장면, 날씨 묘사 삽니다! 어이, 안녕하쇼. 근수가 제법 나가겠는데.
talk-rag_man_hello-answer1 = 얼마나 쳐주나요?
talk-rag_man_hello-answer2 = 읽어 보기도 하나요?
talk-rag_man_read = 딱 한 번. 빈집 치우다 나온 편지 반쪽이었수. 여자가 막 무슨 말을 하려던 참이더라고. 나머지 반쪽 찾느라 삼십 년째 자루를 뒤지고 있수.
talk-rag_man_letter = 혹시 보거든 말이오, 파란 종이요. 낱말 중간에서 시작하고. 두 푼까지는 쳐 드리리다.
talk-rag_man_after = 서사시든 빨래 목록이든 삶으면 똑같은 잿빛이오. 빨래 목록이 좀 빨리 익지.

person-rag_cart = 넝마 수레
talk-rag_cart_look = 제1장만 마흔 편이 다발로 묶여 있다. 그중 서른한 편에서 누군가 잠에서 깬다.

person-binder = 제본공
talk-binder_hello = 그거 밟지 마, 6장이야. 솔기 보이게 거기 서 봐. 이건 누가 꿰맨 거야? 아, 나구나.
talk-binder_hello-answer1 = 어디를 손봐야 하죠?
talk-binder_hello-answer2 = 책 상태가 얼마나 나쁜가요?
talk-binder_hello-answer3 = 저 뜯어지고 있는 것 같아요.
talk-binder_book = 책등은 나갔고 표지는 떨어졌고 색인에는 뭐가 살아. 하도 읽어서 그래. 새것 그대로 들어오는 책보다야 낫지.
talk-binder_hurt = 그러네. 엄지로 누르고 웃지 마. 다 뜯어져도 아침이면 내 작업대에 와 있을 테니까, 괜히 용감한 척할 것 없어.
talk-binder_free = 그 외판원 만났구나. 안내서 냄새가 나네. 또 공짜라고 하거든 나 시간당 네 푼이라고 전해.
talk-binder_after = 가 봐. 풀린 실밥이 보이면 한 대 쳐. 솔기를 따라 쪽이 뜯어지니까. 이런 건 알려 주면 안 되는데. 꿰매는 건 나거든.

person-sewing_frame = 제본틀
talk-sewing_frame_look = 끈 다섯 가닥이 팽팽하다. 바늘땀은 작고 고르다. 다 꿰매고 나면 곧바로 덮여서 다시는 보이지 않을 것이다.

person-printers_devil = 꼬마 악마
talk-printers_devil_hello = 떨어라, 필멸자야. 조금만 떨어 봐요. 실습 확인서에 서명 받아야 한단 말이에요.
talk-printers_devil_hello-answer1 = 무슨 내기인데?
talk-printers_devil_hello-answer2 = 나쁜 짓은 좀 해 봤니?
talk-printers_devil_work = 계명에서 “말라”를 빼 봤어요. 요리책 숫자도 하나 바꿨고요. 지금 어딘가에 달걀 마흔 개짜리 케이크가 있어요.
talk-printers_devil_gravy = 그 요리사 만났어요? 국물 자국, 그거 나예요. 내 최고 걸작인데 겨우 B 받았어요.
talk-printers_devil_after = 한 사람에 한 판이에요. 자격증 따면 영혼 받으러 올 테니까 딴 데 팔면 안 돼요.

person-dice_cup = 주사위 컵
talk-dice_cup_look = p와 b와 d와 q가 들어 있다. 자세히 보니 활자는 하나뿐이다.

person-lodging_worm = 책벌레
talk-lodging_worm_hello = 실례합니다. 속이 꽉 찬 분이신가요, 아니면 거기 그건 빈방인가요?
talk-lodging_worm_hello-answer1 = 용건을 말해 봐요.
talk-lodging_worm_hello-answer2 = 철학은 어땠나요?
talk-lodging_worm_taste = 퍽퍽했습니다. 4권이 제가 존재하지 않는다고 증명하는 바람에 하루를 굶었지요. 그 증명을 먹고 나니 좀 살 것 같더군요.
talk-lodging_worm_desk = 날짜 도장 냄새가 나는군요. 창구의 그분이 묻거든 저는 못 보신 겁니다. 9권은 원래 그랬고요.
talk-lodging_worm_after = 평생 독서 끝에 딱 한 번 결론에 이르렀습니다. 9권 맨 뒤에 있었고 풀 맛이 났지요.

person-philosophy = 철학책 아홉 권
talk-philosophy_look = 작은 구멍 하나가 첫 쪽부터 끝 쪽까지 나 있다. 끝까지 일관된 논지는 그것뿐이다.

person-verger = 예배당지기
talk-verger_hello = 조용히 해 주십시오. 박사님께서는 잠시 쉬시는 것뿐입니다. 십구 년째입니다만, 분명 “둘째로”라고 하셨거든요.
talk-verger_hello-answer1 = 독서대를 봐도 될까요?
talk-verger_hello-answer2 = 첫째는 뭐였나요?
talk-verger_first = 아무도 모릅니다. 부활절에 시작해서 자두 딸 때 끝났는데, 처음을 들은 분과 끝을 들은 분이 서로 달라서요.
talk-verger_notes = 나중에 박사님 원고를 찾기는 했습니다. “논거 약함. 크게 말할 것.” 쪽마다 그렇게만 적혀 있더군요.
talk-verger_after = 박사님 물잔은 앞으로도 갈아 둘 생각입니다. 아침에 할 일이 있다는 건 좋은 일이니까요.

person-oak_lectern = 참나무 독서대
talk-oak_lectern_look = 연사 쪽 면은 손때로 반들거린다. 반대쪽 아래에는 누군가 아주 정교한 배를 한 척 새겨 놓았다.

person-traveller = 외판원
talk-traveller_hello = 이 문장의 주어 되시는 분 계십니까? 본인이시라고요? 하도 젊으셔서 몰라뵀습니다. 자, 뭘 팔러 온 건 아닙니다.
talk-traveller_hello-answer1 = 뭘 파시는데요?
talk-traveller_hello-answer2 = 전부 몇 권인가요?
talk-traveller_parts = 그걸 아셔야 했던 고객은 여태 없었습니다. 1권이 쉼표고 거기서 죽 이어지지요. 마침표는 선친께서 이 구역을 도실 때부터 근간입니다.
talk-traveller_foot = 우리끼리 얘기지만 저도 마침표는 본 적이 없습니다. 가끔 밤에 생각해요. 문 앞까지 가서, 두드리지 않는 겁니다.
talk-traveller_after = 즐거웠습니다. 혹시 관심 있을 만한 친구분은 없으신지? 그럼 원수라도?

person-sample_case = 견본 가방
talk-sample_case_look = 하도 문에 끼여서 모서리가 다 닳았다. 뚜껑에 진열된 부호는 배달되는 것보다 두 배쯤 크다.

person-librarian = 사서
talk-librarian_hello = 여기는 도서관입니다. 목숨을 걸고 싸우셔야 한다면 2층에 전용실이 있습니다.
talk-librarian_hello-answer1 = 제 일로 왔는데요.
talk-librarian_hello-answer2 = 오래 연체된 책도 있나요?
talk-librarian_overdue = 이 책입니다. 지금 우리가 서 있는 이 책요. 몇 해 전에 보름 기한으로 나갔고, 저도 같이 나왔습니다.
talk-librarian_overdue-answer1 = 그럼 제 건을 봐 주세요.
talk-librarian_overdue-answer2 = 독촉장은 보냈나요?
talk-librarian_reminder = 쓰기는 했습니다. 그러다 이 책이 늘 어느 쪽에서 펼쳐지는지 보았지요. 급할 것 없습니다.
talk-librarian_soft = 독촉장 이야기는 도서관의 공식 방침이 아닙니다. 표시된 날짜까지 잊어 주십시오.
talk-librarian_after = 젖지 마시고, 접히지 마시고, 누가 낙서하게 두지 마십시오.

person-ledger = 대출 장부
talk-ledger_look = 당신은 “골무”와 “곰팡이” 사이에 올라 있다. 상태 칸에는 “얼룩 있음, 의욕 있음”이라고 적혀 있다.

person-castaway = 조난자
talk-castaway_hello = 어어이. 여기 뭍이오? 앞쪽 맨 아랫줄에서 파도에 쓸려 여태 한 방울씩 새어 내려왔소. 장화는 목요일에 도착했고.
talk-castaway_hello-answer1 = 이 물은 다 뭔가요?
talk-castaway_hello-answer2 = 배가 구하러 올까요?
talk-castaway_ship = 나를? 나는 “비명이 들렸다”요. 배역이 그게 다요. 출항할 때부터 연습했는데 하필 천둥이 겹쳤지.
talk-castaway_ship-answer1 = 물 이야기나 해 주세요.
talk-castaway_ship-answer2 = 한번 들어 보고 싶어요.
talk-castaway_cry = 정말이오? 그럼, 흠흠. 으아아. 물보라가 있어야 제맛인데. 아무튼 고맙소.
talk-castaway_heard = 비명이 들렸다. 이제 그게 참말이 됐잖소. 어디 정착해도 될 것 같은 기분이오.
talk-castaway_after = 뱃사람으로서 한마디 하리다. 번개는 물을 타고 달리오. & 부호가 있거든 놈들이 물에 들어설 때까지 기다리시오.

person-bucket = 양동이
talk-bucket_look = 만조는 네 시 십 분이다. 아주 작은 갈매기 한 마리가 테두리를 따라 뭔가를 쫓고 있다.

person-place_keeper = 자리지기
talk-place_keeper_hello = 죄송하지만 여기는 자리가 있습니다. 어르신께서 누가 왔나 보러 잠깐 나가셨거든요.
talk-place_keeper_hello-answer1 = 저 안경은 뭔가요?
talk-place_keeper_hello-answer2 = 누가 왔던가요?
talk-place_keeper_who = 젊은 여자 목소리가 났고, 어르신이 “세상에, 당신이” 하시더니 웃음소리가 들렸지요. 썩 재미있는 대목도 아니었습니다. 원망은 안 해요.
talk-place_keeper_hope = 육십 년입니다. 일이 잘 안됐으면 책을 읽으러 돌아오셨겠지요. 그렇게 생각하고 있습니다.
talk-place_keeper_after = 열넷째 줄, “한편” 바로 다음입니다. 혹시 그분을 마주치시거든요.

person-spectacles = 안경
talk-spectacles_look = 한쪽 다리는 무명실로 고쳤다. 왼쪽 알 밑의 낱말은 육십 년째 거대하다. 그 낱말은 “그”다.

person-widow = 끝줄
talk-widow_hello = …그리고 제대로 배운 이라면 들어오기 전에 발부터 닦았던 것이니…
talk-widow_hello-answer1 = 도와드릴 일이 있나요?
talk-widow_hello-answer2 = 두 분은 어떻게 만났나요?
talk-widow_meet = 폭풍우 치는 캄캄한 밤이었고, 온 도시의 그 누구도 꿈에도 몰랐으니, 바로…
talk-widow_meet-answer1 = 바로 뭐요?
talk-widow_met = …버터만 좀 아끼면 둘이 먹기에도 모자라지 않았고…
talk-widow_butter = …어느 쪽 이야기도 그렇게 될 예정은 아니었으나, 그녀는 한 글자도 고칠 마음이 없었고…
talk-widow_after = …그리고 정말로 추워질 때까지 문간에 서서 손을 흔들었으며…

person-orphan = 첫 줄
talk-orphan_stranger = 어느 날 아침 그 집에 칼을 든 동그란 나그네가 찾아왔으니, 그는 이제 막…
talk-orphan_stranger-answer1 = 오래오래 행복하게 살 참이었지.
talk-orphan_stranger-answer2 = 나도 아직 몰라.
talk-orphan_lives = 소년은 그런 이야기를 난생처음 들었으므로, 당장 달려가 알리기를…
talk-orphan_after = 간식을 먹으려고 앉을 때만 해도 소년은 미처 알지 못했으니…

person-good_chair = 제일 좋은 의자
talk-good_chair_look = 언젠가 문단의 가운데 토막이 찾아오면 앉히려고 아껴 둔 의자다. 날마다 먼지를 턴다.

person-sergeant = 하사관
talk-sergeant_hello = 정지! 증원군인가? 똑바로 서! 그게 다 편 건가? 동이 트면 공격한다!
talk-sergeant_hello-answer1 = 전장을 둘러보러 왔습니다.
talk-sergeant_hello-answer2 = 동은 언제 트나요?
talk-sergeant_dawn = 다음 문단이다! 꽤 오래전부터 그랬다. 애들이 통 말이 없는데 긴장해서 그렇다. 바로 나갈 수 있게 칼은 내가 갈아 둔다.
talk-sergeant_knows = 나도 셈은 할 줄 안다. 사천 명에 사상자 하나 없다. 이렇게 잘 끝난 전투는 처음이야. 내가 안다는 건 비밀이다. 해산!
talk-sergeant_after = 지형을 써라! 책장은 치면 반대쪽으로 넘어간다. 그럼 적은 어디 있어야 하나? 책장 뒤다! 속 터지네.

person-grindstone = 숫돌
talk-grindstone_look = 처음에는 맷돌만 했다. 옆에 칼이 가지런히 쌓여 있는데, 몇 자루는 이제 바늘이다.

person-cook = 요리사
talk-cook_hello = 손 씻고, 두 배로 부풀 때까지 따뜻한 데 서 있어요. 몇 주는 기름 한 번 못 바른 얼굴이네.
talk-cook_hello-answer1 = 뭘 끓이시나요?
talk-cook_hello-answer2 = 원래 책이 그립지 않나요?
talk-cook_home = 거기서는 곰탕과 곶감 사이에서 아무 일도 없었어요. 여기서는 불붙은 사람이 뛰어가더라니까. 앞뒤로 이십 분씩 익혀 줬지.
talk-cook_eggs = 달걀 마흔 개? 그게 그 녀석 짓이에요? 아주 잘 부풀어서 색인 식구가 다 먹었다고 전해 줘요.
talk-cook_after = 나가기 전에 오 분만 뜸 들여요. 그리고 기름통이 보이거든 먼저 깨고, 불은 그다음에 붙이는 거예요.

person-stockpot = 육수 냄비
talk-stockpot_look = 책이 제본된 날부터 끓고 있다. 단역 하나가 떠올라 목례를 하고 도로 가라앉는다.

person-collector = 수집가
talk-collector_hello = 안녕하십니까. 오셔서 기쁩니다. 오래 기다렸습니다. 목이 어떻게 되도록 기다렸는지는 말하지 않겠습니다.
talk-collector_hello-answer1 = 저도 밋밋하게 묻죠. 뭐가 있나요?
talk-collector_hello-answer2 = 모으느라 등골이 휘었겠네요?
talk-collector_price = 아, 조심하십시오. 귀한 것인데 입김이 다 묻었습니다. 돈이 많이 들었습니다. 휜 등골은 여섯째 서랍에 있습니다.
talk-collector_slip = 하도 거침없이 쓰시기에 저도 하나 써 보고 싶어졌습니다. 갑니다. 입이 귀에… 아니. 꽤 기쁩니다. 큰일 날 뻔했군요.
talk-collector_after = 안녕히 가십시오. 다치지 마십시오. 눈에 밟히실 일은 없습니다. 그건 이미 하나 갖고 있습니다.

person-idiom_case = 관용구 진열장
talk-idiom_case_look = 그림의 떡, 우물 안 개구리, 새 발의 피 한 방울. “오리발”이라는 이름표 위는 비어 있는데, 가져간 이는 아니라고 한다.

person-clerk = 서기
talk-clerk_hello = 성명은? 말하지 마십시오, 기밀입니다. 방문 목적은? 경고하는데 대답하지 마십시오.
talk-clerk_hello-answer1 = 어떻게 하면 지나가나요?
talk-clerk_hello-answer2 = 검열관은 어떤 분인가요?
talk-clerk_hello-answer3 = 우리 연수 동기 아닌가요?
talk-clerk_boss = 뵐 권한이 없습니다. 지시는 매일 저녁 일곱 시에 덜 마른 채로 내려옵니다. 가끔 눈물 자국이 있는데, 습기로 처리합니다.
talk-clerk_notary = 제 자를 아직 안 돌려주셨다는 사실은 확인도 부인도 해 드릴 수 없습니다.
talk-clerk_retract = 저는 일곱 시에 관해 말한 적이 없습니다. 여기 녹취록입니다. 보시다시피 직사각형입니다.
talk-clerk_after = 이 대화는 없었던 것입니다. 개인적으로는 꽤 즐거웠습니다.

person-black_bar = 먹줄
talk-black_bar_look = 밑에서 낱말 하나가 조용히 숨을 쉰다. 길이로 보아 고작 “그리고”다.

person-blank = 빈 쪽
talk-blank_hello = 아. 미안해요. 아무 말도 안 하려고 했는데. 해 버렸네요. 또 했네요.
talk-blank_hello-answer1 = 오래 있지 않을게요.
talk-blank_hello-answer2 = 하고 싶던 말은 없었나요?
talk-blank_hello-answer3 = 가만히 있는다.
talk-blank_wish = 왜가리 이야기를 생각한 적은 있어요. 하지만 그러면 영영 왜가리밖에 못 되잖아요. 이대로면 아직 뭐든 될 수 있고요.
talk-blank_silence = … 고마워요. 정말 잘 말해 주셨어요.
talk-blank_heron = 물가에 서 있었어요. 거기까지 생각했어요. 소문내지 말아 주세요.
talk-blank_after = 다들 제가 이 책에서 제일 나은 쪽이래요. 무슨 뜻인지는 생각하지 않으려고요.

person-blank_notice = 안내문
talk-blank_notice_look = “이 쪽은 일부러 비워 두었습니다.” 그 밑에 더 작게 “이 문장은 빼고”. 그 밑에 “이것도”. 그렇게 바닥까지 이어진다.

person-sorter = 활자 고르는 이
talk-sorter_hello = 깨졌고, 깨졌고, 휘었고, 깨졌고. 어서 와. 돌아 볼래? 아, 원래 그렇게 생겼구나. 아깝네. 무게로 품삯을 받는데.
talk-sorter_hello-answer1 = 통에는 뭐가 들었나요?
talk-sorter_hello-answer2 = 직접 손을 넣기도 하나요?
talk-sorter_fingers = 팔 년 동안 날마다 넣었지. 예전에는 그 햇수를 손가락으로 셀 수 있었는데.
talk-sorter_worn = 들어오는 건 거의 e야. 딱하게도 납작하게 닳아서. 일은 늘 잘난 글자 말고 그런 애들이 하지.
talk-sorter_after = 다 녹아서 딴 게 되어 돌아와. 저 & 부호도 내가 욕이던 시절부터 알던 애야.

person-hellbox = 폐활자 통
talk-hellbox_look = 납 부스러기를 하나 떨어뜨리고 귀를 기울인다. 한참 뒤 저 아래에서 누군가 “아야” 한다.

person-publisher = 출판업자
talk-publisher_hello = 오셨군! 내가 제일 아끼는 작가 선생. 앉아요, 앉아. 가만, 요리책 쪽이던가, 칼 쓰는 쪽이던가?
talk-publisher_hello-answer1 = 칼 쪽입니다. 조건이 뭐죠?
talk-publisher_hello-answer2 = 고칠 데는 없나요?
talk-publisher_notes = 사소한 것뿐이에요. 꼭 책이어야 할까? 주인공은 키가 좀 크고 개였으면 하는데. 그것 말고는 한 글자도 건드리지 말아요.
talk-publisher_notes-answer1 = 돈 이야기를 하죠.
talk-publisher_notes-answer2 = 아직 결말이 없는데요.
talk-publisher_ending = 결말이 없다고! 선생, 그걸 시리즈라고 하는 거예요.
talk-publisher_series = 전 7권으로 광고를 냈어요. 고마워할 것 없어요. 2권 마감은 지난봄이었고.
talk-publisher_after = 언제 또 한번 합시다. 그쪽에서 편지를 보내면 우리 쪽에서 잘 잃어버리도록 해 둘게요.

person-the_bill = 계산서
talk-the_bill_look = 이 장보다 길고 구성도 낫다. 초반에 슬쩍 나온 둘째 병이 결말에서 다시 등장한다.

## The shopkeeper

person-keeper = 상점 주인
talk-keeper_first = 손님이시네! 어서 오세요. 저는 파운드 기호입니다. 이 책에는 뒤표지에 딱 한 번 나오는지라, 가게라도 해 볼까 했지요.
talk-keeper_first-answer1 = 구경만 할게요.
talk-keeper_first-answer2 = 공짜는 없나요?
talk-keeper_first-answer3 = 모자가 멋지네요.
talk-keeper_furniture = 조언은 공짜입니다. 촛대나 책장은 뭘로 치든 반대쪽으로 넘어가요. 그러니 상대를 건너편에 두세요. 제 가구도 아닌걸요.
talk-keeper_hat = 고맙습니다. 이게 없으면 줄 그은 L이라서, 다들 제가 삭제된 줄 알거든요.
talk-keeper_hurt = 저런. 물건에 기대지는 마시고요. 강매는 싫어합니다만, 저라면 체력 채울 것부터 보겠습니다. 그것도 서둘러서요.
talk-keeper_poor = 지갑 소리가 여기까지 들리네요. 메아리가 칩니다. 이러면 어떨까요. 가격표 쓸 잉크가 떨어졌는데, 마침 손님이 잉크시잖아요.
talk-keeper_poor-answer1 = 그럼 찍어 쓰세요.
talk-keeper_poor-answer2 = 저도 다 쓸 데가 있어요.
talk-keeper_inked = 좋네요. 아주 진한 검정이에요. 손님은 이제 7 하나, 5 둘, 그리고 “만지지 마시오”가 되셨습니다.
talk-keeper_rich = 짤랑거리시네요. 실례, 고향 말을 듣는 것 같아서요. 어서 앉으세요. 저승에는 못 가져간다는 말, 들어 보셨나요?
talk-keeper_again = 또 오셨네! 잘됐어요. 이 손님은 오래갈 거라고 직원들한테 말했거든요. 직원은 없지만, 가게가 조용하면 말이라도 해야죠.
talk-keeper_again-answer1 = 물건 좀 볼게요.
talk-keeper_again-answer2 = 어떻게 저보다 먼저 왔죠?
talk-keeper_ahead = 건너뛰며 읽으니까요. 손님은 굳이 한 쪽씩 다 지나오시더군요. 책 귀퉁이를 한번 쳐 보세요. 접힙니다. 종이는 보기보다 융통성이 있어요.
talk-keeper_archive = 서고 지점에 잘 오셨습니다. 물건이 다 조금씩 젖어서, 늘어난 무게만큼 값을 올렸습니다.
talk-keeper_archive-answer1 = 어련하시겠어요.
talk-keeper_archive-answer2 = 이 물은 어떻게 못 하나요?
talk-keeper_water = 더 늘리세요. 물통도 수문도 한 대만 치면 됩니다. 그다음 ~ 부호로 얼리든지, & 부호를 흘려 발 담근 분들께 두루 인사하든지요.
talk-keeper_foundry = 계산대 만지지 마세요, 뜨겁습니다. 주조소는 영 불편해요. 다들 저를 보면서 녹이면 얼마나 나올까 가늠하거든요.
talk-keeper_foundry-answer1 = 금방 고를게요.
talk-keeper_foundry-answer2 = 이 동네 요령이 있나요?
talk-keeper_lead = 납 도가니는 한 대만 쳐도 엎어집니다. 어디로 흐를지 먼저 보세요. 부어서 가져오시는 물건은 반품이 안 됩니다.
talk-keeper_margin = 끝나기 전 마지막 가게입니다. 이 뒤로는 뒤표지뿐인데 제가 살아 봐서 알아요. 다 쓰고 가세요. 장사꾼이 아니었어도 그랬을 겁니다.
talk-keeper_margin-answer1 = 그럼 좀 볼게요.
talk-keeper_margin-answer2 = 책이 끝나면 뭘 하실 건가요?
talk-keeper_end = 맨 앞으로 돌아가서 가게를 열어야죠. 누군가는 꼭 다시 읽거든요. 책 장사를 못 그만두는 게 그래서입니다.
talk-keeper_burn = 그거 ^ 부호인가요? 종이, 깔개, 기름에 다 불이 붙습니다. 기름통은 한 대면 터지고요. 딴 데 가서 하시라고 알려 드리는 겁니다.
talk-keeper_shove = 보아하니 = 부호를 쓰시는군요. 화로도 넘어뜨리고 기둥도 통째로 넘어뜨리지요. 저도 기둥 있는 지점이 하나 있었습니다.
talk-keeper_burst = 그 ! 부호는 문 쪽으로 돌려 주세요. 책상을 부수고 기둥에 금을 내는데, 계산대도 출세한 책상일 뿐이거든요.
talk-keeper_axe = 도끼로군요. 편집자 손님이 자주 오시지요. 진열대 앞에서는 낮게 들어 주세요.
talk-keeper_ink = 가슴 아픈 얘기지만 거저 굴러다니는 것도 있습니다. 쓰러진 것들의 잉크 위로 돌진하면 탄환이 다시 차요. 병에 담아 팔아도 봤지요.
talk-keeper_plank = 표지판 없는 좁은 널빤지가 보이면 건너가 보세요. 끝에 뭔가 숨어 있습니다. 요즘 목재 값에 괜히 널을 놓는 사람은 없어요.
talk-keeper_idle = 천천히 보세요. 파손된 물건은 변상하셔야 합니다. 손님 본인은 빼고요.

## People in hidden rooms

person-cartographer = 지도장이
talk-cartographer_hello = 여기 계시면 안 되는데요. 금지라는 게 아니라, 이 장은 제가 다 측량했는데 이런 방은 없거든요.
talk-cartographer_hello-answer1 = 그럼 당신은 어디 있는 거죠?
talk-cartographer_hello-answer2 = 지도를 봐도 될까요?
talk-cartographer_trap = 제가 낸 오류 안에요. 베끼는 사람을 잡으려고 지도마다 가짜 방을 하나 넣거든요. 정말 없는지 확인하러 왔다가 문이 닫혔어요.
talk-cartographer_trap-answer1 = 나가는 길을 그리면 되잖아요?
talk-cartographer_map = 앞표지 안쪽에 들어갈 지도였어요. 여기가 소녀의 집, 강, 읍내. 집으로 돌아올 만한 길은 전부 넣었어요. 그거라도 해 주고 싶어서요.
talk-cartographer_map-answer1 = 왜 갖다주지 않았나요?
talk-cartographer_stay = 그러려면 이 방이 있다고 인정해야 하는데, 제 지도는 틀린 적이 없거든요. 육 년째 여기 앉아 정확성을 지키고 있어요.
talk-cartographer_stay-answer1 = 발견이라고 하면 되죠.
talk-cartographer_stay-answer2 = 개정판이라고 하면 되죠.
talk-cartographer_gift = 새로 발견된 곳으로 올리고 당신 이름을 붙이면 되겠네요. 그래요. 발견 사례금이 있어요. 아니면 미지의 땅에 찍는 부호를 드릴게요. 뭐든 꼭 찾아내거든요.
talk-cartographer_gift-answer1 = 사례금을 받을게요.
talk-cartographer_gift-answer2 = 부호를 받을게요.
talk-cartographer_invite = 언젠가 제본소에 들러서 이걸 꿰매 달라고 할까 봐요. 여기서 한 뼘 거리니까 한 달쯤 잡으면 되겠네요.
talk-cartographer_bye = 현 위치, 여기. 이 말을 할 수 있다는 게 얼마나 기쁜지 모르실 거예요.

person-indexer = 색인장이
talk-indexer_known = 지도장이: 당신이 찾아냄. 아직 살아 있음. 내 연필 아직 안 갚음. 여기서는 소식이 빨라요. 스며들거든요.
talk-indexer_known-answer1 = 그러는 당신은요?
talk-indexer_hello = 색인장이: 놀람, 1쪽. 손님이 반가움, 1쪽. 축축함, 곳곳. 카드 조심해요. 떠다니는 것까지 다 순서대로니까.
talk-indexer_hello-answer1 = 레비아탄이 당신 작품인가요?
talk-indexer_hello-answer2 = 어디까지 했나요?
talk-indexer_beast = 원래는 조그만 색인이었어요. 어느 밤 “바다: 해양을 보라”, “해양: 바다를 보라”라고 적었더니 제 꼬리를 물고 책상에서 미끄러져 나갔죠.
talk-indexer_beast-answer1 = 그래서 새로 시작했나요?
talk-indexer_stuck = 지읒까지요. “장화”는 한나절, “저녁밥”은 십 분 만에 끝냈어요. 그러다 어떤 카드에서 막혔는데, 그게 사 년 전이에요.
talk-indexer_stuck-answer1 = 무슨 카드인데요?
talk-indexer_home = “집”에서 막혔어요. “떠나다, 9쪽”은 있어요. “생각하다”는 마흔 군데고요. “돌아오다”도 적어 뒀는데 그 뒤에 넣을 쪽수를 못 찾겠어요.
talk-indexer_home-answer1 = 비워 두세요. 제가 그쪽으로 가요.
talk-indexer_home-answer2 = “뒤를 보라”라고 적으세요.
talk-indexer_gift = 그럼 다음 카드로 넘어갈 수 있겠네요. 아, 살 것 같아. 감사: 물약을 보라. 지갑도 보라. 참조는 하나만 따라가세요.
talk-indexer_gift-answer1 = 물약을 볼게요.
talk-indexer_gift-answer2 = 지갑을 볼게요.
talk-indexer_invite = 제본소: 보송하다고 함. 주전자도 있다고 함. 색인장이가 언젠가 들를지도 모름.
talk-indexer_bye = 당신: 도착, 반가웠음. 출발, 임박함. 생존, 칸을 비워 두었음.

person-apprentice = 수습공
talk-apprentice_known = 색인장이 아주머니를 다시 일하게 한 분이죠? 관을 타고 카드가 왔어요. “수습공: 밥은 먹는지 보라”래요.
talk-apprentice_known-answer1 = 이런 데서 뭘 하고 있니?
talk-apprentice_hello = 숨은 거 아니에요! 심부름 왔어요. 왼손잡이용 망치가 올 때까지 여기 서 있으랬어요. 삼월이면 삼 년이에요.
talk-apprentice_hello-answer1 = 그거 장난이었던 것 같은데.
talk-apprentice_hello-answer2 = 그동안 뭘 하며 지냈니?
talk-apprentice_joke = 알아요. 첫해 겨울에 눈치챘어요. 그런데 그냥 돌아가면 다들 웃을 테니까, 뭐라도 들고 가야겠다 싶었어요.
talk-apprentice_joke-answer1 = 뭘 들고 가려고?
talk-apprentice_time = 천장에서 납이 똑똑 떨어지고, 저한테 못이 하나 있거든요. 구백 번 망쳤어요. 혼내는 사람이 없어서 그것도 제가 했고요.
talk-apprentice_time-answer1 = 마지막 것을 보여 줘.
talk-apprentice_letter = 이거요. 글자예요. 세상에 없던 글자요. 일 끝내고 앉을 때 나는 소리를 적는 거예요. 괜찮아요? 처음 보여 드리는 거예요.
talk-apprentice_letter-answer1 = 온종일 그 글자가 필요했어.
talk-apprentice_letter-answer2 = 발이 좀 삐뚤다. 나머지는 좋아.
talk-apprentice_gift = 누가 제대로 말 걸어 준 건 처음이에요. 이거 받으세요. 국자를 발등에 떨어뜨린 날 만든 부호예요. 아니면 제 도시락 반도 있어요.
talk-apprentice_gift-answer1 = 부호로 할게.
talk-apprentice_gift-answer2 = 도시락 반으로 할게.
talk-apprentice_invite = 그냥 안 돌아갈까 봐요. 언젠가 제본소에 가 볼래요. 거기서는 심부름을 시키면 그 물건이 진짜로 있대요.
talk-apprentice_bye = 대문자도 만들기 시작했어요. 장화까지 벗을 때 나는 소리예요.

person-glossator = 주석가
talk-glossator_known = 그 아이가 만든 새 글자를 보고 왔구먼. 오늘 아침 내가 꼭 그 소리를 냈는데, 난생처음 받아 적을 수가 있겠더군.
talk-glossator_known-answer1 = 여기서는 뭘 쓰시나요?
talk-glossator_hello = 손님이로군. 즉 오는 이. 따라서 가는 이. 미안하네, 풀이하는 게 일이라서. 평생을 이 본문 곁에서 살았지.
talk-glossator_hello-answer1 = 어떤 걸 풀이하셨나요?
talk-glossator_hello-answer2 = 연필 글씨도 어르신 건가요?
talk-glossator_work = 전부 다. “빵”은 슬픔을 뜻하고 “강”은 세월을 뜻함을 밝혔네. 주석이 천백 개인데 하나하나가 본문보다 길지.
talk-glossator_work-answer1 = 그 풀이가 맞았나요?
talk-glossator_pencil = 아닐세, 그건 독자 것이야. 방법론이라고는 없지. 내가 슬픔을 아홉 쪽이나 논한 빵 대목 옆에 “아빠는 껍질을 좋아했음”이라고 적었더군.
talk-glossator_pencil-answer1 = 어느 쪽이 맞나요?
talk-glossator_doubt = 지난겨울 등불이 시원찮아 큰 글씨만 보이기에 본문을 읽어 봤네. 처음이었지. 아무래도 그건 그냥 빵인 것 같아.
talk-glossator_doubt-answer1 = 둘 다일 수도 있죠.
talk-glossator_doubt-answer2 = 재미는 있었나요?
talk-glossator_gift = 글쎄, 울고 말았다네. 덧붙일 말이 없더군. 그러니 뭘 덧붙일 때 쓰던 이 작은 십자는 필요 없네. 아니면 물약을 가져가게. 물약이라는 뜻일세.
talk-glossator_gift-answer1 = 십자를 받을게요.
talk-glossator_gift-answer2 = 물약을 받을게요.
talk-glossator_invite = 결말을 알아내거든, 언젠가 제본소로 들으러 갈지도 모르겠네. 손은 깔고 앉아 있겠네.
talk-glossator_bye = 잘 가게. 다시 말해… 아닐세. 그냥 그 말이야.

## Lost pages

person-lost_page_1 = 잃어버린 쪽: 화요일
talk-lost_page_1_text = 아버지는 인쇄기를 고치러 읍내에 가면서 화요일에 오마고 했다. 세 번째 화요일, 소녀는 등불을 끄고 빵과 제일 좋은 우산을 챙겨 집을 나섰다.
talk-lost_page_1_text-answer1 = 쪽을 간직한다
talk-lost_page_1_again = 9쪽이 있던 자리다. 머리글자가 과연 훌륭하기는 했다.

person-lost_page_2 = 잃어버린 쪽: 열쇠
talk-lost_page_2_text = 열쇠는 옆집 할머니에게 맡겼다. 할머니는 헛걸음이라며, 아까운 기름 태워 가며 기다릴 줄 알면 오산이라고 했다. 그러고는 소녀의 맨 위 단추를 꽉 채워 주었다.
talk-lost_page_2_text-answer1 = 쪽을 간직한다
talk-lost_page_2_again = 놓여 있던 자리에 풀 냄새가 희미하게 남았다.

person-lost_page_3 = 잃어버린 쪽: 나룻배
talk-lost_page_3_text = 강물이 길을 덮었다. 사공은 연장 가방을 메고 기침을 하던 사내를 기억했다. 뱃삯 대신 의자를 고쳐 주었다고 했다. 소녀는 내내 거기 앉아 건넜다. 한 번도 삐걱대지 않았다.
talk-lost_page_3_text-answer1 = 쪽을 간직한다
talk-lost_page_3_again = 놓여 있던 자리만 보송하다. 이 방에서 유일하다.

person-lost_page_4 = 잃어버린 쪽: 시계
talk-lost_page_4_text = 물에 잠긴 마을들에는 아버지의 이름을 아는 이가 없었다. 하지만 이 집은 시계가 가고 저 집은 덧문이 반듯했다. 소녀는 그렇게 엿새 동안 아버지를 따라갔다.
talk-lost_page_4_text-answer1 = 쪽을 간직한다
talk-lost_page_4_again = 곁에 누군가 연필로 적어 두었다. “이 대목은 두 번 읽어 달라고 하셨다.”

person-lost_page_5 = 잃어버린 쪽: 인쇄기
talk-lost_page_5_text = 인쇄기는 더없이 잘 돌았다. 아버지는 그 뒤 파지 더미에 누워 있었다. 소녀가 설명하고 다닌 사람보다 훨씬 작았다. 날 가는 줄 몰랐다고 했다. 소녀는 오늘이 화요일이라고 했다.
talk-lost_page_5_text-answer1 = 쪽을 간직한다
talk-lost_page_5_again = 귀퉁이가 나달나달했다. 넘기지 않고 오래 쥐고만 있었던 모양이다.

person-lost_page_6 = 잃어버린 쪽: 손수레
talk-lost_page_6_text = 아버지는 그 길을 갈 기운이 없으니 혼자 가라고 했다. 소녀는 인쇄소에서 손수레를 빌려 왔다. 그리고 타실 건지 실리실 건지 물었다.
talk-lost_page_6_text-answer1 = 쪽을 간직한다
talk-lost_page_6_again = 이 쪽에는 연필 자국도 손때도 없었다.

person-lost_page_7 = 잃어버린 쪽: 돌아가는 길
talk-lost_page_7_text = 밤은 추웠고 소녀는 아버지가 잠드는 것이 무서웠다. 그래서 찾아온 길을 한 마장씩 이야기해 주었다. 늘 중간에서 끊었다. 아버지가 다음을 물어야 하도록.
talk-lost_page_7_text-answer1 = 쪽을 간직한다
talk-lost_page_7_again = 아주 작게 접었다가 도로 편 자국이 수없이 나 있었다.

person-lost_page_8 = 잃어버린 쪽: 마지막 고개
talk-lost_page_8_text = 마지막 고개에 닿았을 때는 이미 어두웠다. 소녀는 집을 찾아보지 말라고 했다. 등불은 제 손으로 껐고, 켜 줄 사람도 없다고. 아버지는 그래도 내다보았다.
talk-lost_page_8_text-answer1 = 쪽을 간직한다
talk-lost_page_8_again = 이 뒤로는 한 줄쯤밖에 남지 않았을 것이다.

## Hints at the porches of hidden rooms

room-secret_false_shelf-hint = 외풍에 촛불이 눕는다. 저 서가는 바싹 말라 보인다.
room-secret_cracked_wall-hint = 벽에 금이 갔다. 책장은 진작부터 그쪽으로 기울어 있다.
room-secret_pool-hint = 물이 깊다. 순전히 마개 하나 덕분이다.
room-secret_mould-hint = 거푸집은 비었고 도가니는 찼다. 천생연분이다.
room-secret_stack-hint = 책이 높이 쌓였다. 단숨에 돌진해서 떼는 책도 있는 법.
room-secret_seam-hint = 벽은 종이일 뿐이고, 솔기는 실 한 올에 매달려 있다.
room-secret_melt-hint = 쇳물이 뜨겁게 흐른다. 수문은 뭔가 참고 있는 눈치다.
