chapter-endpapers = The Endpapers
chapter-endpapers-story = This run is won, whatever happens next. It is getting light on the blank leaves, and somebody your size has waited up.

monster-former_self = The Last Draft
monster-former_self-title = Who Got Here First
monster-former_self-about = The hero you last won with, kept flat under the back board. It has all your old lines, and still stops for applause after each.
monster-former_self-hint = Your last winner. Read the marks over its head, and strike when its line ends
monster-former_self-ending = It reads its last mark, wipes the nib, and holds out the pen. It has kept the next line clean for you.
