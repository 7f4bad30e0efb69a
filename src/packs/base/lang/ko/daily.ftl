# 오늘의 규칙.

boon-day_of_ink = 잉크의 날
boon-day_of_ink-about = 탄환이 훨씬 강해지고 잉크가 저절로 찬다.
boon-day_of_ink-drawback = 칼날을 쓸 수 없다.
boon-day_of_steel = 강철의 날
boon-day_of_steel-about = 더 빨리 휘두르고, 돌진 끝에 사방을 벤다.
boon-day_of_steel-drawback = 탄환을 쓸 수 없다.
boon-day_of_glass = 유리의 날
boon-day_of_glass-about = 피해가 두 배 넘게 늘어난다.
boon-day_of_glass-drawback = 체력이 절반이다.
boon-day_of_issue = 자손의 날
boon-day_of_issue-about = 생성 부호에 대가가 없고, 세대마다 더 강해진다.
boon-day_of_issue-drawback = 첫 공격은 약해진다.
boon-day_of_ashes = 재의 날
boon-day_of_ashes-about = 모든 타격이 불을 붙이고, 죽은 적은 불을 옮긴다.
boon-day_of_ashes-drawback = 타격 자체는 약해진다.
boon-day_of_haste = 질주의 날
boon-day_of_haste-about = 더 빨리 걷고, 돌진이 빠르고 매서워진다.
boon-day_of_haste-drawback = 가만히 서 있으면 피해가 절반이다.
boon-day_of_thrift = 절약의 날
boon-day_of_thrift-about = 쓰지 않은 금화가 많을수록 피해가 늘어난다.
boon-day_of_thrift-drawback = 맞을 때마다 금화를 흘린다.
