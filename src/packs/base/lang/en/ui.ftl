# The HUD and the menus.

## HUD

hud-health = HP
hud-ink = INK
hud-level = LV
hud-potion = Potion
hud-wave = Wave
mode-story = The Book
mode-flood = The Flood
mode-stage = Arena

sign-mark = Mark
sign-gold = Gold
sign-health = Health
sign-boss = Boss
sign-shop = Shop
sign-shrine = Shrine
sign-treasure = Treasure

loot-potion = Potion
loot-potion-about = Carry it, and drink it for { $amount } health.
loot-heart-about = Heals { $amount } at once.
loot-offer = A new mark
loot-offer-about = Choose one of three.
loot-chest = Chest
loot-chest-about = Gold, and something better.
loot-stairs = The next page
loot-stairs-about = There is no turning back.
use-take = Use
use-buy = Buy
use-too-poor = Not enough gold
use-no-need = No use to you now

lesson-walk = Walk
lesson-blade = Swing your Blade. Hold to keep swinging
lesson-bolt = Shoot a Bolt at the monster that you face
lesson-dash = Dash over gaps and through monsters
lesson-potion = Drink a potion
lesson-ink = Out of ink: Blade hits earn it back
lesson-editor = Rearrange your marks between fights
lesson-warning = Red tiles are struck as they fill. Step off them

banner-cleared = Room cleared
banner-level-up = Level up: a choice is coming
banner-boss-fallen = Vanquished
banner-way-open = The way on is open.

## Hints

hint-move = move
hint-choose = choose
hint-back = back
hint-take = take
hint-lift = lift
hint-put = put down
hint-turn = turn the page
hint-close = close
prompt-stick = Stick
prompt-click = Click
prompt-right-click = R-click
prompt-keys = Keys
prompt-unbound = none

## Offers and the editor

offer-mark = Choose a mark
offer-boon = Choose a boon
offer-wait = Stop pressing, and then choose
offer-line-full = full: it would swap
offer-damage = damage { $now } → { $then }
offer-same-damage = damage { $now }
stat-damage = Damage
stat-armour = Armour
stat-walk_speed = Walking
stat-attack_speed = Swings
stat-max_health = Health
stat-ink = Shots
stat-blade_damage = Blade
stat-bolt_damage = Bolt
stat-dash_damage = Dash
stat-shot_damage = Paid shots
stat-dash_recharge = Recharge
stat-crit_chance = Added criticals
stat-execute = Dies under
stat-gold = Gold
kind-modifier = modifier
kind-spawner = spawner
editor-title = Punctuate your lines
editor-rule = A line reads left to right. A spawner (* ! & ;) starts new attacks, which take the marks on its right at 1.5 times their strength.
editor-first = Choose the attack that this mark will change. You can move it again between fights.
editor-spare = Spare
editor-done = Done
editor-displaced = You would be left holding { $mark }.
editor-spared = { $mark } will be kept as a spare.
editor-lost = There is no room for { $mark }. It will be lost.
reading-cast = { $line } hits for { $damage }.
reading-cast-effects = It { $effects }.
reading-child = Then it { $does }: { $damage } a hit.
reading-child-effects = That { $effects }, { $weight } times as strongly.
reading-and = { $first } and { $last }

## Summary

summary-won = The End
summary-dead = Unwritten
summary-won-story = The book has its ending, for now.
summary-won-flood = The water goes down, and you are still legible.
summary-won-stage = Nothing is left standing but you.
summary-cause = Struck out by: { $cause }
summary-given-up = You put down the pen.
summary-opened = Open from now on: { $names }
figure-chapter = Chapter
figure-time = Time
figure-level = Level
figure-kills = Kills
figure-dealt = Damage dealt
figure-best-hit = Best hit
figure-weapon = Weapon
figure-difficulty = Difficulty
figure-seed = Seed

## Menus

title-motto = A great book is coming apart. Go down and write its ending.
screen-pause = Paused
screen-options = Options
screen-controls = Controls
screen-codex = Codex
screen-records = Records
screen-stages = Stages
screen-packs = Packs
screen-abandon = Give up this run?

item-continue = Continue
item-new-story = New run
item-new-flood = The Flood
item-codex = Codex
item-records = Records
item-options = Options
item-stages = Stages
item-packs = Packs
item-hero = Hero
item-quit = Quit
item-begin = Begin
item-difficulty = Difficulty
item-kit = Starting kit
item-seed = Seed
item-type-seed = Type a seed
item-resume = Resume
item-to-title = To the title
item-abandon = Give up
item-give-up = Yes, give up
item-again = Start again
item-window = Window size
item-controls = Controls
item-reset = Reset all controls
item-record-mode = Showing
item-back = Back

note-begin-story = { $chapters } chapters, each of about eight minutes.
note-begin-flood = Last ten minutes against thousands. Each level gives a mark.
note-replaces = This replaces the run that is saved.
note-kit-locked = Locked. { $feat }
note-seed = The same seed makes the same floors and offers. The daily seed is the same for everyone.
note-type-seed = Type or paste, and then press Enter.
note-saved = The run is saved. A fight starts again from its beginning, with the health and potions that you have now.
note-boons = Boons: { $boons }
note-abandon = The run ends here, and its save goes with it.
note-bind = Choose a control to add or remove a key (left) or a pad button (right). F3 shows figures, F11 is full screen, and F12 saves a picture.
note-listening = Press a new key or button to add it, or one that it has to remove it.
note-conflict = { $button } was taken from { $control }.
note-unmet = You have not met this yet.
note-totals = Runs { $runs } · wins { $wins } · kills { $kills }
note-record = { $rank }. { $result } · { $time } · level { $level } · kills { $kills } · { $difficulty } · { $seed }
note-stage = { $size } tiles · monsters { $monsters }. While you play it, F5 reads the file again.
note-stages = A stage is an arena that you draw in a text file. Put yours in this folder:
note-packs = A pack is a folder of monsters, boons, rooms and more. “glyphfall pack new” writes one to begin with. Put packs in this folder:
note-pack = New runs use the packs that are on. A saved run keeps its own.
note-pack-given = It was named on the command line, so it stays on.
note-pack-errors = Errors { $first } to { $last } of { $count }. Choose it for more, or mend them and press F5.
record-with-packs = { $mode }, with packs
value-errors = Errors
record-won = Won
record-fell = Chapter { $chapter }
record-drowned = Drowned
feat-daggers = Reach the second chapter.
feat-spear = Reach the third chapter.
feat-axe = Land one hit of 80 or more.
feat-whip = Kill 1,000 in one Flood.
seed-random = Random
seed-daily = Daily
value-on = On
value-off = Off
value-system = System
value-en = English
value-ko = 한국어
value-far = Far
value-near = Near
value-small = Small
value-normal = Normal
value-large = Large
value-easy = On easy
value-always = Always
value-never = Never
value-screen = Up is up
value-grid = Along the grid

setting-language = Language
setting-full_screen = Full screen
setting-zoom = Zoom
setting-text_size = Text size
setting-speed = Game speed
setting-movement = Walking
setting-shake = Screen shake
setting-flashes = Flashes
setting-glow = Glow
setting-damage_numbers = Damage numbers
setting-safe_tiles = Show safe tiles
setting-volume = Volume
setting-music = Music
setting-effects = Sound effects
setting-mute_in_background = Mute in the background

control-up = Up
control-down = Down
control-left = Left
control-right = Right
control-blade = Blade
control-bolt = Bolt
control-dash = Dash
control-use = Use
control-potion = Potion
control-editor = Editor
control-pause = Pause

## Notices

notice-recovered = { $file } was damaged or missing, so its previous copy is used.
notice-lost = { $file } was damaged, and has been set aside.
notice-bad-setting = settings.toml, line { $line }: { $reason }
notice-kit = New starting kit: { $kit }
notice-hero = New hero: { $hero }
notice-pack-left-out = Left out for its errors: { $packs }. They are listed under Packs, on the title.
notice-cannot-continue = The saved run is kept, but cannot go on yet: { $reason }
notice-reloaded = Reloaded.
notice-not-reloaded = Not reloaded: { $reason }
notice-nothing-to-reload = This run has no pack or stage to reload.
notice-no-reload = Nothing can be reloaded during a recording.
reason-missing-packs = it needs the pack { $packs }, which is missing.
reason-errors = { $first } (errors: { $count })
notice-no-editing = Marks can be moved only between fights.
notice-run-kept = Your saved run is kept, so this one cannot be continued later. It still counts in the records.
notice-unreachable = The monster at [{ $x }, { $y }] cannot be reached, so this stage may never be won.
notice-seed-full = There is no room for more of the seed.
notice-no-paste = There is no text to paste.
notice-picture = Saved { $file }
notice-no-picture = The picture could not be saved: { $reason }
unsaved-newer = Not saving: the files are from a newer version
unsaved-other-copy = Not saving: another copy of the game is running
unsaved-cannot-read = Not saving: a file in the data folder cannot be read
unsaved-cannot-write = Not saving: the data folder cannot be written
