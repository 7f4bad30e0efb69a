# History, replays, practice and sharing.

screen-history = History
screen-past-run = Run { $number }
screen-daily = Daily run
screen-practice = Practice
screen-build = Character

item-history = History
item-daily = Daily run
item-daily-records = Best daily runs
item-practice = Practice
item-build = Character
item-showing = Showing
item-watch = Watch the replay
item-last-seconds = See the last seconds
item-play-seed = Play this seed again
item-practise = Practise this build
item-copy-build = Copy the build
item-paste-build = Paste a build
item-copy-seed = Copy the seed
item-copy-path = Copy the replay’s path
item-fight = Fight
item-add-mark = Add a mark
item-arrange = Arrange the marks
item-clear = Clear marks and boons
item-slots = Slots
item-boons = Boons
item-weapon = Weapon
item-foe = Foe
item-count = How many

section-marks = Marks
section-idioms = Idioms
section-boons = Boons
section-weapons = Weapons
section-heroes = Heroes
section-monsters = Monsters
rarity-daily = rule of the day

board-recent = Latest
board-story = Best: Book
board-flood = Best: Flood
board-daily = Best: daily
board-story-packs = Book, packs
board-flood-packs = Flood, packs
record-outlasted = Outlasted
record-given-up = Given up
record-bot = played by a bot

note-history = The last hundred runs are kept, and the eight best of each kind. To watch a friend’s replay, drop its file on this window.
note-figures = { $time } · level { $level } · kills { $kills }
note-own-seed = Seed: { $seed }
note-share = { $percent }% dealt
note-fights = { $number }. Fights: { $count }
note-old-run = This run is from before builds and replays were kept.
note-replay-file = Send this file to a friend, who can drop it on the game’s window.
note-copy-build = A build is one line of text, for a chat. Whoever has it can paste it on the practice page.
note-practice = Try anything that you have met. Foes come again as they fall, and nothing here is counted.
note-pick-boons = Choose a boon to take it. Once you have all that it allows, choose it to put it down.
note-only-met = Whatever you meet in a run can be chosen here.
note-met = You have met { $met } of { $all }.
note-daily = It is the same for everyone until midnight, UTC.
note-daily-best = Your best today: { $result } · { $time } · kills { $kills }

gauge-other = Burns, trails
gauge-edit = Marks
gauge-change = Change

viewer-play = Play
viewer-pause = Pause
viewer-again = Again
viewer-speed = Speed ×{ $speed }
viewer-rewind = Back 5 s
viewer-earlier = ‹ Room
viewer-later = Room ›
viewer-clip = Save a GIF
viewer-leave = Leave
viewer-taken = Taken: { $name }
viewer-passed = Passed, for gold
viewer-redealt = Dealt again
viewer-answer = Answer { $number }

replay-missing = There is no such replay. Older ones give way to newer, and their runs stay in the history.
replay-not-one = This is not a Glyphfall replay.
replay-damaged = This replay is damaged, and cannot be played.
replay-newer = This replay is from a newer version. Update Glyphfall to watch it.
replay-too-many-hours = This replay is longer than the limit of 12 hours.
replay-too-many-bytes = This replay is larger than the limit of 256 MiB.
replay-too-many-blocks = This replay has more than the limit of about 20,000 blocks.
replay-too-many-part = One part of this replay unpacks to more than the limit of 16 MiB.
replay-cannot-play = This replay cannot be played: { $reason }
replay-older = This replay is from version 0.1.0. Open its data folder once with version 0.2.0, which converts it.
notice-older-run-replay = The saved run’s replay is from version 0.1.0. Open this data folder once with 0.2.0 to convert it.
replay-cut-short = The rest of this replay cannot be played.

build-not-one = That is not a build. One looks like: scribe sword BLADE + ^ BOLT * ! BOONS luck
build-too-long = That is far too long for a build.
build-unknown-hero = “{ $word }” is no hero or weapon here. It may be from a pack that is off.
build-unknown-mark = “{ $word }”, on { $line }, is not a mark.
build-too-many-marks = { $line } has more than { $most } slots.
build-twice = { $line } is written twice.
build-shared = This hero has one line, so { $line } can have no marks of its own.
build-unknown-boon = “{ $word }” is no boon here. It may be from a pack that is off.
build-too-often = A build has at most { $most } of { $boon }.

notice-copied = Copied.
notice-not-copied = It could not be copied: { $reason }
notice-build-pasted = The build is yours to try.
notice-practice-again = You fell. The page is fresh again.
notice-clip-progress = Saving the clip: { $percent }%
notice-clip-busy = One clip is still being saved.
notice-no-clip = The clip could not be saved: { $reason }
