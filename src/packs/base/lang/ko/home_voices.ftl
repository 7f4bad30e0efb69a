# The everyday talk of the Binder, the Rubricator and the Reader.

# The Binder: news of the last run.
talk-binder_news_red_tiles = 필사실에서 빨간 칸에 서 있다가 뜯어졌네. 그 칸은 욕조처럼 차오르다가 다 차면 맞는 거야. 한 발만 비키면 돼. 어떻게 되나 끝까지 볼 것 없어.
talk-binder_news_illuminator = 접힌 데마다 촛농이네. 갱지 대고 다림질했잖아. 금박 화공은 촛불이 켜져 있는 동안엔 막아 내. 마지막 촛불까지 끄고, 휘청일 때 쳐.
talk-binder_news_starling = 여섯 조각으로 고르게도 잘렸네. 나라면 재단비를 받았을 거야. 찌르레기는 줄로 베니까, 줄은 피하고 그 끝에 매달린 글자를 깨.
talk-binder_news_leviathan = 레비아탄 머리만 두들겼지? 거긴 책으로 치면 표지야. 몸통을 쳐. 한 번에 여러 마디씩. 몸통이 맞으면 머리도 다 아프거든.
talk-binder_news_archive = 개수대에 대고 짰더니 물 한 바가지에 올챙이가 한 마리 나왔어. 서고 물에선 발이 느려지니까 마른 데서 싸워. 저쪽이 물에 있으면 연쇄는 두 배로 멀리 가고.
talk-binder_news_endpapers = 마블 무늬가 들어서 왔네. 잘 어울려. 면지 끝에서 기다리는 놈은 네가 마지막으로 이겼을 때의 문장을 써. 뭘로 맞으면 제일 싫을지 생각해 둬.
talk-binder_news_mite = 가장자리를 빙 둘러 갉아 먹혔네. 수제 종이라고 해 두지. 책좀은 여럿일수록 빨리 무니까 넓은 공격으로 한꺼번에 쓸어.
talk-binder_news_platen = T 자국이 박혀서 안 빠지네. 압판은 두 번 쳐. 내리찍을 땐 나가고, 고리가 퍼지기 전에 도로 들어가. 줄넘기랑 같아. 줄이 쇳덩이라 그렇지.
talk-binder_news_axe = 도끼 들고 갔지? 풀 그릇이 자꾸 떨려서 여기서도 알았어. 난 책 삼면을 쳐 낼 때도 그렇게는 안 휘둘러.
talk-binder_news_copyist = 모사가 돌아왔더라. 문 닫는 소리가 나더니 조금 있다 더 크게 한 번 더 나더라고. 경첩도 두 번 갈게 생겼어.
talk-binder_news_victory = 걸어 들어왔네. 제 발로, 문으로. 바늘에 실 꿰고 풀까지 데워 놨는데, 이 손을 이제 어디다 쓰나.
talk-binder_news_given_up = 중간에 접었구나? 잘했어. 나도 하다 만 일감이 한 선반인데, 반품 한 번 안 들어온 건 그것들뿐이야.

# The Binder: earlier replies, recalled.
talk-binder_recall_washed = 네 말대로 요리책을 빨았더니 새 셔츠처럼 하얘졌어. 그 물을 난로에 올려 뒀는데, 그 양반이 두 그릇 비우고는 보리를 넣었느냐고 묻더라.
talk-binder_recall_stained = 국물 그냥 두길 잘했어. 그 요리책은 색인이 없는데 필요도 없더라. 갈색은 일요일, 보라색은 포도 철, 깨끗한 쪽은 간 요리야.
talk-binder_recall_told = 네 말대로 뒀더니 애버리 부인이 그 쪽을 봤어. 두 번 읽고는 하도 웃어서 물을 떠다 줬지. 너 주라고 생강 케이크를 보냈더라. 조금 찌그러졌어.
talk-binder_recall_untold = 너랑 물엿 덕에 애버리 부인은 아무것도 몰라. 이번엔 거의 비슷하다면서 새로 구운 걸 보냈더라. 지금 뒷문 받쳐 놓은 게 그거야.
talk-binder_recall_tide = 파란 꽃천이 너한테 잘 붙었네. 보름달 뜰 때마다 좀 더 축축해져서 오는 것 같긴 하다만.
talk-binder_recall_spotted = 그 양반이 네 빨간 꽃천을 봤어. 뒤에 한참 서 있더라. 그건 자주색에 가까우니 눈감아 주겠다고 전하래.

# The Binder: one talk after each run.
talk-binder_day_grain = 종이에도 나무처럼 결이 있어. 결대로 접으면 얌전히 눕고, 거슬러 접으면 심통이 나서 울지. 네 결은 세로더라. 기절해 있을 때 봐 뒀어.
talk-binder_day_good_chair = 여기 멀쩡한 의자가 딱 하나 있어. 다리 넷이 길이가 다 같지. 구 년 전에 풀 좀 저으려고 일어났는데, 돌아보니 그 양반이 앉아 있더라.
talk-binder_day_not_yet = 뒷방 낡은 압착기에 뭐가 하나 들어 있어. 날 가르친 탭 영감님이 은퇴하던 날 꽉 조여 놓고 손잡이에 꼬리표를 달았지. “아직”이라고.
talk-binder_day_spoon = 내 접지 주걱 못 봤어? 소뼈로 만든 한 뼘짜리, 내 엄지 모양으로 닳은 거. 숟가락으로 접고 있는데 책이 죄다 둥글둥글 속없어 보여.
talk-binder_day_cookery = 애버리 부인이 친정어머니 요리책을 맡겼어. 책등은 부러졌고 사십 년 치 국물이 배었지. 낱장을 빨 수도 있고 그냥 둘 수도 있어. 너라면 어쩔래?
talk-binder_day_cookery-answer1 = 빨아야죠.
talk-binder_day_cookery-answer2 = 국물은 그냥 둬요.
talk-binder_day_cookery_wash = 미지근한 물에 담가 세 번 헹구고 압지에 끼워 말리지. 문은 닫고 해야겠다. 다들 저녁 뭐냐고 들어올 테니까.
talk-binder_day_cookery_gravy = 그게 낫겠다. 자세히 보니까 후식 편쯤부터는 그 국물 힘으로 붙어 있더라.
talk-binder_day_paste = 풀은 밀가루에 물 붓고 사십 분 저어서 체에 내리는 거야. 내 아침 죽도 그렇고. 냄비는 따로 써. 어느 게 어느 건지도 웬만한 날은 알아.
talk-binder_day_guess = 아침에 뒷방 압착기를 조금 더 조였어. 삼십 년째 월요일마다 조이는데 매번 조금씩 더 들어가. 안에 뭐가 있을 것 같아?
talk-binder_day_guess-answer1 = 영감님의 걸작이요.
talk-binder_day_guess-answer2 = 영감님 도시락이요.
talk-binder_day_guess_treasure = 통가죽에 삼면 금박? 그럴지도. 언젠가 뭘 보고 “됐다” 하더니 일찍 들어가신 날이 있긴 했어.
talk-binder_day_guess_lunch = 나도 그 생각은 했어. 치즈 샌드위치를 좋아하셨거든. 지금쯤이면 뒤에 글씨가 비치겠다.
talk-binder_day_leg = 멀쩡한 의자 다리 하나를 손톱만큼 쳐 냈어. 재단 대패로 해서 단면은 아주 곱지. 이제 기다리면 돼.
talk-binder_day_kettle_stitch = 줄 끝마다 짓는 이 매듭을 주전자뜨기라고 해. 주전자하고는 상관없어. 그 말만 들으면 찻잔부터 꺼내는 버릇을 고치는 데 반년 걸렸지.
talk-binder_day_ginger = 그 요리책은 뭘 해도 생강 케이크에서 펼쳐져. 두 번이나 다시 꿰맸는데도. 한 군데만 오래 펴 버릇한 책은 이쪽 주문을 안 받아.
talk-binder_day_butter = 작업대에서 버터 바른 빵이 나왔어. 아주 얇고 고르게, 귀퉁이까지 반듯하게. 이 공방에 그게 되는 연장은 하나뿐이야. 내가 찾고 있는 그거.
talk-binder_day_tape = 누가 이 지도책을 접착테이프로 고쳐 놨네. 난 화 안 내. 데운 칼로 한 시간에 한 치씩 떼면서, 그 사람이 어디쯤 살까 생각할 뿐이야.
talk-binder_day_thread_colour = 다음엔 네 꽃천을 달 거야. 책등 꼭대기에 붙는 줄무늬인데, 딱히 하는 일은 없어. 명주실이 두 색 있네.
talk-binder_day_thread_colour-answer1 = 파란색으로요.
talk-binder_day_thread_colour-answer2 = 주서가 몰래 빨간색으로요.
talk-binder_day_thread_colour_blue = 파랑으로 하자. 물때표 묶고 남은 실이니까, 몸이 자꾸 빠져나가는 것 같으면 말해.
talk-binder_day_thread_colour_red = 그 양반은 늘 보고 있어. 뒤쪽에 달아 줄 테니까 항상 정면으로만 서 있어.
talk-binder_day_knock = 어젯밤 뒷방 압착기에 귀를 댔더니 딱 소리가 나더라. 날씨 바뀌면 나무가 원래 그래. 그래도 “죄송해요, 영감님” 하고 일하러 갔어.
talk-binder_day_rota = 그 양반이 의자 당번표를 만들었어. 빨강만 세 가지에 테두리까지 둘러서. 내 차례는 2월 29일이래.
talk-binder_day_spine_lining = 옛날 책등을 뜯으면 먼젓번 제본공이 찢어 댄 종이가 나와. 대개 찬송가지. 오늘은 “목요일에도 안 오시면 저는”까지 나오고 잘렸더라.
talk-binder_day_no_ginger = 대체 뭐가 그리 좋은가 싶어 그 생강 케이크를 구워 봤어. 적힌 그대로. 묵직하고 반듯하고 납작하게 나와서 면지 누르는 데 잘 쓰고 있어.
talk-binder_day_gold_leaf = 오늘은 금박 하는 날이니까 다들 숨 쉬지 마. 머릿기름 살짝 묻힌 솜으로 집는 거야. 전에 재채기 한 번 했더니 봄까지 고양이 몸값이 올랐어.
talk-binder_day_folder_back = 접지 주걱이 돌아왔어. 깨끗이 씻어서 압지 위에 올려놨더라. 글씨체를 꾸민 쪽지까지 붙여서. 누구일 것 같아?
talk-binder_day_folder_back-answer1 = 쪽지가 무슨 색이었어요?
talk-binder_day_folder_back-answer2 = 돌아왔으면 됐죠.
talk-binder_day_folder_back_ink = 그건 신경 썼더라. 검은색이야. 그런데 끝내 못 참고 머리글자는 칠했어.
talk-binder_day_folder_back_peace = 그래, 됐지. 그리고 인정할 건 인정하는데, 이렇게 잘 미끄러진 적이 없어. 한 달에 한 번은 발라야겠다.
talk-binder_day_rounding = 책등은 망치로 쳐서 둥글려. 비껴서, 수백 번, 정을 담아서. 탭 영감님 가르치는 법도 그랬지. 첫해에 내가 묶은 책은 말 한마디 없이 가져가 버리셨어.
talk-binder_day_stuck_leaf = 요리책 두 장이 물엿으로 붙어 있길래 김을 쐬어 뗐더니 생강 케이크 뒷부분이 나왔어. “위는 무시할 것. 빵집에서 사다가 조금 찌그러뜨릴 것.”
talk-binder_day_asleep = 의자 차지하려고 일찍 나왔더니 독자가 외투도 안 벗고 거기서 자고 있더라. 그 양반은 먼저 와서 서 있고. 둘이 오전 내내 양말 바람으로 일했어.
talk-binder_day_abery = 애버리 부인이 요리책을 찾으러 온대. 이십 년을 구워도 어머니 케이크 맛이 안 난다더라. 그 붙어 있던 두 장, 떼어 놓은 채로 둘까?
talk-binder_day_abery-answer1 = 알려 드려야죠.
talk-binder_day_abery-answer2 = 도로 붙여요.
talk-binder_day_abery_tell = 그 쪽에 갈피끈을 끼워 두고, 난 뒷방에서 뭔가로 몹시 바쁠게.
talk-binder_day_abery_treacle = 그럼 물엿으로 해야지. 수선은 원래 쓰던 재료로 하는 법이야.
talk-binder_day_label = 압착기 꼬리표 끈이 삭아서 툭 떨어졌어. 삼십 년 동안 한 번도 뒤집어 볼 생각을 못 했네. 뒤에 “이제 열든가”라고 적혀 있어.
talk-binder_day_oil = 압착기는 아직 안 열었어. 나사에 기름은 쳤지. 그러고 나니 서랍에 종이도 깔아야겠고, 전부터 바늘도 한번 세어 보고 싶었고. 이백여섯 개더라.
talk-binder_day_opened = 압착기 열었어. 내 첫 책이더라. 영감님이 가져갔던 그거. 표지 결을 거꾸로 붙여서 구운 오징어처럼 말렸었거든. 이제 반듯해.
talk-binder_day_ticket = 내 첫 책 뒤표지 안에 영감님 상표가 붙어 있어. 자신 있는 책에만 붙이시던 건데. 속지에 맞춰서 거꾸로 붙이셨더라. 거기 걸레 좀 줘. 풀 냄새가 맵네.
talk-binder_day_second_chair = 합지로 의자를 하나 더 만들었어. 짧은 다리까지 똑같이. 나도 구별을 못 하겠어. 이걸로 싸울 일은 없겠지.
talk-binder_day_mondays = 조일 게 없으니 월요일이 영 이상해. 오늘 아침엔 뒷방에 가서 빈 압착기를 조이고 왔어. 뭐 눌러 둘 거 없어?
talk-binder_day_mondays-answer1 = 제 귀퉁이라도 드릴까요?
talk-binder_day_mondays-answer2 = 주서가요.
talk-binder_day_mondays_offcut = 벌써 한 상자 있어. 너한테서 떨어진 건 다 모아 뒀거든. 왜 모으나 했더니 이러려고 그랬나 보다.
talk-binder_day_mondays_opinion = 재 봤어. 몸은 들어가는데 의견이 사방으로 삐져나와서 재단을 해야 돼.
talk-binder_day_new_label = 너한테서 나온 자투리를 작은 책으로 묶어서 뒷방 압착기에 넣었어. 삼십 년이면 되겠지. 꼬리표도 써 놨어, 앞뒤로. 뒤집어 보기만 해 봐.

# The Binder: idle lines.
talk-binder_idle_finger = 이 매듭 좀 손가락으로 눌러 봐. 고마워. 손가락은 나중에 돌려줄게.
talk-binder_idle_pins = 음. 입에 시침핀 물었어. 음음.
talk-binder_idle_drying = 풀 마르는 거 보는 중이야. 조용, 지금이 제일 재밌는 데야.

# The Rubricator: news of the last run.
talk-rubricator_news_ink = 첫 장에서 쓰러졌구려. 잉크에 관해 한마디 하겠소. 탄환은 잉크를 쓰고, 기다려서는 한 발밖에 안 차며, 칼날을 맞혀야 다시 차오. 요컨대 펜은 적에게 찍어 쓰는 것이오.
talk-rubricator_news_catalogue = 장서 목록이 카드를 가리키면 그 카드만 깨고 나머지는 두는 것이오. 시험관이 답을 짚어 주는 시험인데, 그대는 낙제라고 적어야겠구려.
talk-rubricator_news_press = 그대도 마침내 인쇄되었구려. 조의를 표하오. 떨어진 활자 곁에 섰다가 내리찍을 때 비키시오. 인쇄기가 제 활자에 걸려 멎소. 내 평생 보고 싶던 꼴이오.
talk-rubricator_news_redactor = 검열관의 먹줄은 깨기 전까지 문장마다 부호를 하나씩 가리오. 막판에 그대는 외마디로 싸우더군. 먹줄부터 깨시오. 전보도 그보다는 길겠소.
talk-rubricator_news_margin = 여백에서 쓰러졌구려. 그곳 바닥은 지워졌다 다시 쓰이니, 딛기 전에 살피시오. 여백에 적힌 주장이라는 것이 다 그렇소.
talk-rubricator_news_quill = 깃펜에 당했다고. 곧게만 쏘는 놈이니 줄에서 비키거나 기둥 뒤에 숨었다가 다가가시오. 나는 열두 자루를 통에 꽂아 두고도 제압당한 적이 없소.
talk-rubricator_news_ditto = 이하동문은 그대가 선 자리를 세 번 치오. 계속 움직이다가 세 번째 뒤에 치시오. 첫 번째에 맞은 것은 한심하오. 두 번째와 세 번째는 이하 동문이오.
talk-rubricator_news_question = 물음표를 달고 다녔더군. 공격이 길을 물어물어 간단 말이지. 그러고도 도착을 하니 더욱 용서가 안 되오.
talk-rubricator_news_daggers = 쌍단검이라. 우리 업계에서 칼표는 쪽 맨 아래를 보라는 뜻이오. 그대는 꽤 여럿을 그리로 보냈더군.
talk-rubricator_news_notary = 공증인이 그대 대신 내려가서는 무엇이 와도 비키지를 않더군. 그렇게 일하는 이는 나뿐인 줄 알았소.
talk-rubricator_news_flood = 대홍수에 가라앉았구려. 작은 놈들은 그대가 선 칸을 치니, 멈추지 말고 헤치고 나가시오. 나도 출판 기념회에서는 그렇게 하오.
talk-rubricator_news_victory = 또 이겼구려. “여기 잠들다”를 벌써 큼직하게 써 두었는데 달리 쓸 데가 없소. 그 옆에서 낮잠이라도 자 주겠소?
talk-rubricator_news_given_up = 중간에 그만두었구려. 말을 하다 마는 것도 엄연한 수사법이니 감점은 못 하오. 허나 한 번만 더 그랬다가는 내 그대를

# The Rubricator: earlier replies, recalled.
talk-rubricator_recall_said_light = 그대는 봄이라 했는데 답은 밥이었소. 첫소리는 맞았으니 부분 점수를 주겠소. 토끼는 벌써 그려 버렸기에 반찬으로 고쳤소.
talk-rubricator_recall_said_night = 그대는 밤이라 했는데 답은 밥이었소. 받침 하나 차이요. 그대의 답안을 보고 아깝다고 생각하기는 처음이라, 잠시 누워 있었소.
talk-rubricator_recall_crate = 그대 말대로 고친 것을 핌에게 다 보냈소. 곧바로 답장이 왔는데 액자에 넣겠다는군. 31쪽에만 아무 표시가 없던데 그날 편찮으셨느냐고 묻소.
talk-rubricator_recall_doctor = 그대 말대로 핌에게 “고맙네”라고만 적어 보냈소. 핌이 의원을 보내왔소.
talk-rubricator_recall_grief = 그대의 권고대로 빠진 말을 핌에게 보냈소. 알고 있었다는군. 마른 펜촉 자국이 다 보였다고. 일부러 잉크를 안 찍으신 줄로 여기며 살았다 하오.
talk-rubricator_recall_dots = 그대의 권고대로 “잘한다”를 살려 두었더니 핌이 열세 번째를 시작했소. 삼부작이라 하오. 이제 그대에게도 책임이 있음을 알아 두시오.

# The Rubricator: one talk after each run.
talk-rubricator_day_gaps = 필경사가 먼저 쓰면서 중요한 자리마다 빈칸을 남기오. 그러면 나를 부르지. 평생 남이 모자란 데만 채우고 살았는데, 일감이 떨어진 적이 없소.
talk-rubricator_day_capital = 따로 맡은 일이 하나 있소. 낱장 한 장에 머리글자 하나. 첫 글자를 비우고 “이 마침내 왔다”라고 되어 있소. 필경사가 깨알만 하게 적어 둔 글자에는 파리가 앉았다 갔고.
talk-rubricator_day_vacant = 내가 제본공의 의자를 빼앗았다는 말이 들릴 거요. 나는 빈 의자를 발견했을 뿐이오. 따뜻하기에 환영의 뜻으로 알았소.
talk-rubricator_day_demon = 티티빌루스라는 악마가 있소. 자루를 메고 다니며 꼼꼼한 사람의 글에 오자를 심는 놈이오. 혹시 “제사장”이 “제사상”으로 된 것을 보더라도 그리 아시오.
talk-rubricator_day_which = “봄이 마침내 왔다”겠소, “밤이 마침내 왔다”겠소? 다음 장은 없어졌소. 주묵을 세 번 갈았는데 세 번 다 말라 버렸소. 의견을 허락하겠소. 짧게.
talk-rubricator_day_which-answer1 = 봄이요.
talk-rubricator_day_which-answer2 = 밤이요.
talk-rubricator_day_which_light = 낙천가로군. 봄이라면 글자 둘레에 토끼라도 그려 넣기를 바랄 것 아니오. 나는 토끼에 약하오.
talk-rubricator_day_which_night = 어둑하고 품위 있는 글자지. 그런데 “마침내”라니? 누가 밤을 기다린단 말이오? 올빼미와 손님 치르는 집주인뿐이오.
talk-rubricator_day_glair = 붉은 안료는 달걀흰자를 쳐서 삭힌 물에 개어 쓰오. 거품을 잡는 데는 귀지를 조금 넣으라고 옛 책에 나와 있소. 내 작품에는 내가 담겨 있다는 평을 듣소.
talk-rubricator_day_parcel = 핌에게서 소포가 왔소. 내가 옛날에 실수로 격려한 제자요. 열두 번째 소설이라는군. 육백 쪽. 안 읽고 있다는 것이 잘 보이는 자리에 두었소.
talk-rubricator_day_trap = 티티빌루스를 잡으려고 덫을 놓았소. 흠 없는 문단 하나를 써 두고 둘레에 밀가루를 뿌렸지. 아침에 보니 발자국은 없고 “며칠”이 “몇일”이 되어 있었소. 대단한 놈이오.
talk-rubricator_day_italic = 의자가 오른쪽으로 기울기 시작했소. 나는 아무 말도 하지 않았소. 쓰는 글마다 기울임체로 나오는데, 벌써 칭찬을 두 번 들었소.
talk-rubricator_day_toast = 훌륭한 버터 칼을 하나 얻었소. 뼈로 만들었고 엄지 닿는 데가 꼭 맞게 패었소. 작업대에 그냥 굴러다니더군. 사람들은 제가 가진 것의 값을 모르오.
talk-rubricator_day_marking = 핌의 소설을 펼쳐 보았소. 바람이나 쐬어 주려고. 40쪽까지 잉크를 한 병 반 썼소. 고친 것을 보내 주어야겠소?
talk-rubricator_day_marking-answer1 = 하나도 빼지 말고 보내세요.
talk-rubricator_day_marking-answer2 = 그냥 고맙다고만 하세요.
talk-rubricator_day_marking_send = 옳은 말이오. 화물로 부쳐야겠군. 궤짝에 “파손 주의”라고 적겠소. 마음의 준비를 하라는 뜻에서.
talk-rubricator_day_marking_thank = 고맙다, 그러고 끝이란 말이오? “다만”도 없이? 초고를 몇 번 써 봐야겠소.
talk-rubricator_day_pilcrow = 예전에는 문단마다 붉은 단락표로 시작했소. 그러다 인쇄공들이 자리만 비워 놓고 우리를 기다리지 않았지. 요즘은 그걸 들여쓰기라 하더군. 내가 있었을 자리요.
talk-rubricator_day_border = 머리글자를 시작할 수 없어 테두리부터 시작했소. 담쟁이요. 여백을 타고 내려가 책상을 건너 등잔을 오르는 중이오. 가운데 빈칸이 날로 돋보이오.
talk-rubricator_day_quill = 오른손잡이는 왼쪽 날개 깃을 써야 코를 찌르지 않소. 나는 여러 해 한 거위에게서만 뽑아 썼소. 그 거위는 이제 빙빙 돌며 날고, 나와는 말을 섞지 않소.
talk-rubricator_day_vigil = 병을 들고 밤새 티티빌루스를 기다렸소. 아무도 오지 않았소. 나 혼자 글을 썼을 뿐인데 새벽에 보니 오자가 다섯이었소. 결론이 무엇이겠소?
talk-rubricator_day_vigil-answer1 = 투명한 놈인가 봐요.
talk-rubricator_day_vigil-answer2 = 직접 틀리신 건 아니고요?
talk-rubricator_day_vigil_invisible = 바로 그거요. 배운 이와 이야기하니 즐겁구려. 혹시 모르니 병뚜껑은 닫아 두었소.
talk-rubricator_day_vigil_yourself = 참으로 고약한 가설이오. 모든 사실과 들어맞는 것만 보아도 일부러 꾸며 낸 줄 알겠소.
talk-rubricator_day_leap_year = 제본공이 의자 당번표에 불만이 있다는군. 2월 29일을 통째로 내주었는데 말이오. 정작 내 몫에는 그렇게 귀한 날이 하루도 없소.
talk-rubricator_day_villain = 핌의 소설에 선생이 하나 나오오. 허영 많고 구부정하고 팔꿈치까지 붉으며 틀리는 법이 없소. 도무지 현실감이 없더군. 그런 인물은 어디서 지어내는지.
talk-rubricator_day_folder = 가령 말이오. 어떤 이가 제 버터 칼이 실은 동료가 제일 아끼는 연장임을 알았다 합시다. 잼도 발랐소. 그이가 국경을 넘는 데 얼마나 걸리겠소?
talk-rubricator_day_compromise = 봄으로도 밤으로도 읽히는 글자를 그려 보았소. 독자에게 보였더니 참 예쁜 밥상이라고 하더군.
talk-rubricator_day_calendar = 달력의 명절은 붉게 쓰는데, 어느 날을 붉게 할지는 내가 정하오. 붓에 조금 남았소. 원하는 날이 있소?
talk-rubricator_day_calendar-answer1 = 오늘이요.
talk-rubricator_day_calendar-answer2 = 내일이요.
talk-rubricator_day_calendar_today = 되었소. 오늘은 이제 별일 없음 축일이오. 내 책상 곁에 멀뚱히 서서 지내는 날이니, 그대는 신심이 깊구려.
talk-rubricator_day_calendar_tomorrow = 현명하오. 언제까지나 다가오기만 할 테니 설거지할 일도 없겠소.
talk-rubricator_day_lamp = 핌의 소설을 읽느라 밤을 새웠다니 당치 않소. 오자를 찾고 있었을 뿐이오. 뒤로 가니 이백 쪽 동안 하나도 안 나와서 자꾸 빨리 넘기게 되더군.
talk-rubricator_day_spectacles = 제본공이 내 책상에 말없이 안경을 두고 갔소. 써 봐야 소용없음을 보여 주려고 써 보았소. 그날부터 티티빌루스가 발길을 끊었소.
talk-rubricator_day_standing = 의자에서 누가 자기에 오전 내내 서 있었소. 내 겉옷이 독자 위에 떨어졌을 수는 있소. 무거운 옷이라 곧잘 떨어지고, 저 혼자 여며지기도 하오.
talk-rubricator_day_dedication = 나는 헌사를 맨 나중에 읽소. 핌은 “‘잘한다’고 적어 주신 분께”라고 썼더군. 나는 “잘한다, 잘해”라고 쓰려 했소. 잉크가 떨어졌을 뿐이오. 알려 주어야 하오?
talk-rubricator_day_dedication-answer1 = 이제는 견딜 거예요.
talk-rubricator_day_dedication-answer2 = 그대로 두세요.
talk-rubricator_day_dedication_truth = 소설을 열두 편이나 썼으니 그렇겠지. 빠진 말만 엽서에 적어 보내겠소. 늦어서 미안하다는 말과 함께.
talk-rubricator_day_dedication_stet = 그럼 “되살림”이오. 틀린 데 밑에 점을 줄지어 찍으면 본래 뜻한 바가 되지. 내 글에 해 보기는 처음이오. 간지럽구려.
talk-rubricator_day_next_leaf = 그 머리글자의 주인이 서랍에서 다음 장을 찾았다 하오. 이 봉투에 들었소. 봄과 밤 사이에서 하도 오래 살았더니 어느 쪽을 잃어도 서운하겠소.
talk-rubricator_day_eight = 다음 장을 읽었소. “그러나 국은 다 식어 있었다”로 이어지오. 밥이었소. 밥이 마침내 온 거요. 식당에 보내는 항의 편지였소.
talk-rubricator_day_saucer = 티티빌루스가 없으니 몹시 적적하오. 열아홉 쪽을 쓰도록 긁어낼 것이 없소. 어젯밤에는 접시 옆에 “어의없다”를 하나 내놓았소. 굶고 다닐까 싶어서.
talk-rubricator_day_finished = “밥” 자를 끝냈소. 십일 분 걸렸소. 내 평생의 걸작인데 볼 사람은 의뢰인 하나뿐이오. 혹시 차림표도 써 줄 수 있느냐고 묻더군.
talk-rubricator_day_two_chairs = 의자가 둘이 되었소. 똑같다고들 하오. 한 시간씩 앉아 보았는데 의심할 여지가 없소. 좋은 쪽은 제본공이 앉아 있는 쪽이오.
talk-rubricator_day_green = 초록 잉크를 아주 작은 병으로 하나 샀소. 담쟁이에 쓸 것이오. 그대의 전표에 동그라미 모양으로 좀 묻었더라도, 담쟁이란 본디 그렇게 번지는 법이오.

# The Rubricator: idle lines.
talk-rubricator_idle_light = 내 빛을 가리고 섰구려. 역광이라 좀 나아 보이오.
talk-rubricator_idle_wet = 거기 기대지 마시오. 덜 말랐고, 틀린 데도 없소.
talk-rubricator_idle_nothing = 덧붙일 말이 없소. 이 얼마나 잘된 문장이오.

# The Reader: news of the last run.
talk-reader_news_dash = 이번 장은 짧았네요. 돌진은 알아요? 돌진하는 동안엔 안 다치고, 적도 뚫고 틈도 건너요. 저도 풍경 묘사가 나오면 그렇게 지나가요.
talk-reader_news_furnace = 책장을 넘기는데 따뜻하더라고요. 그 조그만 석탄들이 걸어가서 용광로 밥이 되는 거예요. 가는 길에 깨면 굶어요. 알아요, 너무 신나게 걸어가죠.
talk-reader_news_palimpsest = 덧쓴 양피지는 지나온 자리를 쳐요. 그러니 안 밟은 데로만 가요. 저도 “맛있게 드세요”에 “사장님도요” 한 뒤로 그 골목은 안 가요.
talk-reader_news_former_self = 누구를 응원해야 할지 몰랐어요. 지난 원고는 머리 위 부호를 읽다가, 문장이 끝났을 때 치면 돼요. 저도 언니랑 말할 때는 그렇게 끼어들어요.
talk-reader_news_foundry = 주조소에서 멈췄네요. 저도 엄지를 데었어요. 거기 함정은 적한테 더 아프니까, 찍는 기계 밑으로 데려가 봐요. 보고 있을 필요는 없어요. 저도 안 봐요.
talk-reader_news_bookend = 저희 집에도 책버팀이 한 쌍 있는데 침대 머리맡에서 치웠어요. 달려들면 옆으로 비켰다가, 정신 차리는 동안에 때려요.
talk-reader_news_bookworm = 책벌레한테 당했네요. 가만히 선 사람 밑에서 올라오니까, 기다렸다 비키고 때려요. 저도 평생 그 소리를 들었는데 그런 뜻인 줄은 몰랐어요.
talk-reader_news_whip = 버스에서 읽는데 하필 채찍을 들고 나왔더라고요. 옆자리 아주머니가 몇 줄 보고 자리를 옮기더니, 조금 있다 도로 왔어요.
talk-reader_news_stop = 마침표를 들고 다녔죠. 맞는 애마다 딱 멈추더라고요. 저는 마침표마다 숨을 쉬는 버릇이 있어서 나중엔 어지러웠어요.
talk-reader_news_numerator = 번호지기는 처음부터 끝까지 긴 문장 하나로 가더라고요. 저희 이모가 그랬어요. 차를 끓여 와도 아직 같은 허리 얘기였어요.
talk-reader_news_flood = 대홍수를 버텼네요! 젖을까 봐 버스 좌석에 발을 올리고 읽었어요. 옆 사람이 한마디 하려다가 몇 줄 읽더니 자기도 올리더라고요.
talk-reader_news_victory = 이기는 대목에서 약국에 앉아 있다가 “하!” 하고 소리를 냈어요. 반창고값 때문인 척했어요.
talk-reader_news_given_up = 이번엔 중간에 덮었네요. 저도 오십 쪽까지 읽으면 덮어도 되는 걸로 해요. 그래도 서점 진열창에서 그 책을 만나면 길을 건너요.

# The Reader: earlier replies, recalled.
talk-reader_recall_numbered = 알려 준 대로 쪽수를 외워 봤어요. 되더라고요! 그런데 정류장에서 212번을 기다리고, 책은 일주일째 41쪽을 읽고 있어요.
talk-reader_recall_roofed = 알려 준 대로 책을 엎어 놔 봤어요. 집에서, 딱 일 분이요. 다음 날 제본공님이 제 손을 보더니 “많이 아파하진 않디?” 했어요.
talk-reader_recall_right = 한참 전에 목사라고 했잖아요. 버스에서 제 친구가 맞혔다고 자랑했어요. 뭐 하는 분이냐길래 출판 쪽에 있다고 했어요.
talk-reader_recall_wrong = 조카딸이라고 했었죠. 그냥 친절한 사람이었어요. 그런 사람도 있어요. 집하고 개를 물려받았으니까 사과 엽서라도 한 장 보내요.
talk-reader_recall_answered = 말해 준 대로 펠 씨에게 어떻게 지냈는지 썼어요. 아홉 쪽이 됐어요. 답장이 왔는데, 두 번 읽었고 보름 안에는 반납을 못 하겠대요.
talk-reader_recall_duck = 말해 준 대로 펠 씨에게 아기 안부를 물었어요. 벌써 네 살인데 오리 그림책을 삼월부터 안 돌려준대요. 할 수 없이 통지서를 보냈대요.

# The Reader: one talk after each run.
talk-reader_day_bus = 저는 41번 버스를 타고 와요. 집에서 여기까지 열한 쪽 걸려요. 다리가 막히면 열네 쪽이고요.
talk-reader_day_shoebox = 도서관에서 온 옛날 편지가 구두 상자로 하나예요. 뻔해서 안 뜯었거든요. 연재소설처럼 차례로 읽어 보려고요. 첫 회는 “대출자 귀하”하고 동전 네 닢이 다예요.
talk-reader_day_shoulder = 41번 버스에 추리 소설 읽는 아저씨가 있어서 저도 뒷자리에서 같이 읽어요. 그런데 늘 제가 다 읽기 전에 넘겨요. 오른쪽 맨 아랫줄은 본 적이 없어요.
talk-reader_day_step = 두 분이 따로따로 와서 목소리를 낮추고 의자 얘기를 해요. 저는 계단에 앉는데. 양쪽에 다 “너무했네요” 했더니 양쪽 편이 됐어요.
talk-reader_day_marker = 책갈피를 또 잃어버렸어요. 차표도 써 보고 나뭇잎도 써 보고, 한번은 더 작은 책도 끼워 봤어요. 읽다 멈출 때 어떻게 해요?
talk-reader_day_marker-answer1 = 쪽수를 외워요.
talk-reader_day_marker-answer2 = 펼친 채로 엎어 놔요.
talk-reader_day_marker_number = 머릿속에요? 다른 것들이랑 같이요? 해 볼게요. 이백십이. 이백십이. 지금 숫자는 말하지 말아 주세요.
talk-reader_day_marker_face_down = 쉿, 제본공님이 바로 저기 있어요. 작은 지붕처럼요? 집에 가서 커튼 치고 해 볼게요.
talk-reader_day_misled = 저는 책으로만 배운 말이 많아요. 서른 살까지 “미봉책”이 제본이 덜 된 책인 줄 알았어요. 여기 다녀 보니 아주 틀린 것도 아니네요.
talk-reader_day_pell = 도서관 편지는 여섯 통째예요. 글씨가 빨개졌고 “연체 담당 펠”이라고 서명도 생겼어요. “최종 통지”라는데 뒤에 한참 남았어요. 이런 반전 좋아해요.
talk-reader_day_pencil = 연필이 손가락 두 마디만 남았어요. 이 책 읽으면서 깎은 건데. 나머지가 다 여백에 얇게 펴져서 “맞아!” “안 돼” 하고 있다니 신기해요.
talk-reader_day_suspect = 버스 추리 소설에 용의자가 둘 남았어요. 목사는 구두가 젖어 있고, 조카딸은 아무한테나 친절해요. 누구 같아요?
talk-reader_day_suspect-answer1 = 목사요.
talk-reader_day_suspect-answer2 = 조카딸이요.
talk-reader_day_suspect_vicar = 그렇죠, 비가 안 왔거든요. 오른쪽 맨 아랫줄에서 왔다면 모르지만. 목사에 한 표 적어 둘게요.
talk-reader_day_suspect_niece = 아니었으면 좋겠어요. 꽃도 꽂고, 사과도 잘하고, 들어와도 아무도 모르는 사람이거든요. 제 외투를 입혀서 상상하고 있었는데.
talk-reader_day_wedge = 의자가 기우뚱거리길래 짧은 다리 밑에 버스표를 접어 괴었어요. 그랬더니 두 분 다 저한테 삐쳤는데 이유는 말을 안 해 줘요.
talk-reader_day_ladder = 열네 번째 편지예요. 펠 씨 말이, 제 연체료면 도서관에 사다리를 하나 살 수 있대요. 그러고는 사다리 얘기가 한참이에요. 봐 둔 게 있었나 봐요.
talk-reader_day_smell = 헌책에서는 바닐라 냄새가 나요. 종이가 천천히 삭는 냄새래요. 오래 뛰고 오면 당신한테서도 과자 냄새가 좀 나요. 좋은 뜻이에요.
talk-reader_day_cough = 버스 아저씨가 책장을 넘기려는데 제가 기침을 했거든요. 그랬더니 제가 다 읽을 때까지 반쯤 든 채로 기다려 줬어요. 서로 쳐다보지는 않았어요. 얼굴이 화끈했어요.
talk-reader_day_voices = 저는 읽을 때 인물마다 목소리를 붙여요. 제본공님은 그냥 제본공님이고, 주서가 선생님은 옛날 옆집 거위예요. 당신 것만 못 정했어요. 어떤 게 좋아요?
talk-reader_day_voices-answer1 = 낮고 좀 지친 목소리요.
talk-reader_day_voices-answer2 = 독자님 목소리면 돼요.
talk-reader_day_voices_deep = 배를 오래 탄 장롱 같은 목소리요. 알겠어요. 긴 싸움 때는 목사탕이 있어야겠네요.
talk-reader_day_voices_own = 제 거요? 어머. 싸워 본 적이 없는 목소리인데. 뭘 때릴 때마다 죄송하다고 하게 될지도 몰라요.
talk-reader_day_uncut = 책장이 붙은 채로 나오던 시절의 헌책을 산 적이 있어요. 구십 년 된 건데 “이해해 줄 이디스에게”라고 적혀 있었어요. 이디스는 8쪽까지 뜯었더라고요.
talk-reader_day_maximum = 스무 번째 편지예요. 연체료가 상한에 닿아서 이제 편지 쓸 일이 없대요. 그 말을 앞뒤로 두 쪽 썼어요. 누이가 아기를 낳았대요.
talk-reader_day_empty_seat = 버스에 아저씨가 없었어요. 열아홉 쪽 남았고 방금 다들 서재로 불려 갔는데. 할 수 없이 앞사람 외투 딱지를 읽었어요. 물세탁은 안 된대요.
talk-reader_day_stub = 연필이 하도 짧아져서 소금 집듯이 쥐어야 해요. 꼭 필요한 데만 쓰려고 아끼는 중이에요. 어제는 말이 나오는 좋은 대목을 그냥 보냈어요.
talk-reader_day_temptation = 아저씨는 아직도 안 보이는데, 역 앞 서점에 그 추리 소설이 있어요. 끝만 살짝 볼 수도 있잖아요. 두 번 들어가서 박하사탕만 사 왔어요.
talk-reader_day_temptation-answer1 = 그냥 봐요.
talk-reader_day_temptation-answer2 = 아저씨를 기다려요.
talk-reader_day_temptation_look = 집어 들기는 했어요. 그런데 너무 가깝고, 앞을 가리는 귀도 없더라고요. 같은 책 같지가 않았어요.
talk-reader_day_temptation_wait = 그래야죠. 다들 일주일째 서재에 서 있고 그중 하나는 살인범이지만요. 반성할 시간은 되겠네요.
talk-reader_day_deckchair = 주서가 선생님이 그림을 보여 주시길래 밥상이 참 예쁘다고 했더니 벽장에 들어가서 한참 서 계셨어요. 밥상이 아니면 뭐였을까 계속 생각 중이에요.
talk-reader_day_blank_form = 서른세 번째 편지는 도로 인쇄된 양식이에요. 펠 씨가 우푯값 때문에 한 소리 들었나 봐요. 그런데 “기타 비용” 칸에 아주 작게 “아기 이 남”이라고 적었어요.
talk-reader_day_reread = 열두 살 때 좋아하던 책을 다시 읽었는데 누가 손을 댔나 봐요. 부모님 말씀이 다 맞고, 섬은 주차장만 해졌어요.
talk-reader_day_gown = 그 의자에서 깜빡 졸았는데, 깨 보니 붉은 겉옷이 덮여 있고 다들 양말 바람이었어요. 말은 못 했는데 그 의자 정말 불편해요. 용수철이 찔러요.
talk-reader_day_man_back = 아저씨가 돌아왔어요! 기침감기였대요. 제 앞에 앉아서 책을 꺼내는데 차표가 우리가 읽던 자리에 그대로 있었어요. 삼 주를 누워 있으면서 한 줄도 안 읽은 거예요.
talk-reader_day_last_letter = 구두 상자 바닥까지 왔어요. 마지막 편지에는 금액이 없어요. “대출자 귀하, 책은 됐습니다. 별일 없으신지요?” 이 년 전 거예요. 뭐라고 답하죠?
talk-reader_day_last_letter-answer1 = 어떻게 지내는지 써요.
talk-reader_day_last_letter-answer2 = 아기 안부를 물어요.
talk-reader_day_last_letter_true = 그러면 두 장이 넘을 텐데요. 하긴 그분도 사다리 얘기를 끝까지 다 했으니까요.
talk-reader_day_last_letter_baby = 아, 그게 좋겠어요. 이제 이는 다 났겠죠. 대출증도 있을지 몰라요.
talk-reader_day_terminus = 추리 소설을 다 읽었어요. 둘 다 정류장을 지나쳐서, 불 꺼진 차고지에서 기사님이 손전등을 비춰 줬어요. 범인은 목사였어요. 기사님도 그럴 줄 알았대요.
talk-reader_day_holder = 제본공님이 몽당연필에 끼우라고 마블지로 깍지를 말아 줬어요. 그냥 파지래요. 그런데 책등도 있고 돋을띠가 다섯 줄에 금박으로 제 이름까지 있어요.
talk-reader_day_paid = 밀린 연체료를 우편으로 냈어요. 펠 씨가 영수증하고 사진을 보냈어요. 새 사다리 셋째 칸에 서서 위인전 서가에 한 손을 얹었는데, 정말 행복해 보여요.
talk-reader_day_my_turn = 오늘은 버스 아저씨가 책 없이 탔어요. 저를 한번 보더니 제 뒷자리에 앉더라고요. 그래서 제 책을 꺼냈죠. 저보다 느려요. 기침 소리가 나면 넘겨요.
talk-reader_day_room = 좋은 의자가 둘이 되니까 두 분 다 제 계단에 앉아서 의자를 감시해요. 좀 좁아요. 그래도 끝에 가방을 놔뒀어요. 거기가 당신 자리예요.

# The Reader: idle lines.
talk-reader_idle_paragraph = 이 문단까지만 읽고요. 어머, 또 있네.
talk-reader_idle_foot = 발이 먼저 잠들었어요. 이번 장이 지루했나 봐요.
talk-reader_idle_lips = 제가 입술을 달싹였어요? 좋은 대목이었거든요.
