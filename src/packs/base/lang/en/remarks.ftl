# Voices in the margin.

remark-meet_rubricator = I am the Rubricator. Everything red in this book is mine, and so is everything right. I shall be marking your lines.
remark-meet_binder = Mind the stitching. I’m the Binder. I hold this book together, and when you come apart I’ll do the same for you.
remark-meet_reader = Sorry about the pencil. I’m only a reader. I borrowed this book for a fortnight, some years ago. I’ll keep your place.
remark-the_author = What have you done to my last page? Come home at once. I wish to be shown it slowly, by someone who is sorry.
remark-wet_ink = There’s black on your boots, and it’s fresh. Wipe them before you come home, and tell me where you trod.
remark-only_damp = You could stop here, you know. It’s a very good place to stop. Lots of people never finish things.
remark-the_dent = Same spot as last time, to the hair. Leave the page as it is. I want to put my thumb on it.
remark-page_nine = I’ve started a list of questions for the author. He says he’ll take them in the interval. There isn’t an interval.
remark-narrow_sense = Three times. It begins to look like a reading. I may have a small statement to make, concerning the title page.
remark-smell_of_glue = Himself’s gone very quiet, and he’s sharpened the same pen twice. Watch your feet.
remark-evenings = Four. All right. I’ll put the kettle on. You’d better sit down for this, if you’ve anything to sit with.
remark-the_ruler = I have been rereading this chapter. It has improved since last week. I cannot think why, as not a word has changed.
remark-a_stain = Hit it low. Whatever sits at the end of a chapter was only ever put there to stop you turning over.
remark-ruled_first = Touch nothing. I am taking a scraping of that black, and I shall want the large glass.
remark-no_note = I was going to put something here. I’ve rubbed it out. Sorry about the crumbs.
remark-a_page_a_night = You got there again. Could you come and find me, afterwards? Not in front of the others.
remark-visiting_hours = I know this bit by heart. I used to do the voices. I was told I overdid the moth.
remark-mislaid = Be quick with this one, and quiet if you can. Someone upstairs has had a long evening.
remark-boiled_over = Hold on. That last line’s not how I remember it. I’ll have to look through the offcuts.
remark-a_small_tail = Has anyone seen my scraping knife? No? Good. There is no need for anyone to look.
remark-turn_sideways = You threw a funny shadow on that page, just then. Come home and stand by the lamp.
remark-erratum = Mind your left. I say so as one would to anybody. It is not to be taken for concern.
remark-the_last_line = I didn’t look away that time. I had my hand ready, and then I didn’t.
remark-the_brush = I’m reading along with you today, and not skipping. It’s longer than I thought. I don’t mind.
remark-blank_leaves = Ten. That’s all the thread I’d allowed for. I’ll get down the big reel.
remark-renewed = The date stamps have reached the bottom of the slip. I’ve pasted in another.

remark-flood_begins = That’s the spine gone. I need ten minutes and a longer needle. Keep them busy.
remark-flood_nearly = I could see you for ages, bobbing about. I dropped a book in the bath once, and it was just like that.
remark-flood_drowned = I’ve pegged you on the line with the endpapers. You’ll dry a bit wavy.
remark-flood_over = Every letter in the book went past, and not one word among them. I have reviewed novels like that.

remark-last_press = I found you between two pages this morning, like a violet. Was it the Press? You’ve kept your colour.
remark-last_redactor = You were so near the end last time. I’m sorry about the Redactor. I really am.
remark-last_leviathan = I looked you up in the Leviathan after last time. You’re under “Lunch, light”.
remark-last_illuminator = I’ve drawn a little candle here, with an arrow, and “these first”. After last time I thought it might help.
remark-last_starling = Last time you were tied up by a bird. I’ve underlined the strings, but I see that only makes more of them.
remark-last_death = I turned down the corner where you died. I know one shouldn’t. At this rate the book will get rather thick on that side.
remark-last_victory = You won last time, and here you are at the front again. I do that too, with the ones I like.

remark-on_palindrome = Your Blade reads the same in both directions. I have therefore been able to dislike it twice.
remark-on_idioms = Idioms, and more than one. I avoid them myself. They are what people say.
remark-on_doubled = You have put the same mark twice. I never repeat myself. Ask anyone. I never do.
remark-on_burn = I see that you are carrying a naked flame. May I draw your attention to what the floor is made of.
remark-on_burst = An exclamation mark. A writer is allowed three in a lifetime. You get through yours in one room.
remark-on_semicolon = A semicolon; and used, of all things, to hit someone. I have often wanted to.

remark-fell_illuminator = Forty years on one capital, and it was an O. I could have done it with a cup.
remark-fell_starling = Don’t tread on that string. That’s good linen thread, and I’ve been wondering where it went.
remark-fell_leviathan = I once looked up “Leviathan” in it. It said “see Leviathan”. Well, now I have.
remark-fell_catalogue = It had me filed under Decoration. You might have hit it a little longer.
remark-fell_press = Ten thousand copies, and it never folded one. Who do you think did the folding?
remark-fell_furnace = Good riddance. Mind you, that’s where I warmed my glue. And my dinner.
remark-fell_unscathed = Not a mark on you. I have been standing here with the pen loaded, and now it has dripped.
remark-fell_barely = You’re hanging on by one stitch, and it’s not one of my best. Walk, don’t skip.

remark-died_press = Flattest I’ve ever had you. You’ll go back in lovely. Next time, let it stamp on its own type.
remark-died_furnace = I can do tears and I can do damp. Ash takes longer. Stop the coals on their way in, would you?
remark-died_catalogue = It sent you back in alphabetical order. It only wants the one card, you know. The one it points at.
remark-died_palimpsest = You went back over your own footprints. I never sew the same hole twice, and that’s why.
remark-died_redactor = Took a whole loaf to rub the black off you. Break the bars first. You’re no use without your marks.
remark-died_mimic = The hinges were on the wrong side, and it was breathing. I’m only saying.
remark-died_blot = A blot. Well, it happens. I’ll put “wear and tear” on the docket.
remark-died_rich = I shook you out, and all this gold fell on the bench. There was a shop, you know. It had a sign.
remark-died_glass = A glass nib. I’ll be finding bits of you in the gutter for weeks.
remark-died_copyist = Two of everything, and neither of you ducked.

remark-won_plain = Not one spawner on your Blade. Spare, direct, and quite without ornament. I am in the ornament business.
remark-won_edition = Each edition has more wrong with it than the last, and still you get through. One begins to suspect talent.

remark-any_rules = Begin. Keep between the ruled lines, and try not to bleed. The red is my department.
remark-any_tea = If you come across a brown ring, it’s my tea. It isn’t a warning. You can stand in it.
remark-any_loose = This part’s only tacked in. If the floor moves, that’s me.
remark-any_long_word = A long word, and you have cut it. I should have preferred a note in the margin, but it is certainly shorter.
remark-any_sweep = Leave the bits. I’ll sweep up. There’s a good few vowels in that.
remark-any_fingers = I read that part through my fingers. I’ve put a small tick.
remark-any_hold_still = Hold still. Paste, thread, and a night under something heavy. You’ll be fine by the first page.
remark-any_same_seam = You went along the seam. That’s good. It’s the ones who tear across that take me all night.
remark-any_fragment = Sentence fragment. Consider revising.
remark-any_pass = I have looked for the mistake, and it seems that you survived it. Seven out of ten.
remark-any_holds = It’s holding. Don’t open it flat, don’t lend it to anyone, and it might see out the week.
remark-any_my_stop = I missed my stop, reading that. It’s all right. It’s a nice evening, and I can walk back.
