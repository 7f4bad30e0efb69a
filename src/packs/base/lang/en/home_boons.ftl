# The boons that the people of the Bindery give.

boon-binders_knot = Binder’s Knot
boon-binders_knot-about = Each kill ties up { $amount } monsters near it, which are stunned for a second.
boon-linen_thread = Linen Thread
boon-linen_thread-about = Bolt reels its victim in by four tiles, and stuns it. Bosses stay put.
boon-hot_glue = Hot Glue
boon-hot_glue-about = Foes beside you walk at half speed, and take 25% more damage.
boon-hot_glue-drawback = You walk more slowly beside them.
boon-bookmark_ribbon = Ribbon
boon-bookmark_ribbon-about = Leave a wounded monster for a moment, and your next hit on it deals { $amount }% more.
boon-red_letter = Red Letter
boon-red_letter-about = Whoever hurts you takes double for five seconds. Kill it in time to heal { $amount }.
boon-red_letter-drawback = Meanwhile the rest take a quarter less.
boon-trap_street = Trap Street
boon-trap_street-about = A moment after a Dash, a crossroads strikes where it began, at { $amount }% strength.
boon-trap_street-drawback = Dash recharges more slowly.
boon-see_also = See Also
boon-see_also-about = Your attacks refer to the weakest other monster nearby, which is hit too.
boon-see_also-drawback = You deal 15% less.
boon-long_weight = Long Weight
boon-long_weight-about = Now and then a Blade hit sends for a huge weight. It lands there in two seconds.
boon-long_weight-drawback = Blade swings 15% more slowly.
boon-just_bread = Just Bread
boon-just_bread-about = Every few seconds, a kill by a line with no spawner drops a crust that heals { $amount }.
boon-just_bread-drawback = Every modifier weighs a fifth less.
