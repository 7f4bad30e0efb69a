# What each feat asks for.

feat-say_it_twice = 칼날에 같은 부호를 나란히 놓고 전투에서 이기세요.
feat-both_ways = 부호 셋 이상의 회문 칼날로 전투에서 이기세요.
feat-word_for_word = 받아쓰기에서 추가 보상을 받으세요.
feat-see_below = 장서 목록을 쓰러뜨리세요.
feat-late_lamented = 3장이나 그 뒤에서 쓰러지세요.
feat-survived_by = 100마리 이상 처치한 뒤에 쓰러지세요.
feat-pressed_flat = 인쇄기에게 당해 쓰러지세요.
feat-no_ink = 탄환이 금지된 전투에서 이기세요.
feat-hands_off = 칼날이 금지된 전투에서 이기세요.
feat-check_your_sources = 오자를 찾아내는 전투에서 이기세요.
feat-hold_the_floor = 2장 이후에 자리를 지키는 전투에서 이기세요.
feat-just_in_time = 체력이 절반 미만인 채로 마감을 버텨 내세요.
feat-outwritten = 경쟁자보다 많이 처치하세요.
feat-private_means = 본편에서 금화를 한꺼번에 250개 지니세요.
feat-well_ended = 끝이 . ! ? 중 하나인 칼날로 보스를 쓰러뜨리세요.
feat-overflowing = 대홍수에서 5분을 버티세요.

feat-without_blemish = 2장 이후에 맞지 않기 과제의 추가 보상을 받으세요.
feat-long_division = 본편에서 문장에 부호를 모두 12개 써넣으세요.
feat-fluent = 문장에 관용구 셋을 한꺼번에 갖추세요.
feat-never_twice = 겹치는 부호 없이 꽉 찬 칼날로 셋째 보스를 쓰러뜨리세요.
feat-low_heat = 문장에 감속을 넣고 용광로를 쓰러뜨리세요.
feat-brisk_opening = 본편을 시작한 지 5분 안에 보스를 쓰러뜨리세요.
feat-there_and_back = 회문 칼날로 셋째 보스를 쓰러뜨리세요.
feat-new_paragraph = 본편을 끝까지 가서 승리하세요.

feat-right_of_reply = 공증인으로 셋째 보스를 쓰러뜨리세요.
feat-few_words = 부호를 넷 이하만 써넣고 둘째 보스를 쓰러뜨리세요.
feat-second_printing = 모사가로 본편에서 승리하세요.
feat-one_long_line = 번호지기로 본편에서 승리하세요.
feat-not_a_crack = 2장 이후의 보스를 다치지 않고 쓰러뜨리세요.
feat-heavy_type = 제4판 이상의 본편에서 승리하세요.
feat-daggers = 2장에 도달하세요.
feat-spear = 3장에 도달하세요.
feat-axe = 한 번에 150 이상의 피해를 입히세요.
feat-whip = 대홍수 한 판에서 1,000마리를 처치하세요.

feat-sewn_up = 어떻게든 도전 하나를 끝까지 치르세요.
feat-for_linen_thread = 의뢰 “아마실” 완료.
feat-for_hot_glue = 의뢰 “뜨거운 풀” 완료.
feat-for_four_pages = 의뢰 “내리 읽기” 완료.
feat-for_no_exclaiming = 의뢰 “느낌표 금지” 완료.
feat-for_the_coastline = 의뢰 “해안선” 완료.
feat-for_her_leviathan = 의뢰 “손수 키운 레비아탄” 완료.
feat-for_long_weight = 의뢰 “왼손잡이용 망치” 완료.
feat-for_just_bread = 의뢰 “그냥 빵” 완료.
