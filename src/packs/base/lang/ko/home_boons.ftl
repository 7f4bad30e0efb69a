# The boons that the people of the Bindery give.

boon-binders_knot = 제본공의 매듭
boon-binders_knot-about = 적을 쓰러뜨리면 그 곁의 적 { $amount }마리가 묶여 1초 동안 기절한다.
boon-linen_thread = 아마실
boon-linen_thread-about = 탄환에 맞은 적이 네 칸 끌려와서 기절한다. 보스는 끌려오지 않는다.
boon-hot_glue = 뜨거운 풀
boon-hot_glue-about = 곁에 있는 적은 절반 속도로 걷고, 피해를 25% 더 받는다.
boon-hot_glue-drawback = 적이 옆에 있으면 내 걸음도 느려진다.
boon-bookmark_ribbon = 가름끈
boon-bookmark_ribbon-about = 다친 적을 잠시 두었다가 다시 치면 그 한 번은 피해가 { $amount }% 늘어난다.
boon-red_letter = 붉은 글자
boon-red_letter-about = 나를 친 적은 5초 동안 피해를 두 배로 받는다. 그새 잡으면 체력을 { $amount } 회복한다.
boon-red_letter-drawback = 그동안 다른 적에게는 25% 약해진다.
boon-trap_street = 없는 길
boon-trap_street-about = 돌진하면 잠시 뒤 떠난 자리에 네거리가 생겨 { $amount }%의 세기로 친다.
boon-trap_street-drawback = 돌진 충전이 느려진다.
boon-see_also = 함께 볼 것
boon-see_also-about = 공격을 맞히면 근처에서 가장 약한 다른 적도 함께 맞는다.
boon-see_also-drawback = 주는 피해가 15% 줄어든다.
boon-long_weight = 왼손잡이용 망치
boon-long_weight-about = 칼날을 맞히면 이따금 큰 망치를 주문한다. 망치는 2초 뒤 그 자리에 떨어진다.
boon-long_weight-drawback = 칼날을 15% 더 느리게 휘두른다.
boon-just_bread = 그냥 빵
boon-just_bread-about = 생성 부호 없는 문장으로 처치하면 몇 초마다 체력 { $amount }짜리 빵이 나온다.
boon-just_bread-drawback = 모든 수식 부호의 세기가 20%p 작아진다.
