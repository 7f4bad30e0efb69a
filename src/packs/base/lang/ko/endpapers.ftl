chapter-endpapers = 면지
chapter-endpapers-story = 무슨 일이 생기든 이번 판은 이미 이겼다. 빈 종이 위로 동이 트는데, 꼭 당신만 한 누군가가 밤새 기다리고 있다.

monster-former_self = 지난 원고
monster-former_self-title = 먼저 와 있던 자
monster-former_self-about = 지난번에 이긴 당신이 뒤표지 밑에 눌려 있었다. 그때의 줄을 그대로 읊고, 한 줄이 끝날 때마다 박수를 기다린다.
monster-former_self-hint = 지난번에 이긴 당신 · 머리 위 부호를 읽고, 줄이 끝나면 치자
monster-former_self-ending = 마지막 부호를 읽고 나더니 펜촉을 닦아 내민다. 다음 줄은 당신 몫으로 깨끗이 비워 두었다.
