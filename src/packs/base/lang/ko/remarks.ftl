# Voices in the margin.

remark-meet_rubricator = 나는 붉은 글씨를 맡은 주서가요. 이 책에서 붉은 것은 다 내 것이고, 옳은 것도 그렇소. 그대의 문장은 내가 채점하겠소.
remark-meet_binder = 실밥 조심해. 난 제본공이야. 이 책이 흩어지지 않게 붙들고 있지. 네가 뜯어지면 너도 꿰매 줄게.
remark-meet_reader = 연필 자국은 미안해요. 저는 그냥 독자예요. 이 책을 보름만 빌렸어요, 몇 해 전에요. 어디까지 갔는지는 제가 기억해 둘게요.
remark-the_author = 내 마지막 쪽에 무슨 짓을 한 거요? 당장 돌아오시오. 뉘우치는 자에게 천천히 설명을 들어야겠소.
remark-wet_ink = 신발에 검은 게 묻었네. 갓 묻은 거야. 들어오기 전에 닦고, 어딜 밟았는지 말해 줘.
remark-only_damp = 여기서 그만둬도 돼요. 그만두기 딱 좋은 데거든요. 끝까지 안 읽는 사람도 많잖아요.
remark-the_dent = 지난번하고 털끝 하나 안 틀린 자리네. 그 쪽 그대로 둬. 엄지로 좀 만져 보게.
remark-page_nine = 지은이 선생님께 여쭐 걸 적고 있어요. 쉬는 시간에 받으시겠대요. 쉬는 시간은 없어요.
remark-narrow_sense = 세 번이라. 이쯤 되면 정독이구려. 표제지에 관해 짧게 밝힐 것이 있을지도 모르겠소.
remark-smell_of_glue = 그 양반이 통 말이 없어. 같은 펜을 두 번이나 깎더라. 발밑이나 봐.
remark-evenings = 네 번째네. 알았어. 물 올려 둘게. 앉아서 듣는 게 좋을 거야. 앉을 데가 달려 있다면.
remark-the_ruler = 이 장을 다시 읽고 있소. 지난주보다 나아졌소. 한 글자도 안 바뀌었는데 까닭을 모르겠구려.
remark-a_stain = 아래쪽을 쳐. 장 끝에 버티고 있는 건 다 쪽 못 넘기게 하려고 놓은 거야.
remark-ruled_first = 아무것도 건드리지 마시오. 저 검은 것을 좀 긁어 가야겠소. 큰 돋보기가 필요하겠군.
remark-no_note = 여기 뭘 적으려고 했는데 지웠어요. 지우개 가루는 미안해요.
remark-a_page_a_night = 또 거기까지 갔네요. 이따가 저 좀 찾아와 줄래요? 다른 분들 없는 데서요.
remark-visiting_hours = 이 대목은 다 외워요. 목소리도 바꿔 가며 읽었거든요. 나방이 좀 과하다는 말을 들었어요.
remark-mislaid = 이놈은 빨리, 되도록 조용히 끝내시오. 위에 긴 저녁을 보낸 이가 있소.
remark-boiled_over = 잠깐. 마지막 줄이 내 기억하고 달라. 자투리 종이를 뒤져 봐야겠어.
remark-a_small_tail = 내 긁개 칼을 본 이가 있소? 없소? 잘됐소. 아무도 찾아볼 것 없소.
remark-turn_sideways = 방금 그 쪽에 비친 네 그림자가 묘하더라. 돌아와서 등불 옆에 좀 서 봐.
remark-erratum = 왼쪽을 조심하시오. 누구에게나 할 말이오. 걱정으로 알아듣지는 마시오.
remark-the_last_line = 이번에는 눈을 안 돌렸어요. 가리려고 손까지 들었는데, 안 가렸어요.
remark-the_brush = 오늘은 건너뛰지 않고 같이 읽고 있어요. 생각보다 기네요. 싫지는 않아요.
remark-blank_leaves = 열 번이네. 잡아 둔 실은 그게 다야. 큰 실패를 내려야겠다.
remark-renewed = 반납일 도장이 대출표 끝까지 찼어요. 한 장 더 붙였어요.

remark-flood_begins = 책등이 나갔네. 십 분하고 더 긴 바늘이 필요해. 그동안 저것들 좀 붙들고 있어.
remark-flood_nearly = 한참 동안 둥둥 떠 있는 게 보였어요. 전에 욕조에 책을 빠뜨렸을 때가 꼭 저랬어요.
remark-flood_drowned = 면지랑 같이 빨랫줄에 널어 놨어. 마르면 좀 쭈글쭈글할 거야.
remark-flood_over = 책의 글자가 모조리 지나갔는데 낱말은 하나도 없었소. 그런 소설을 몇 편 평해 본 적이 있소.

remark-last_press = 아침에 보니 책장 사이에 제비꽃처럼 눌려 있더군요. 인쇄기였죠? 색은 곱게 남았어요.
remark-last_redactor = 지난번에는 끝이 코앞이었는데. 검열관 일은 미안해요. 정말로요.
remark-last_leviathan = 지난번 일이 있고 레비아탄의 색인을 찾아봤어요. “점심, 가벼운” 항목에 있더군요.
remark-last_illuminator = 여기 작은 촛불을 그리고 화살표 옆에 “이것부터”라고 적었어요. 지난번 일도 있고 해서요.
remark-last_starling = 지난번에는 새한테 묶였죠. 조심하라고 줄마다 밑줄을 쳤는데, 줄만 더 늘었네요.
remark-last_death = 쓰러진 자리는 귀퉁이를 접어 뒀어요. 그러면 안 되는 건 알아요. 책이 그쪽만 두꺼워지겠어요.
remark-last_victory = 지난번에 이겨 놓고 또 맨 앞에 와 있네요. 저도 좋아하는 책은 그래요.

remark-on_palindrome = 그대의 칼날은 어느 쪽에서 읽어도 같구려. 덕분에 두 번 못마땅할 수 있었소.
remark-on_idioms = 관용구를, 그것도 여럿 썼구려. 나는 쓰지 않소. 그건 남들이나 하는 말이오.
remark-on_doubled = 같은 부호를 두 번 찍었구려. 나는 같은 말을 되풀이하지 않소. 누구에게든 물어보시오. 되풀이하지 않소.
remark-on_burn = 불씨를 그냥 들고 다니는구려. 바닥이 무엇으로 되어 있는지 한번 보아 주겠소?
remark-on_burst = 느낌표라. 글 쓰는 이에게 평생 세 번 허락되는 것이오. 그대는 방 하나에서 다 써 버리더군.
remark-on_semicolon = 쌍반점이로군. 그것도 하필 남을 치는 데 쓰다니. 나도 종종 그러고 싶었소.

remark-fell_illuminator = 머리글자 하나에 사십 년을 들였는데 그게 O였소. 나라면 찻잔을 대고 그렸을 거요.
remark-fell_starling = 그 줄 밟지 마. 좋은 아마실이야. 어디 갔나 했더니.
remark-fell_leviathan = 전에 그 색인에서 “레비아탄”을 찾아봤어요. “레비아탄을 보라”더군요. 이제 봤네요.
remark-fell_catalogue = 그것이 나를 “장식” 항목에 넣어 두었소. 조금 더 때려도 좋았을 것을.
remark-fell_press = 만 부를 찍으면서 한 장도 접은 적이 없는 놈이야. 그걸 누가 다 접었겠어?
remark-fell_furnace = 속이 다 시원하네. 그런데 거기다 풀을 데웠거든. 내 저녁밥도.
remark-fell_unscathed = 흠 하나 없구려. 펜에 잉크를 찍어 들고 기다렸는데, 그만 뚝 떨어지고 말았소.
remark-fell_barely = 실 한 땀으로 붙어 있네. 그나마 잘 뜬 땀도 아니야. 뛰지 말고 걸어.

remark-died_press = 이렇게 반듯하게 펴져 온 건 처음이네. 끼우기는 좋겠다. 다음엔 제 활자를 찍게 해.
remark-died_furnace = 찢어진 것도 젖은 것도 고치는데, 재는 오래 걸려. 석탄은 들어가기 전에 좀 막아 줄래?
remark-died_catalogue = 널 가나다순으로 정리해서 보냈더라. 그놈이 원하는 건 카드 한 장이야. 가리키는 그거.
remark-died_palimpsest = 제 발자국을 도로 밟았구나. 내가 한 구멍에 바늘을 두 번 안 넣는 게 그래서야.
remark-died_redactor = 먹을 닦아 내느라 식빵 한 덩이를 다 썼어. 먹줄부터 깨. 부호 없이 뭘 하겠다고.
remark-died_mimic = 경첩이 반대쪽에 달렸고 숨까지 쉬고 있었잖아. 그냥 그렇다고.
remark-died_blot = 먹물한테 당했네. 뭐, 그럴 수도 있지. 전표에는 “자연 마모”라고 적어 둘게.
remark-died_rich = 널 털었더니 작업대에 금화가 쏟아지더라. 상점이 있었잖아. 간판도 달려 있었고.
remark-died_glass = 유리 펜촉이라니. 앞으로 몇 주는 책장 틈에서 네 조각이 나오겠네.
remark-died_copyist = 뭐든 둘씩 하면서 피하는 건 어느 쪽도 안 했구나.

remark-won_plain = 칼날에 생성 부호가 하나도 없구려. 간결하고 곧고 장식이라고는 없소. 나는 장식으로 먹고사는 사람이오.
remark-won_edition = 판을 거듭할수록 오류가 느는데도 기어이 끝까지 가는구려. 혹시 재능이 아닌가 의심이 들기 시작했소.

remark-any_rules = 시작하시오. 줄 밖으로 나가지 말고, 피는 되도록 흘리지 마시오. 붉은색은 내 소관이오.
remark-any_tea = 갈색 동그라미가 보이면 제 찻잔 자국이에요. 공격 예고가 아니니까 서 있어도 돼요.
remark-any_loose = 이 부분은 시침질만 해 놨어. 바닥이 움직이면 나인 줄 알아.
remark-any_long_word = 긴 낱말을 쳐 냈구려. 나라면 여백에 주를 달았겠지만, 확실히 짧아지기는 했소.
remark-any_sweep = 부스러기는 놔둬. 내가 쓸게. 쓸 만한 모음이 꽤 나오겠네.
remark-any_fingers = 그 대목은 손가락 사이로 읽었어요. 작게 동그라미를 쳐 뒀어요.
remark-any_hold_still = 가만있어. 풀칠하고 꿰매서 하룻밤 눌러 두면 돼. 첫 쪽쯤이면 멀쩡할 거야.
remark-any_same_seam = 솔기를 따라 뜯어졌네. 잘했어. 가로로 찢어져 오면 밤을 새워야 하거든.
remark-any_fragment = 문장이 중간에 끊겼소. 고쳐 써 오시오.
remark-any_pass = 틀린 데를 찾아보았는데, 틀리고도 살아남은 모양이구려. 십 점 만점에 칠 점이오.
remark-any_holds = 붙어는 있네. 활짝 펴지 말고 남 빌려주지 않으면 이번 주는 넘기겠어.
remark-any_my_stop = 읽다가 내릴 정류장을 지나쳤어요. 괜찮아요. 날도 좋으니 걸어서 돌아가죠.
