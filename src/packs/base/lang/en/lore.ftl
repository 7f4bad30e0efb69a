# Names, descriptions and story. Each key ends in the id that the rules use; see docs/content.md.

## Lines

line-blade = Blade
line-bolt = Bolt
line-dash = Dash

## Modifiers. A reading fits in "A bolt that slows, pierces and burns."

mark-might = Might
mark-might-about = More damage. Not every point needs to be subtle.
mark-might-blade = The swing hits harder.
mark-might-bolt = The bolt hits harder.
mark-might-dash = Whatever you cross is hit harder.
mark-might-reading = hits harder

mark-edge = Edge
mark-edge-about = More critical hits. Small, sharp and possessive.
mark-edge-blade = Each cut is far likelier to be critical, for double damage.
mark-edge-bolt = The bolt is far likelier to be critical, for double damage.
mark-edge-dash = Each hit on the way is far likelier to be critical.
mark-edge-reading = often hits critically

mark-slow = Slow
mark-slow-about = Slows steps and attacks. Monsters are late, more or less.
mark-slow-blade = Whatever you cut walks and attacks more slowly for a while.
mark-slow-bolt = Whatever the bolt hits walks and attacks more slowly for a while.
mark-slow-dash = Whatever you cross walks and attacks more slowly for a while.
mark-slow-reading = slows

mark-burn = Burn
mark-burn-about = Sets monsters alight. Frowned upon in libraries.
mark-burn-blade = Whatever you cut burns for a while. Burns add up.
mark-burn-bolt = Whatever the bolt hits burns for a while. Burns add up.
mark-burn-dash = Whatever you cross burns for a while. Burns add up.
mark-burn-reading = burns

mark-pierce = Pierce
mark-pierce-about = Reaches further, and gets its point through shields.
mark-pierce-blade = The swing reaches further and ignores shields.
mark-pierce-bolt = The bolt flies further, through monsters and their shields.
mark-pierce-dash = The dash cuts a longer, wider path. You travel no further.
mark-pierce-reading = pierces

mark-seek = Seek
mark-seek-about = Finds a monster. The question is never rhetorical.
mark-seek-blade = The swing also finds the nearest monster just out of reach.
mark-seek-bolt = The bolt flies further and curves towards a monster.
mark-seek-dash = The dash also hits a nearby monster that is off its path.
mark-seek-reading = seeks

mark-ricochet = Ricochet
mark-ricochet-about = Hits one and/or another, and returns unwanted missiles.
mark-ricochet-blade = Turns missiles back. A hit glances on to monsters nearby.
mark-ricochet-bolt = The bolt rebounds off a wall, or from one monster to the next.
mark-ricochet-dash = Turns back missiles on the way. A hit glances on to others.
mark-ricochet-reading = ricochets

mark-shove = Shove
mark-shove-about = Knocks back. All are equal once over the edge.
mark-shove-blade = Knocks monsters away from you, into walls or over the edge.
mark-shove-bolt = Knocks a monster along the bolt’s path, or over the edge.
mark-shove-dash = Drives monsters ahead of you, into walls or over the edge.
mark-shove-reading = knocks back

mark-drain = Drain
mark-drain-about = Takes its percentage in health, up to a cap per fight.
mark-drain-blade = A share of the swing’s damage heals you, up to a cap per fight.
mark-drain-bolt = A share of the bolt’s damage heals you, up to a cap per fight.
mark-drain-dash = A share of the dash’s damage heals you, up to a cap per fight.
mark-drain-reading = drains life

mark-trail = Trail
mark-trail-about = Underlines the floor. Monsters feel the emphasis.
mark-trail-blade = The tiles that you sweep hurt monsters for a moment afterwards.
mark-trail-bolt = The tiles under the bolt’s flight hurt monsters for a moment.
mark-trail-dash = The tiles that you cross hurt monsters for a moment afterwards.
mark-trail-reading = leaves a trail

mark-twin = Twin
mark-twin-about = Strikes twice, a little softer: it bears repeating.
mark-twin-blade = Two lighter cuts for one swing. Each can fire a spawner.
mark-twin-bolt = Two lighter bolts for one shot of ink. Each can fire a spawner.
mark-twin-dash = Your path is struck twice, more lightly. Each can fire a spawner.
mark-twin-reading = strikes twice

mark-stun = Stun
mark-stun-about = Brings a monster to a full stop.
mark-stun-blade = Stuns whatever you cut, and breaks any wind-up but a boss’s.
mark-stun-bolt = Stuns whatever it hits, and breaks any wind-up but a boss’s.
mark-stun-dash = Stuns whatever you cross, and breaks any wind-up but a boss’s.
mark-stun-reading = stuns

## Spawners. A reading says what happens on the first hit.

mark-split = Split
mark-split-about = The first hit splits in three, and each shard finds a foe.
mark-split-blade = The first monster cut throws three shards at its neighbours.
mark-split-bolt = The bolt’s first hit throws three shards at monsters nearby.
mark-split-dash = Three shards fly from the first hit, or else from where you land.
mark-split-reading = splits into three shards

mark-burst = Burst
mark-burst-about = The first hit bursts over an area. Silence, please.
mark-burst-blade = A burst goes off around the first monster cut.
mark-burst-bolt = A burst goes off around the bolt’s first hit.
mark-burst-dash = A burst goes off around the first hit, or else where you land.
mark-burst-reading = bursts over an area

mark-chain = Chain
mark-chain-about = The first hit arcs to another & another. Best in water.
mark-chain-blade = Arcs jump from the first monster cut to as many as three others.
mark-chain-bolt = Arcs jump from the bolt’s first hit to as many as three others.
mark-chain-dash = Arcs jump from the first hit, or else from where you land.
mark-chain-reading = arcs to nearby monsters

mark-echo = Echo
mark-echo-about = The first hit pauses; then it strikes the spot again.
mark-echo-blade = After a pause, strikes where the first monster cut was standing.
mark-echo-bolt = After a pause, strikes the spot of the bolt’s first hit.
mark-echo-dash = After a pause, strikes the first hit’s spot, or where you landed.
mark-echo-reading = strikes the spot again after a pause

## Weapons

weapon-sword = Sword
weapon-sword-about = Cuts the three tiles ahead. The pen has been consulted.
weapon-daggers = Daggers
weapon-daggers-about = Quick stabs at one tile. Brevity is the soul of it.
weapon-spear = Spear
weapon-spear-about = A long, narrow thrust. Comes straight to the point.
weapon-axe = Axe
weapon-axe-about = Slow, heavy and all around you. For major cuts.
weapon-whip = Whip
weapon-whip-about = A long, wide lash. The run-on sentence of weapons.

## Boons. $amount is the boon's `amount`.

boon-vigour = Vigour
boon-vigour-about = +{ $amount } maximum health. A sturdier binding.
boon-whetstone = Whetstone
boon-whetstone-about = Blade deals { $amount }% more damage.
boon-pitch = Pitch
boon-pitch-about = Bolt deals { $amount }% more damage. A blacker ink.
boon-hobnails = Hobnails
boon-hobnails-about = Dash deals { $amount }% more damage. Footnotes, of a kind.
boon-shorthand = Shorthand
boon-shorthand-about = Blade swings { $amount }% faster.
boon-cursive = Cursive
boon-cursive-about = You walk { $amount }% faster, without lifting the pen.
boon-second_wind = Second Wind
boon-second_wind-about = Dash recharges { $amount }% faster.
boon-deep_well = Deep Well
boon-deep_well-about = Your inkwell holds { $amount } more shots.
boon-luck = Luck
boon-luck-about = +{ $amount }% chance of a critical hit. A happy turn of phrase.
boon-vellum = Vellum
boon-vellum-about = You take { $amount }% less damage. Writers need a thick skin.
boon-gilding = Gilding
boon-gilding-about = Gold that you pick up is worth { $amount }% more.
boon-reprieve = Reprieve
boon-reprieve-about = Once, a fatal blow leaves you with { $amount } health. Stet.
boon-riposte = Riposte
boon-riposte-about = Dash out of a warning, and your next hit is critical.
boon-flourish = Flourish
boon-flourish-about = Every kill recharges Dash at once.
boon-dip = Dip
boon-dip-about = Every Dash refills one shot of ink.
boon-cold_read = Cold Read
boon-cold_read-about = Your attacks deal { $amount }% more damage to slowed or stunned monsters.
boon-wildfire = Wildfire
boon-wildfire-about = A monster that dies burning passes the fire to its neighbours.
boon-opening = Opening Line
boon-opening-about = A hit on a monster at full health is always critical.
boon-retort = Retort
boon-retort-about = When you are hurt, a burst deals { $amount } damage all around you.
boon-last_word = Last Word
boon-last_word-about = Monsters brought under { $amount }% health die at once. Bosses argue on.
boon-clean_copy = Clean Copy
boon-clean_copy-about = Win a fight without a scratch to regain { $amount } health.
boon-triplet = Triplet
boon-triplet-about = For every { $amount } Blade swings that hit, a Bolt flies free of charge.
boon-dregs = Dregs
boon-dregs-about = Your last shot of ink deals { $amount }% more damage.
boon-bookmark = Bookmark
boon-bookmark-about = The first blow of each fight does { $amount }% less harm. You keep your place.

## Monsters

monster-dummy = Dummy
monster-dummy-about = Stuffed with rejected drafts. It never hits back, and it has heard all your best lines before.
monster-pot = Pot
monster-pot-about = Holds a little gold, or now and then a little health. Nobody has ever tried the lid.

monster-blot = Blot
monster-blot-about = A slip of the pen with a grudge. It can only swipe at what is next to it: step back, then reply.
monster-mite = Mite
monster-mite-about = Devours books, in company. It bites the tile you stand on, so keep moving, and sweep the pack with something wide.
monster-quill = Quill
monster-quill-about = Prefers to criticise from a distance. Step out of its line or behind a pillar, then go and discuss it in person.
monster-bookend = Bookend
monster-bookend-about = Has held up a shelf for centuries and has had enough. Sidestep the charge, and strike while it collects itself.
monster-drawler = Drawler
monster-drawler-about = Takes its time, and would like yours. Its fan of missiles slows you: stand in a gap, or Dash through.
monster-mimic = Mimic
monster-mimic-about = A chest, in the sense that a forgery is a first edition. It leaps from afar and bites twice up close. It leaves a real one.

monster-smudge = Smudge
monster-smudge-about = Rubbing only makes it worse. It slaps all around itself and dies into smidges, unless you knock it over the edge.
monster-smidge = Smidge
monster-smidge-about = What is left of a smudge, and no happier. It hops onto your tile: be on the next one, with Blade ready.
monster-moth = Moth
monster-moth-about = Well read, from the inside. It circles over floor and void alike, then dives twice. Swat it as it rests.
monster-clasp = Clasp
monster-clasp-about = A closed book. Its shield blunts blows from the front, but it turns slowly: flank it, pierce it, or strike just after it does.
monster-eel = Eel
monster-eel-about = Slippery as a definition. It keeps away, then comes up under you twice. Step off the warning and hit it where it lands.
monster-mender = Mender
monster-mender-about = A devoted restorer of everything that you have just damaged. It cannot mend itself, so see to it first.

monster-cinder = Cinder
monster-cinder-about = A short story with a loud ending. Shoot it as it runs in, or let it light its fuse and leave. Mind the oil.
monster-platen = Platen
monster-platen-about = Makes a strong first impression, then a wider second. Step out of the slam, and back in before the ring. It won’t be shoved.
monster-caster = Caster
monster-caster-about = Movable type that declines to move. It fires all around in spokes: walk up between them and cut it down.
monster-ladle = Ladle
monster-ladle-about = Serves molten lead in generous helpings, and the floor burns afterwards. Close in while you still have somewhere to stand.
monster-compositor = Compositor
monster-compositor-about = Sets slugs for as long as you let it, and never lifts a hand itself. Its slugs pay nothing: go for the one who sets them.
monster-slug = Slug
monster-slug-about = One line of type, all of it rude. It jabs straight ahead and breaks easily. Step aside, and look for its compositor.

monster-ditto = Ditto
monster-ditto-about = Strikes where you stand. Ditto. Ditto. Keep moving until the third, then answer while it draws breath.
monster-eraser = Eraser
monster-eraser-about = Disagrees with the floor, and removes it for a while. Step aside; with a good shove, the holes are yours to use.
monster-caret = Caret
monster-caret-about = Inserts itself where it is not wanted. It stabs twice, lingers, and turns up somewhere else. Strike while it lingers.
monster-bracket = Bracket
monster-bracket-about = Wishes to include you (permanently). It hooks you in along a line, then snaps shut. Dodge the hook, or Dash once caught.
monster-striker = Striker
monster-striker-about = Crosses you out, first straight and then slantwise. Leave each cross as it is drawn, and shoot while it admires its work.

monster-jot = Jot
monster-jot-about = The least of letters, in the greatest of numbers. It bites the tile you stand on. Wade through, and never stop to count.
monster-tittle = Tittle
monster-tittle-about = The dot off an i, with something to prove. Quicker and tougher than a jot, it jabs in a short line. Move sideways.

## Bosses

monster-illuminator = The Illuminator
monster-illuminator-title = Who Burns at Both Ends
monster-illuminator-about = Forty years on one capital, and you walked in. Keep off the fire and between the missiles. After the blast, step in: a ring follows.
monster-leviathan = The Leviathan
monster-leviathan-title = Index of the Drowned
monster-leviathan-about = Everything is in it, under something else. Strike after it leaps. When its rings spread, step into the one that has just broken.
monster-press = The Press
monster-press-title = Maker of Last Impressions
monster-press-about = It has one opinion and ten thousand copies. Keep walking as it stamps, find the gaps in its patterns, and punish the charge.
monster-redactor = The Redactor
monster-redactor-title = Whose Name Is Withheld
monster-redactor-about = It has read the ending and thinks it unsuitable. Dodge two crosses and a leap, then strike. Save Dash for when it drags you in.

## Story

chapter-scriptorium = The Scriptorium
chapter-scriptorium-story = The book is coming apart, and its ending was never written. The scribes have gone. You are the only character left.
chapter-archive = The Drowned Archive
chapter-archive-story = Every abandoned draft drains down to here. None of them has an ending, but several have teeth.
chapter-foundry = The Foundry
chapter-foundry-story = Here the fallen letters are melted and cast again. The presses have had nothing to print for years, and you look flat enough.
chapter-margin = The Margin
chapter-margin-story = Past the last line, the page is bare. The ending was not lost after all. Somebody is still rubbing it out.
flood-story = The spine has split, and every letter is coming this way. Stay legible for ten minutes.
ending-1 = The black bars lift. Under them is one blank line, about your size.
ending-2 = You write. The letters stop falling, think better of it, and climb back to their places.
ending-3 = It wants only a full stop. You consider the matter, and put a comma,

## Traps, as causes of death

trap-spikes = Spikes
trap-stamp = Stamping press
trap-fire = Fire
trap-erasure = Erasure

## Shrines. $cost is health, or the least gold that will do.

bargain-flesh = Give { $cost } maximum health for a mark
bargain-blood = Give { $cost } health for a boon
bargain-tithe = Give all your gold (at least { $cost }) for full health

## Difficulties

difficulty-easy = Easy
difficulty-easy-about = Light reading. Monsters fall sooner and hit softer.
difficulty-normal = Normal
difficulty-normal-about = The standard edition, as the author intended.
difficulty-hard = Hard
difficulty-hard-about = Unabridged. Monsters last longer and hit harder.

## Heroes and objectives

hero-scribe = The Scribe
hero-scribe-about = The only character left.
objective-clear = Clear the room
objective-clear-about = Strike out every wave.
