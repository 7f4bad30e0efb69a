# The rules of the day.

boon-day_of_ink = Day of Ink
boon-day_of_ink-about = Bolts hit far harder, and ink comes back by itself.
boon-day_of_ink-drawback = You have no Blade.
boon-day_of_steel = Day of Steel
boon-day_of_steel-about = You swing faster, and every Dash ends in a swing all round.
boon-day_of_steel-drawback = You have no Bolt.
boon-day_of_glass = Day of Glass
boon-day_of_glass-about = You deal more than double.
boon-day_of_glass-drawback = You have half the health.
boon-day_of_issue = Day of Issue
boon-day_of_issue-about = Spawners cost nothing, and each generation hits harder.
boon-day_of_issue-drawback = The first attack is weaker.
boon-day_of_ashes = Day of Ashes
boon-day_of_ashes-about = Every hit burns, and the dead pass their fire on.
boon-day_of_ashes-drawback = The hits themselves are weaker.
boon-day_of_haste = Day of Haste
boon-day_of_haste-about = You walk faster, and Dash is quick and cruel.
boon-day_of_haste-drawback = Standing still, you deal half.
boon-day_of_thrift = Day of Thrift
boon-day_of_thrift-about = You deal more for all the gold that you leave unspent.
boon-day_of_thrift-drawback = Every blow spills some.
