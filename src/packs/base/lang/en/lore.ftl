# Names, descriptions and story. Each key ends in the id that the rules use; see docs/content.md.

## Lines

line-blade = Blade
line-bolt = Bolt
line-dash = Dash

## Modifiers

mark-might = Might
mark-might-about = More damage. Not every point needs to be subtle.
mark-might-plain = Your attack deals more damage.
mark-might-blade = The swing hits harder.
mark-might-bolt = The bolt hits harder.
mark-might-dash = Whatever you cross is hit harder.

mark-edge = Edge
mark-edge-about = More critical hits. Small, sharp and possessive.
mark-edge-plain = You land more critical hits, which deal far more damage.
mark-edge-blade = Each cut is far likelier to be critical, for double damage.
mark-edge-bolt = The bolt is far likelier to be critical, for double damage.
mark-edge-dash = Each hit on the way is far likelier to be critical.

mark-slow = Slow
mark-slow-about = Slows steps and attacks. Monsters are late, more or less.
mark-slow-plain = Monsters that you hit move and attack more slowly for a while.
mark-slow-blade = Whatever you cut walks and attacks more slowly for a while.
mark-slow-bolt = Whatever the bolt hits walks and attacks more slowly for a while.
mark-slow-dash = Whatever you cross walks and attacks more slowly for a while.

mark-burn = Burn
mark-burn-about = Sets monsters alight. Frowned upon in libraries.
mark-burn-plain = Monsters that you hit catch fire and keep taking damage for a while.
mark-burn-blade = Whatever you cut burns for a while. Burns add up.
mark-burn-bolt = Whatever the bolt hits burns for a while. Burns add up.
mark-burn-dash = Whatever you cross burns for a while. Burns add up.

mark-pierce = Pierce
mark-pierce-about = Reaches further, and gets its point through shields.
mark-pierce-plain = Your attack reaches further, through monsters and their shields.
mark-pierce-blade = The swing reaches further and ignores shields.
mark-pierce-bolt = The bolt flies further, through monsters and their shields.
mark-pierce-dash = The dash cuts a longer, wider path. You travel no further.

mark-seek = Seek
mark-seek-about = Finds a monster. The question is never rhetorical.
mark-seek-plain = Your attack finds a nearby monster that it would have missed.
mark-seek-blade = The swing also finds the nearest monster just out of reach.
mark-seek-bolt = The bolt flies further and curves towards a monster.
mark-seek-dash = The dash also hits a nearby monster that is off its path.

mark-ricochet = Ricochet
mark-ricochet-about = Hits one and/or another, and returns unwanted missiles.
mark-ricochet-plain = Your attack bounces from the monster that it hits to another nearby.
mark-ricochet-blade = Turns missiles back. A hit glances on to monsters nearby.
mark-ricochet-bolt = The bolt rebounds off a wall, or from one monster to the next.
mark-ricochet-dash = Turns back missiles on the way. A hit glances on to others.

mark-shove = Shove
mark-shove-about = Knocks back. All are equal once over the edge.
mark-shove-plain = Your hits knock monsters back, into walls or over the edge.
mark-shove-blade = Knocks monsters away from you, into walls or over the edge.
mark-shove-bolt = Knocks a monster along the bolt’s path, or over the edge.
mark-shove-dash = Drives monsters ahead of you, into walls or over the edge.

mark-drain = Drain
mark-drain-about = Takes its percentage in health, up to a cap per fight.
mark-drain-plain = Hurting monsters heals you a little, up to a limit in each fight.
mark-drain-blade = A share of the swing’s damage heals you, up to a cap per fight.
mark-drain-bolt = A share of the bolt’s damage heals you, up to a cap per fight.
mark-drain-dash = A share of the dash’s damage heals you, up to a cap per fight.

mark-trail = Trail
mark-trail-about = Underlines the floor. Monsters feel the emphasis.
mark-trail-plain = Your attack leaves a brief trail on the floor that hurts monsters.
mark-trail-blade = The tiles that you sweep hurt monsters for a moment afterwards.
mark-trail-bolt = The tiles under the bolt’s flight hurt monsters for a moment.
mark-trail-dash = The tiles that you cross hurt monsters for a moment afterwards.

mark-twin = Twin
mark-twin-about = Strikes twice, a little softer: it bears repeating.
mark-twin-plain = Your attack strikes twice, with lighter hits that add up to more.
mark-twin-blade = Two lighter cuts for one swing. Each can fire a spawner.
mark-twin-bolt = Two lighter bolts for one shot of ink. Each can fire a spawner.
mark-twin-dash = Your path is struck twice, more lightly. Each can fire a spawner.

mark-stun = Stun
mark-stun-about = Brings a monster to a full stop.
mark-stun-plain = Monsters that you hit cannot move or attack for a moment.
mark-stun-blade = Stuns whatever you cut, and breaks any wind-up but a boss’s.
mark-stun-bolt = Stuns whatever it hits, and breaks any wind-up but a boss’s.
mark-stun-dash = Stuns whatever you cross, and breaks any wind-up but a boss’s.

## Spawners

mark-split = Split
mark-split-about = The first hit splits in three, and each shard finds a foe.
mark-split-plain = Shards fly from the first monster hit at others nearby.
mark-split-blade = The first monster cut throws three shards at its neighbours.
mark-split-bolt = The bolt’s first hit throws three shards at monsters nearby.
mark-split-dash = Three shards fly from the first hit, or else from where you land.

mark-burst = Burst
mark-burst-about = The first hit bursts over an area. Silence, please.
mark-burst-plain = Your attack explodes where it first hits, hurting monsters all around.
mark-burst-blade = A burst goes off around the first monster cut.
mark-burst-bolt = A burst goes off around the bolt’s first hit.
mark-burst-dash = A burst goes off around the first hit, or else where you land.

mark-chain = Chain
mark-chain-about = The first hit arcs to another & another. Best in water.
mark-chain-plain = Lightning jumps from the first monster hit to others nearby.
mark-chain-blade = Arcs jump from the first monster cut to as many as three others.
mark-chain-bolt = Arcs jump from the bolt’s first hit to as many as three others.
mark-chain-dash = Arcs jump from the first hit, or else from where you land.

mark-echo = Echo
mark-echo-about = The first hit pauses; then it strikes the spot again.
mark-echo-plain = The spot where your attack first hits is struck again a moment later.
mark-echo-blade = After a pause, strikes where the first monster cut was standing.
mark-echo-bolt = After a pause, strikes the spot of the bolt’s first hit.
mark-echo-dash = After a pause, strikes the first hit’s spot, or where you landed.

## Grammar, which does the same on every line

mark-aside = Aside
mark-aside-about = A side branch (the line goes on without it).
mark-aside-plain = The next * ! & or ; hits harder and takes only the mark right after it.
mark-aside-rule = The next * ! & or ; hits harder, does not slow the line, and takes just one mark. With ( * ^ + the shards burn, and the + stays on your own hit.
idle-aside = it needs its own * ! & or ; on its right.

mark-comma = Comma
mark-comma-about = One blow, then a harder one, and so on.
mark-comma-plain = Splits the line into parts that take turns, each stronger than the last.
mark-comma-rule = Splits the line into parts that take turns, each much stronger than the last. With ^ , ~ one attack burns, and the next slows and hits harder.

mark-brace = Brace
mark-brace-about = Holds the family together: children inherit.
mark-brace-plain = Marks like + on its left also work on the attacks that * ! & or ; start.
mark-brace-rule = Marks like + or ^ on its left also work on every attack that * ! & or ; start. With ^ { "{" } * your own hit burns, and so do its shards.
idle-brace = it needs a mark like + on its left, and a * ! & or ;

mark-escape = Escape
mark-escape-about = Takes a spawner literally, and keeps its force.
mark-escape-plain = Turns off the next * ! & or ; to make the marks after it much stronger.
mark-escape-rule = The next * ! & or ; does not go off or slow the line, and the marks after it are much stronger. With \ * + you get no shards, but a heavy hit.
idle-escape = it needs its own * ! & or ; on its right.

mark-bar = Bar
mark-bar-about = Kicks monsters that are already down.
mark-bar-plain = Marks after it are stronger, but only work on burning, slowed or stunned foes.
mark-bar-rule = Marks on its right are far stronger, but only work on foes already burning, slowed or stunned. With ^ | + you set a foe alight, then hit it harder.
idle-bar = it needs a mark like + on its right. One | is enough.

mark-tally = Tally
mark-tally-about = Keeps count, and holds it against them.
mark-tally-plain = The next mark like + or ^ grows stronger as the attack hits more monsters.
mark-tally-rule = The next mark like + or ^ counts once for each monster that this attack has hit, up to five. With # + the bigger the crowd, the harder you hit.
idle-tally = it needs its own mark like + or ^ on its right.

mark-mirror = Mirror
mark-mirror-about = Reads the line both ways. Was it a cat I saw?
mark-mirror-plain = You attack twice, more weakly, reading the marks forwards and backwards.
mark-mirror-rule = You attack twice, more weakly, reading the marks forwards and then backwards. So < ^ * makes one ^ * attack and one * ^ attack. It stops at a comma.
idle-mirror = another < already works on this part of the line.

mark-quote = Quote
mark-quote-about = Borrows the line above. All the best writers do.
mark-quote-plain = Your attack’s first hit also sets off a weak copy of the line above.
mark-quote-rule = The first hit sets off a weak copy of the line above from that spot. It uses no ink and never moves you. On Bolt it copies Blade; on Blade, Dash.
idle-quote = another " already works on this attack.

mark-footnote = Footnote
mark-footnote-about = Pins marks to a monster, for another line to read.
mark-footnote-plain = Pins the marks after it to a monster, for another line’s hit to set off.
mark-footnote-rule = Pins the marks on its right to the first foe hit, until another line hits it. With [ ^ on Bolt, shoot a foe and then cut it for an extra, fiery hit.
idle-footnote = it needs a mark on its right to pin to a monster.

mark-obelisk = Obelisk
mark-obelisk-about = Marks the dead, and puts them to work.
mark-obelisk-plain = The next * ! & or ; goes off on every kill instead of on the first hit.
mark-obelisk-rule = The next * ! & or ; goes off on each kill, not on the first hit. The tougher the foe, the harder it hits. With † ! what this attack kills explodes.
idle-obelisk = it needs its own * ! & or ; on its right.

mark-ellipsis = Ellipsis
mark-ellipsis-about = Leaves something unsaid, on the floor…
mark-ellipsis-plain = The next * ! & or ; waits on the floor as a mine, and hits harder.
mark-ellipsis-rule = The next * ! & or ; waits five seconds where the attack ends, hit or miss, as a stronger mine. With … ! it explodes when a monster comes near.
idle-ellipsis = it needs its own * ! & or ; on its right.

mark-paragraph = Paragraph
mark-paragraph-about = When all is said, begins again.
mark-paragraph-plain = When its marks have played out, your attack starts over once, weaker.
mark-paragraph-rule = When its marks have played out, the attack starts over from where it hit, once and weaker. With * ¶ the first shard to hit starts it all again.
idle-paragraph = another ¶ already works on this part of the line.

## Idioms

idiom-interrobang = Interrobang
idiom-interrobang-about = The burst hunts down the weakest foe nearby, and bursts again.
idiom-projection = Projection
idiom-projection-about = Throws the victim, stunning everything in its way.
idiom-tether = Tether
idiom-tether-about = Each second arc leaves a line on the floor that goes on hurting.
idiom-fuse = Fuse
idiom-fuse-about = The trail runs out from the victim in four directions.
idiom-caesura = Caesura
idiom-caesura-about = Every few seconds, stuns everything around the victim.
idiom-diaeresis = Diaeresis
idiom-diaeresis-about = Deals far more damage to a stunned monster.
idiom-increment = Increment
idiom-increment-about = Every fourth attack falls again, on all around its victim.
idiom-double_prime = Double Prime
idiom-double_prime-about = A critical hit sparks to two more monsters.
idiom-quench = Quench
idiom-quench-about = Steam scalds all around, by how much the victim burns.
idiom-interest = Interest
idiom-interest-about = Deals much more damage while your health is nearly full.
idiom-royalties = Royalties
idiom-royalties-about = Its kills heal you a little, beyond the cap.
idiom-comment = Comment
idiom-comment-about = For a moment after it hits, blows do you half the harm.
idiom-guillemet = Guillemet
idiom-guillemet-about = Deals more damage the further its victim is from you.
idiom-refrain = Refrain
idiom-refrain-about = The echo comes back once more, along the diagonals.
idiom-uproar = Uproar
idiom-uproar-about = A wave rolls out beyond the burst, and knocks monsters away.
idiom-asterism = Asterism
idiom-asterism-about = What its last shards kill flies apart in six stars.
idiom-implosion = Implosion
idiom-implosion-about = The burst sucks in the monsters around it.
idiom-watermark = Watermark
idiom-watermark-about = Leaves the victim wading in water, which arcs love.
idiom-inquiry = Inquiry
idiom-inquiry-about = Whatever it hits takes more damage from everything, for a while.
idiom-blank = Fill the Blank
idiom-blank-about = Now and then, lays a slowing trail all around you.
idiom-definition = Definition
idiom-definition-about = Finishes any foe that it leaves with a quarter of its health.
idiom-crescendo = Crescendo
idiom-crescendo-about = Landing that clause refills ink, and recharges Dash.
idiom-lozenge = Lozenge
idiom-lozenge-about = Four rebounding bolts fly from you, one to each side.
idiom-pyre = Pyre
idiom-pyre-about = A kill sets its neighbours alight, for a third of their health.
idiom-suspense = Suspense
idiom-suspense-about = Whatever the mine catches is slow to act for a long time.
idiom-score = Score
idiom-score-about = Every tenth critical hit casts Dash on all around you.
idiom-escape_clause = Escape Clause
idiom-escape_clause-about = Every few seconds, a hit leaves you untouchable for a moment.

## Weapons

weapon-sword = Sword
weapon-sword-about = Two cuts, then a heavy thrust. The pen has been consulted.
weapon-daggers = Daggers
weapon-daggers-about = A flurry of four. Critical hits deal more. Likes Edge (').
weapon-spear = Spear
weapon-spear-about = Long jabs, then a sweep. A line’s last mark counts for more.
weapon-axe = Axe
weapon-axe-about = A wide cleave, then a slam all round. * ! & ; don’t slow it.
weapon-whip = Whip
weapon-whip-about = Long lashes, then a pull. Cruel to the slowed and the burnt.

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
boon-deep_well-about = Your inkwell holds { $amount } more shots, and each kill adds that many.
boon-luck = Luck
boon-luck-about = +{ $amount }% chance of a critical hit. A happy turn of phrase.
boon-vellum = Vellum
boon-vellum-about = You take { $amount }% less damage. Writers need a thick skin.
boon-gilding = Gilding
boon-gilding-about = Gold is worth { $amount }% more, and every ten that you hold add 2% damage.
boon-reprieve = Reprieve
boon-reprieve-about = Once, a fatal blow leaves you with { $amount } health. Stet.
boon-riposte = Riposte
boon-riposte-about = Dash out of a warning, and for three seconds every hit is critical.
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
boon-retort-about = When you are hurt, Blade cuts all around you at { $amount }% of its strength.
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
boon-italics = Italics
boon-italics-about = Critical hits add { $amount }% more. Note the emphasis.
boon-palindrome = Palindrome
boon-palindrome-about = A line of three or more marks that reads the same both ways deals { $amount }% more.
boon-white_space = White Space
boon-white_space-about = A line deals { $amount }% more for each of its empty slots.
boon-hapax = Hapax
boon-hapax-about = A line of three or more marks, with none twice, is critical { $amount }% more often.
boon-end_stop = End Stop
boon-end_stop-about = A modifier that ends its line counts once more.
boon-drop_cap = Drop Cap
boon-drop_cap-about = A modifier that begins its line counts once more.
boon-plain_style = Plain Style
boon-plain_style-about = A line with no spawner deals { $amount }% more. Omit needless shards.
boon-justified = Justified
boon-justified-about = With every slot of it full, Blade swings { $amount }% faster.
boon-stammer = Stammer
boon-stammer-about = If a line has one mark twice in a row, one hit in { $amount } echoes.
boon-pedant = Pedant
boon-pedant-about = A line deals { $amount }% more for each grammar mark in it.
boon-phrasebook = Phrasebook
boon-phrasebook-about = A line deals { $amount }% more for each idiom in it.
boon-etymology = Etymology
boon-etymology-about = An attack deals { $amount }% more for each of its ancestors.
boon-free_verse = Free Verse
boon-free_verse-about = Spawners no longer slow their lines, or cost ink.
boon-full_sentence = Full Sentence
boon-full_sentence-about = Every few seconds, a line that ends in . ! or ? shields you as it hits.
boon-boldface = Boldface
boon-boldface-about = Every modifier weighs { $amount }% more.
boon-boldface-drawback = You walk more slowly.
boon-glass_nib = Glass Nib
boon-glass_nib-about = You deal { $amount }% more damage.
boon-glass_nib-drawback = You take a third more.
boon-scrawl = Scrawl
boon-scrawl-about = Blade swings { $amount }% faster.
boon-scrawl-drawback = Hits beyond arm’s length are weaker.
boon-red_ink = Red Ink
boon-red_ink-about = When your ink runs out, it is refilled.
boon-red_ink-drawback = Each refill costs 1 health.
boon-cardstock = Cardstock
boon-cardstock-about = You take { $amount }% less damage.
boon-cardstock-drawback = Dash recharges much more slowly.
boon-purple_prose = Purple Prose
boon-purple_prose-about = Shards, bursts, arcs and echoes deal { $amount }% more.
boon-purple_prose-drawback = Spawners cost twice as much.
boon-last_minute = Last Minute
boon-last_minute-about = You deal { $amount }% more for each tenth of your health that is gone.
boon-last_minute-drawback = You have 10 less.
boon-vanity_press = Vanity Press
boon-vanity_press-about = You deal { $amount }% more damage.
boon-vanity_press-drawback = Every kill costs 2 gold.
boon-dry_nib = Dry Nib
boon-dry_nib-about = Blade deals { $amount }% more damage.
boon-dry_nib-drawback = Bolt is weaker, and has 3 fewer shots.
boon-preface = Preface
boon-preface-about = For the first nine seconds of a fight, you deal double damage.
boon-preface-drawback = After that, a tenth less.
boon-afterthought = Afterthought
boon-afterthought-about = Every Dash ends in a Blade cut all around you.
boon-interjection = Interjection
boon-interjection-about = Every few seconds, Dash stuns the monsters that you leave behind.
boon-marginalia = Marginalia
boon-marginalia-about = About once a second, a Bolt flies by itself at the nearest monster.
boon-obituary = Obituary
boon-obituary-about = News of each kill arcs to three others, for a part of its health.
boon-run_on = Run-on
boon-run_on-about = After a kill you walk and swing much faster, for a moment.
boon-audience = Audience
boon-audience-about = You deal { $amount }% more for each monster within two tiles of you.
boon-second_draft = Second Draft
boon-second_draft-about = A critical hit swings Blade again, about once a second.
boon-kindling = Kindling
boon-kindling-about = A critical hit sets its victim alight.
boon-slow_burn = Slow Burn
boon-slow_burn-about = Hitting a burning monster slows it badly.
boon-cliffhanger = Cliffhanger
boon-cliffhanger-about = Bolt knocks monsters back, and each that falls heals you { $amount }.
boon-restorative = Restorative
boon-restorative-about = A potion heals { $amount } more, and shields you for four seconds.
boon-critic = Critic
boon-critic-about = You deal { $amount }% more to elites and bosses. Reputations mean nothing.
boon-rejoinder = Rejoinder
boon-rejoinder-about = You deal { $amount }% more to a monster that has just attacked.
boon-hush = Hush
boon-hush-about = Monsters within two tiles of you walk and attack more slowly.
boon-citation = Citation
boon-citation-about = A monster that Bolt has hit takes more from the Blade line, for a while.
boon-stet = Stet
boon-stet-about = After a blow, nothing can hurt you for over two seconds.
boon-residuals = Residuals
boon-residuals-about = Every eighth kill heals 1, and the cap on Drain is doubled.

## Monsters

monster-dummy = Dummy
monster-dummy-about = Stuffed with rejected drafts. It never hits back, and it has heard all your best lines before.
monster-pot = Pot
monster-pot-about = Holds a little gold, or now and then a little health. Nobody has ever tried the lid.

monster-blot = Blot
monster-blot-about = A slip of the pen with a grudge. It can only swipe at what is next to it: step back, then reply.
monster-mite = Mite
monster-mite-about = Devours books, and bites the faster for company. Sweep the whole pack with something wide.
monster-quill = Quill
monster-quill-about = Prefers to criticise from a distance. Step out of its line or behind a pillar, then go and discuss it in person.
monster-bookend = Bookend
monster-bookend-about = Has held up a shelf for centuries and has had enough. Sidestep the charge, and strike while it collects itself.
monster-drawler = Drawler
monster-drawler-about = Takes its time, and would like yours. Its fan of missiles slows you: stand in a gap, or Dash through.
monster-mimic = Mimic
monster-mimic-about = A chest, in the sense that a forgery is a first edition. It leaps from afar and bites twice up close. It leaves a real one.
monster-upright = Upright
monster-upright-about = A pillar of the community. It falls full length to strike, and a last time when it dies: line its friends up behind you.
monster-roller = Roller
monster-roller-about = A circular argument. It rolls past, and comes back wider. Step well out of the lane, and stay out.
monster-ensign = Ensign
monster-ensign-about = Whoever stands under its flag shrugs off most of a blow. It is slow on its feet: lead the others out of its circle.
monster-dozer = Dozer
monster-dozer-about = Nodded off at page two. It is harmless until it is hit, and then far from it. Watch your wide swings, and leave it for last.
monster-ape = Ape
monster-ape-about = Has never had an idea of its own. It answers with the line that you used last, so show it the one that you would rather dodge.
monster-drummer = Drummer
monster-drummer-about = Keeps the others to a quicker metre. Any hit puts it off its beat for a while, so spare it a Bolt now and then.
monster-pendant = Pendant
monster-pendant-about = Takes a while to come round to the point. Its weight swings a quarter at a time, and reaches you last. Follow behind it.

monster-smudge = Smudge
monster-smudge-about = Rubbing only makes it worse. It slaps all around itself and dies into smidges, unless you knock it over the edge.
monster-smidge = Smidge
monster-smidge-about = What is left of a smudge, and no happier. It hops onto your tile: be on the next one, with Blade ready.
monster-moth = Moth
monster-moth-about = Well read, from the inside. It circles over floor and void alike, then dives twice. Swat it as it rests.
monster-clasp = Clasp
monster-clasp-about = A closed book. Its shield blunts blows from the front, but it turns slowly: flank it, pierce it, or strike just after it does.
monster-eel = Eel
monster-eel-about = Slippery as a definition, and hard to hurt in water. It comes up under you twice: make it land somewhere dry.
monster-mender = Mender
monster-mender-about = A devoted restorer of everything that you have just damaged. It cannot mend itself, so see to it first.
monster-lasher = Lasher
monster-lasher-about = All the sting is in the tail. Cut it from the side or behind and it lashes back, so say it to its face.
monster-catchword = Catchword
monster-catchword-about = Catches whatever you throw, and quotes it back three times. Hold your fire, and use Blade.
monster-enth = Enth
monster-enth-about = Raises itself to a power, for as long as it is whole. One scratch stops it for good: wound them all, and then finish them.
monster-recto = Recto
monster-recto-about = The right-hand page. While a verso is near, a plain cut glances off it. Shoot it, or let your marks do the work.
monster-verso = Verso
monster-verso-about = The left-hand page. It takes the loss of a recto very badly, so turn this one first.
monster-bookworm = Bookworm
monster-bookworm-about = Deep in a book, where little can reach it. It comes up under whoever stands still. Wait, step aside, and strike.
monster-restorer = Restorer
monster-restorer-about = Pastes back together whatever dies near it, once each. Do your killing out of its sight.

monster-cinder = Cinder
monster-cinder-about = A short story with a loud ending, for everyone near it. Let it light its fuse among its friends, and leave.
monster-platen = Platen
monster-platen-about = Makes a strong first impression, then a wider second. Step out of the slam, and back in before the ring. It won’t be shoved.
monster-caster = Caster
monster-caster-about = Movable type that declines to move. It fires in spokes, and then in the gaps. Stand between them, and then where they were.
monster-ladle = Ladle
monster-ladle-about = Serves molten lead in generous helpings, and it scalds until it sets. Close in while you still have somewhere to stand.
monster-compositor = Compositor
monster-compositor-about = Sets slugs for as long as you let it, and never lifts a hand itself. When it falls, so do they.
monster-slug = Slug
monster-slug-about = One line of type, all of it rude. It jabs straight ahead and breaks easily. Step aside, and look for its compositor.
monster-slick = Slick
monster-slick-about = Smooth, in the worst way. It leaves oil wherever it goes, and lights any that you stand on. Keep to clean floor.
monster-hurdle = Hurdle
monster-hurdle-about = Sets a border round you, and then fills it in. Cross the line before the walls go up, or find the gap.
monster-kerner = Kerner
monster-kerner-about = Closes the space between letters, by kicking them at you. Alone it can only jab: take away what it kicks.
monster-caltrop = Caltrop
monster-caltrop-about = Marks the spot. It is hard to hurt from afar, and all its points are on the slant. Walk up to it along a straight.
monster-chair = Chair
monster-chair-about = Holds an endowed position. It takes the blows meant for those beside it, and takes them hard: break it through them.
monster-runner = Runner
monster-runner-about = A run-on sentence. It needs a long start to do any harm, so stay at its heels.
monster-urn = Urn
monster-urn-about = Full of other people’s gold, and just leaving. Break it within ten seconds, or it tips out molten lead as it goes.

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
monster-maw = Maw
monster-maw-about = Shuts from both sides, and then down the middle, on friend or foe. Stand between the jaws, and leave at the last.
monster-ligature = Ligature
monster-ligature-about = Ties itself to another letter, and snaps the cord. Never stand between the two.
monster-vulture = Vulture
monster-vulture-about = Reviews only what is on its last legs. It drops on whoever has just used Dash. Walk, and it can only peck.
monster-zigzag = Zigzag
monster-zigzag-about = Never comes straight to the point. The first stroke goes wide, the second at you, and the third back. Wait for the second.
monster-proofreader = Proofreader
monster-proofreader-about = Its stare hardly hurts, but once you are flagged, everything else hurts half as much again. Keep clear until that wears off.
monster-liner = Liner
monster-liner-about = Strong in a rank, and a stick by itself. Draw one out of line, or shove them apart.

monster-jot = Jot
monster-jot-about = The least of letters, in the greatest of numbers. It bites the tile you stand on. Wade through, and never stop to count.
monster-tittle = Tittle
monster-tittle-about = The dot off an i, with something to prove. It bites the tile that you are making for. Change your mind.

## Bosses

monster-illuminator = The Illuminator
monster-illuminator-title = Who Burns at Both Ends
monster-illuminator-about = Forty years on one capital, and you walked in. Its candles turn blows aside: put out the last, and it reels.
monster-illuminator-hint = Its candles shield it
monster-illuminator-phase2 = Lumina
monster-illuminator-phase3 = Luna
monster-leviathan = The Leviathan
monster-leviathan-title = Index of the Drowned
monster-leviathan-about = Everything is in it, under something else. Its head is hard, but it feels every coil: hit many at once.
monster-leviathan-hint = Whatever hurts a coil hurts the head
monster-leviathan-phase2 = Inhale
monster-leviathan-phase3 = Hail
monster-press = The Press
monster-press-title = Maker of Last Impressions
monster-press-about = It has one opinion and ten thousand copies. Stand by its loose type, and let it stamp on that: it jams.
monster-press-hint = Lure its blows onto its loose type
monster-press-phase2 = Express
monster-press-phase3 = Compress
monster-redactor = The Redactor
monster-redactor-title = Whose Name Is Withheld
monster-redactor-about = It has read the ending and thinks it unsuitable. Each of its bars blacks out a mark on every line, until you break it.
monster-redactor-hint = Break its bars to get your marks back
monster-redactor-phase2 = Reactor
monster-redactor-phase3 = Actor
monster-redactor-ending = The black bars lift. Under them is one blank line, about your size.
monster-starling = The Starling
monster-starling-title = A Murmur in the Rafters
monster-starling-about = A word that came apart and liked it. It is tied to each loose letter, and the ties cut. Keep off them, and cut the letters down.
monster-starling-hint = Its ties cut: break the loose letters
monster-starling-phase2 = String
monster-starling-phase3 = Sting
monster-catalogue = The Catalogue
monster-catalogue-title = A Place for Everything
monster-catalogue-about = It will be read in order or not at all. Break the card that it calls, and leave the others be.
monster-catalogue-hint = Break the card that it points to
monster-catalogue-phase2 = Cage
monster-catalogue-phase3 = Age
monster-furnace = The Furnace
monster-furnace-title = Where Old Editions Go
monster-furnace-about = It melts down what did not sell. Coals walk in to feed it: break them on the way, and it starves.
monster-furnace-hint = Break the coals before they reach it
monster-furnace-phase2 = Farce
monster-furnace-phase3 = Arc
monster-palimpsest = The Palimpsest
monster-palimpsest-title = Nothing Is Ever Rubbed Out
monster-palimpsest-about = It remembers every draft, yours too. It strikes wherever you have been, so never go back the way you came.
monster-palimpsest-hint = It strikes your footprints
monster-palimpsest-phase2 = Paste
monster-palimpsest-phase3 = Past
monster-palimpsest-ending = The old drafts peel away, one by one. Under the last is a line that nobody has used.

monster-illuminator_candle = Candle
monster-starling_bird = Stray
monster-starling_peg = Peg
monster-leviathan_coil = Coil
monster-catalogue_card = Card
monster-press_sort = Sort
monster-furnace_coal = Coal
monster-redactor_bar = Bar
monster-palimpsest_ghost = Ghost

elite-might = É Acute
elite-might-about = It hits half as hard again
elite-slow = Ñ Tilde
elite-slow-about = Its hits slow you
elite-burn = Ô Circumflex
elite-burn-about = It leaves fire where it strikes
elite-drain = Ă Breve
elite-drain-about = It heals when it hurts you
elite-twin = Ö Umlaut
elite-twin-about = It does everything twice
elite-split = Š Caron
elite-split-about = It dies into three of its kind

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
ending-1 = The last word comes apart. Where it stood is one blank line, about your size.
ending-2 = You write. The letters stop falling, think better of it, and climb back to their places.
ending-3 = It wants only a full stop. You consider the matter, and put a comma,

## Traps, as causes of death

trap-spikes = Spikes
trap-stamp = Stamping press
trap-fire = Fire
trap-erasure = Erasure

terrain-void = Void
terrain-void-about = Nobody walks on it. Dash, missiles and fliers cross it.
terrain-floor = Floor
terrain-bridge = Bridge
terrain-water = Water
terrain-water-about = Slows whoever wades, and conducts an arc.
terrain-oil = Oil
terrain-oil-about = Catches fire, and burns away.
terrain-fading = Fading floor
terrain-fading-about = Goes and comes back.
terrain-lava = Lava
terrain-lava-about = Nobody walks on it. Dash, missiles and fliers cross it.
terrain-wall = Wall
terrain-rug = Rug
terrain-litter = Litter
terrain-inlay = Inlay
terrain-spikes = Spikes
terrain-spikes-about = Spring when anyone stands on them.
terrain-press = Press
terrain-press-about = Stamps on a cycle.
terrain-torch = Torch
terrain-shelves = Shelves
terrain-banner = Banner
terrain-window = Window
terrain-pillar = Pillar
terrain-desk = Desk
terrain-statue = Statue
terrain-brazier = Brazier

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
