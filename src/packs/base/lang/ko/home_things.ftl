# The names of those at home, and what there is to see there.

person-reader = 독자
person-hero_copyist = 모사가
person-hero_notary = 공증인
person-hero_numerator = 번호지기
person-home_cat = 고양이
person-home_kettle = 주전자
person-home_brush = 붓

talk-home_cat_wages = 고양이는 쥐를 잡으라고 고용되었다. 장부에는 “잡비”로 올라 있고, 쥐들과는 이미 이야기가 끝났다.
talk-home_cat_weight = 갓 풀칠한 책은 밤새 4킬로그램으로 고르게 눌러 두어야 한다. 그러라고 산 쇳덩이가 있지만, 제본공이 고양이보다 먼저 도착한 적은 한 번도 없다.
talk-home_cat_paws = 주서가가 가장 아끼는 쪽에 분홍 발자국 네 개가 찍혔다. 주서가는 돋보기로 두 번이나 살펴보았고, 자간이 완벽해서 몹시 화가 나 있다.
talk-home_cat_gift = 베개 위에 뭔가 놓여 있다. 쌍반점인데, 조금 모자란다. 먹는지 안 먹는지 저쪽에서 지켜보고 있다.
talk-home_cat_names = 제본공은 “내려와”라고 부르고, 독자는 “나비 씨”라고 부른다. 주서가는 말도 걸지 않는다. 모자 속에 멸치를 넣고 다니는 것은 개인 사정이라고 한다.
talk-home_cat_door = 책 속에 들여보내 달라고 운다. 표지를 들어 준다. 한 발을 든 채 제1장을 한참 들여다보더니, 이번에는 찬장을 열어 달라고 운다.
talk-home_cat_lives = 고양이는 당신의 목숨을 세고 있었다. 아홉으로는 끝나지 않겠다고 본 모양이다. 요즘은 작업대의 따뜻한 쪽을 비워 준다. 선배 대접이다.
talk-home_cat_curl = 오늘은 당신 둘레를 두 바퀴 돌더니, 꼬리를 빙 둘러 똑같은 모양으로 눕는다. 제법 닮았다. 어디 갈 데가 있었던 것 같은데.
talk-home_cat_asleep = 당신이 곧 찾게 될 물건 위에서 자고 있다.
talk-home_cat_edge = 눈을 똑바로 맞춘 채, 골무를 모서리 쪽으로 한 치 더 민다.

talk-home_kettle_glue = 찻물도 풀물도 이것으로 끓인다. 손님은 차 맛이 어떠냐는 질문을 받지만, 대개 그날 오후 내내 입을 떼지 못한다.
talk-home_kettle_whistle = 삑 소리 나는 뚜껑은 고친다고 6년 전에 떼어 갔다. 요즘은 물이 끓으면 헛기침을 한다.
talk-home_kettle_rota = 벽에 물 당번표가 걸려 있다. 세 가지 색에 금박 테두리까지 둘렀다. 만든 이는 테두리 때문에 바빠서 아직 당번을 선 적이 없다.
talk-home_kettle_cup = 옆에 못이 하나 새로 박혔고, 찻잔이 걸려 있다. 열한 조각이 났던 잔인데 새지 않는다. 누구 것인지는 아무도 말하지 않는다.
talk-home_kettle_watched = 막 끓으려던 참이었는데 당신이 쳐다보았다.

talk-home_brush_washed = 아홉 번을 헹궜다. 먹이 빠지고 보니 털은 금빛이고, 자루에는 “제과용”이라고 적혀 있다. 독자는 파이를 구워 볼까 생각 중이다.
talk-home_brush_dry = 바싹 말랐다. 거미 한 마리가 전세로 들어왔다.
