# The everyday talk of the Binder, the Rubricator and the Reader.

# The Binder: news of the last run.
talk-binder_news_red_tiles = You came apart in the Scriptorium, stood on red. Those tiles fill up like a bath, and the blow lands when they’re full. One step off will do. You needn’t stay to see how it turns out.
talk-binder_news_illuminator = Wax in every fold. I’ve had to iron you through brown paper. The Illuminator’s shielded while its candles burn, so put out the last one and hit it while it reels.
talk-binder_news_starling = Six slices, very even. I’d have charged for that. It’s the Starling’s ties that cut, so keep off them and break the loose letters on the ends.
talk-binder_news_leviathan = You’ve been banging on the Leviathan’s head, haven’t you? That’s the boards. Go for the coils, as many as you can get in one swing. It feels every one.
talk-binder_news_archive = I wrung you out over the sink and got a pint and a tadpole. Water slows you, down in the Archive, so fight from the dry. It carries a Chain twice as far, mind, if it’s them that’s paddling.
talk-binder_news_endpapers = You’ve come back marbled. It suits you. Whoever’s waiting in the Endpapers fights with the lines you last won with, so have a think about what you’d hate to be hit by.
talk-binder_news_mite = Nibbled all round. I’ll call it a deckle edge. Mites bite faster in company, so take the whole lot with something wide.
talk-binder_news_platen = There’s a T in you I can’t get out. A Platen hits twice: step out of the slam, then straight back in before the ring. Like skipping, only it weighs a ton.
talk-binder_news_axe = You took the axe. I could tell from up here, because the paste kept shivering. I get three edges off a book with less follow-through.
talk-binder_news_copyist = The Copyist’s back. I heard the door go, and then I heard it go again, a bit louder. I’ll have to see to that hinge twice.
talk-binder_news_victory = You walked in. On your feet, by the door. I’d got the needle threaded and the paste warm, and now I don’t know what to do with my hands.
talk-binder_news_given_up = Packed it in, did you? Sensible. I’ve a shelf of jobs I stopped halfway, and they’re the only ones nobody’s ever sent back.

# The Binder: earlier replies, recalled.
talk-binder_recall_washed = I washed those cookery leaves, like you said, and they came up white as a shirt. I left the bath on the stove after. Himself had two bowls, and asked if there was barley in it.
talk-binder_recall_stained = You were right about the gravy. That book’s got no index, and it doesn’t need one. Brown for Sundays, purple for September, and the clean pages are liver.
talk-binder_recall_told = Mrs Abery found the page, like you wanted. Read it twice, and laughed till I had to fetch her water. She’s sent you a ginger cake. It’s got a dent in it.
talk-binder_recall_untold = Mrs Abery’s none the wiser, thanks to you and the treacle. She’s sent us her latest try, and says she’s getting closer. It’s holding the yard door open.
talk-binder_recall_tide = That blue headband’s wearing well on you. I do notice you come home damper at the full moon.
talk-binder_recall_spotted = Himself has spotted your red headband. He stood behind you a good while. I’m to tell you it’s crimson, which is a sort of purple, and he’s prepared to overlook it.

# The Binder: one talk after each run.
talk-binder_day_grain = Paper has a grain, same as wood. Fold with it and it lies down. Fold across and it cockles, out of spite. Yours runs head to foot. I checked while you were out.
talk-binder_day_good_chair = We’ve one good chair. Four legs, all the same length. Nine years ago I got up to stir the paste, and when I turned round Himself was in it.
talk-binder_day_not_yet = There’s something in the old press out the back. Mr Tapp, who taught me, screwed it down the day he retired and tied a label to the bar. The label says “Not yet”.
talk-binder_day_spoon = Seen my bone folder? Six inches, off a cow, worn to the shape of my thumb. I’ve been creasing with a spoon, and everything’s coming out a bit cheerful.
talk-binder_day_cookery = A Mrs Abery’s sent in her mother’s cookery book. Back’s broken, and there’s forty years of gravy on it. I can wash the leaves or let them be. What would you do?
talk-binder_day_cookery-answer1 = Wash them.
talk-binder_day_cookery-answer2 = Leave the gravy.
talk-binder_day_cookery_wash = Warm bath, three changes of water, dry between blotters. I’ll do it with the door shut, or they’ll all come in asking what’s for dinner.
talk-binder_day_cookery_gravy = Just as well. I’ve had a closer look, and round about the puddings it’s all that’s holding the pages in.
talk-binder_day_paste = Paste is flour and water, stirred forty minutes and put through a sieve. So’s my porridge. I keep them in different pans, and most days I know which.
talk-binder_day_guess = I gave the old press its quarter turn this morning. Every Monday for thirty years, and it always finds a bit more to give. What do you reckon is in there?
talk-binder_day_guess-answer1 = His masterpiece.
talk-binder_day_guess-answer2 = His lunch.
talk-binder_day_guess_treasure = Full morocco, gilt on three edges? Could be. He did once say “There” about something, and went home early.
talk-binder_day_guess_lunch = I’ve thought of that. He was a cheese and pickle man. By now you could read through it.
talk-binder_day_leg = I’ve taken an eighth of an inch off one leg of the good chair. With the plough, so it’s a lovely edge. Now we wait.
talk-binder_day_kettle_stitch = That knot at the end of each row is a kettle stitch. There’s no kettle in it. I was six months in the trade before I stopped getting the cups out.
talk-binder_day_ginger = That cookery book falls open at ginger cake, whatever I do. I’ve resewn it twice. Once a book’s been opened at one place enough, it stops asking what you wanted.
talk-binder_day_butter = Found butter on the bench. A very thin, very even layer, right out to the corners. There’s only one tool in this shop that can do that, and I’ve been looking for it.
talk-binder_day_tape = Somebody’s mended this atlas with sticky tape. I don’t get angry. I lift it with a warm knife, an inch an hour, and think about where they might live.
talk-binder_day_thread_colour = I’m doing your headband next. It’s the little stripe at the top of the spine, and it holds up nothing much. I’ve silk in two colours.
talk-binder_day_thread_colour-answer1 = Blue, please.
talk-binder_day_thread_colour-answer2 = Red, if he isn’t looking.
talk-binder_day_thread_colour_blue = Blue it is. It’s left over from a book of tide tables, so tell me if you feel yourself going out.
talk-binder_day_thread_colour_red = He’s always looking. I’ll put it round the back, and you keep facing him.
talk-binder_day_knock = I put my ear to the old press last night, and it ticked. Wood does that when the weather turns. I said “Sorry, Mr Tapp” anyway, and went back to work.
talk-binder_day_rota = Himself has drawn up a rota for the good chair. Three colours of red, and a border. I’ve got the twenty-ninth of February.
talk-binder_day_spine_lining = Lift an old spine and you find what the last binder tore up to line it. Psalms, mostly. Today I got “and if you do not come on Thursday I shall”, and then the edge.
talk-binder_day_no_ginger = I made the ginger cake, to see what the fuss was. Followed it to the letter. It came out dense, square and dead flat, and I’ve been drying endpapers under it.
talk-binder_day_gold_leaf = Gold leaf today, so nobody breathe. You pick it up with a bit of cotton you’ve wiped on your hair. I sneezed once, and the cat was worth four pounds till spring.
talk-binder_day_folder_back = My folder’s turned up. Washed, and laid on a clean blotter, with a note in disguised handwriting. Who do you suppose?
talk-binder_day_folder_back-answer1 = What colour was the note?
talk-binder_day_folder_back-answer2 = It’s back. Let it lie.
talk-binder_day_folder_back_ink = He’d thought of that. It’s in black. Only he couldn’t bear it, and did the capital.
talk-binder_day_folder_back_peace = You’re right. And I’ll say this, I’ve never had it glide so well. I may do it once a month.
talk-binder_day_rounding = You round a spine by hitting it with a hammer. Glancing blows, hundreds, all fond. Mr Tapp taught the same way. I did one book in my first year, and he took it off me without a word.
talk-binder_day_stuck_leaf = Two leaves of the cookery book were stuck with treacle. I steamed them apart, and there’s the rest of the ginger cake. “Ignore the above. Buy one from Dunn’s and dent it.”
talk-binder_day_asleep = Came in early to get the chair, and the Reader was asleep in it with her coat on. Himself was there already, standing up. We did the whole morning’s work in our socks.
talk-binder_day_abery = Mrs Abery’s coming for the cookery book. She says she’s tried for twenty years and never got that cake like her mother’s. Do I leave those two leaves open?
talk-binder_day_abery-answer1 = She ought to know.
talk-binder_day_abery-answer2 = Stick them down again.
talk-binder_day_abery_tell = I’ll lay the ribbon in at that page, and be very busy with something in the back.
talk-binder_day_abery_treacle = With treacle, then. You always repair in the original materials.
talk-binder_day_label = The string’s rotted on the old press, and the label’s come off in my hand. Thirty years, and I never turned it over. The back says “Go on, then”.
talk-binder_day_oil = I haven’t opened the press. I’ve oiled the screw. Then the drawers wanted lining, and I’ve been meaning for some time to count the needles. Two hundred and six.
talk-binder_day_opened = I’ve had the press open. It was my first book, the one he took off me. I’d pasted the boards against the grain, and it had curled like a crisp. It’s flat now.
talk-binder_day_ticket = Mr Tapp put his ticket inside the back of my first book. He only ever ticketed what he’d stand behind. It’s upside down, to match the pages. Pass me that rag. It’s the glue fumes.
talk-binder_day_second_chair = I’ve built a second chair, out of millboard. Exact copy, short leg and all. I can’t tell them apart myself. That should be the end of it.
talk-binder_day_mondays = Mondays feel wrong with nothing to tighten. I went out the back this morning and gave a quarter turn to some air. Got anything that wants flattening?
talk-binder_day_mondays-answer1 = Have a corner of me.
talk-binder_day_mondays-answer2 = The Rubricator.
talk-binder_day_mondays_offcut = I’ve a boxful already, thanks. Every bit that’s ever come off you. I was wondering what I was keeping them for.
talk-binder_day_mondays_opinion = I’ve measured. He’d go in, but the opinions would stick out all round and I’d have to trim.
talk-binder_day_new_label = I’ve sewn your offcuts into a little book and put it in the old press. Thirty years should do it. I’ve written the label, both sides. Don’t you turn it over.

# The Binder: idle lines.
talk-binder_idle_finger = Put your finger on this knot. Thanks. You’ll get it back.
talk-binder_idle_pins = Mm. Mouthful of pins. Mm-mm.
talk-binder_idle_drying = I’m watching paste dry. Hush, this is the good bit.

# The Rubricator: news of the last run.
talk-rubricator_news_ink = Dead in the first chapter. A word on ink. Bolt spends it, waiting returns one shot and no more, and Blade refills it by hitting things. One dips the pen, in short, in the opposition.
talk-rubricator_news_catalogue = The Catalogue points to a card. One breaks that card, and leaves the others be. It is an examination in which the examiner indicates the answer, and I have to record that you failed it.
talk-rubricator_news_press = So you have been published. My condolences. Stand by the Press’s loose type, and step away as it stamps: it jams on its own words. I have waited centuries to see that.
talk-rubricator_news_redactor = Each of the Redactor’s bars takes a mark from every line, until you break it. By the end you were attacking in monosyllables. Bars first. I have had longer telegrams.
talk-rubricator_news_margin = You perished in the Margin, where the floor is rubbed out and written in again. Look at what you are about to stand on. I would say the same of any argument found there.
talk-rubricator_news_quill = Killed by a Quill. It shoots in a straight line, so step out of it, or behind a pillar, and then close in. I keep a dozen in a jar, and have never once been overpowered.
talk-rubricator_news_ditto = A Ditto strikes where you stand, three times. Keep moving, and answer after the third. To be hit by the first is an accident. By the second, see above.
talk-rubricator_news_question = You have been going about with a question mark, so that your blows ask the way. And they arrive. I find that harder to forgive.
talk-rubricator_news_daggers = Daggers. In my trade a dagger refers one to a note at the foot of the page. I see that you sent a good many people there.
talk-rubricator_news_notary = The Notary went down in your place, and declined to get out of the way of anything. I had thought that I was the only one who worked like that.
talk-rubricator_news_flood = You went under in the Flood. The small ones strike the tile that you are on, so wade through and never stop. I get across a publisher’s party in the same way.
talk-rubricator_news_victory = Another victory. I had already lettered “Here lies”, in a size that cannot be used for anything else. Would you consider having a nap beside it?
talk-rubricator_news_given_up = You left off in the middle. The term is aposiopesis, and it is a recognised figure, so I cannot take marks away. But if you ever do it again, I shall

# The Rubricator: earlier replies, recalled.
talk-rubricator_recall_said_light = You said Light, you will recall, and it was Eight. I am giving you four out of five, for the letters that you got right. I had already drawn the rabbit. He is now one of the guests.
talk-rubricator_recall_said_night = You said Night, and it was Eight. Still, I asked you who waits for night, and I said people with guests. I should like it noted that one of us was very nearly right.
talk-rubricator_recall_crate = I sent Pym the corrections, as you urged. He has replied by return. He is having them framed, and asks whether I was unwell on page thirty-one, where there are none.
talk-rubricator_recall_doctor = I wrote “Thank you” to Pym, as you urged, and nothing else. He has sent a doctor.
talk-rubricator_recall_grief = I sent Pym the missing word, on your advice. He knew. He could see where the dry nib had scratched it. He says that he has always liked to think that I ran out on purpose.
talk-rubricator_recall_dots = I let Pym’s “Good” stand, as you advised, and he has begun a thirteenth. It is to be a trilogy. I want you to know that I now regard them as partly yours.

# The Rubricator: one talk after each run.
talk-rubricator_day_gaps = The scribe goes first, and leaves a gap wherever something important is to happen. Then I am sent for. I have made a career of what other people lack, and I have never had a slow week.
talk-rubricator_day_capital = I have a private commission: one leaf, wanting one capital. The line runs “ight came at last”. The scribe has left me a tiny guide letter, and at some time a fly has sat on it.
talk-rubricator_day_vacant = You may hear it said that I took the Binder’s chair. I found a chair. It was warm, which I took for a welcome.
talk-rubricator_day_demon = There is a demon, Titivillus, who goes about with a sack, putting errors into the work of careful men. I mention it because you may see “Chapter Fuor”.
talk-rubricator_day_which = “Light came at last”, or “Night came at last”? The next leaf is missing. I have ground the vermilion three times, and three times it has dried. You may have an opinion, briefly.
talk-rubricator_day_which-answer1 = Light.
talk-rubricator_day_which-answer2 = Night.
talk-rubricator_day_which_light = An optimist. And an L, which is two sticks and a great deal of empty room that I should be expected to fill with a rabbit.
talk-rubricator_day_which_night = A fine, gloomy N, with a diagonal that one could slide down. But “at last”? Who waits for night? Owls, and people with guests.
talk-rubricator_day_glair = Vermilion is bound with glair: white of egg, beaten, and left until it is ashamed. For bubbles, the authorities advise a little earwax. I am told that my work is very personal.
talk-rubricator_day_parcel = A parcel has come from Pym, the pupil whom I once encouraged by accident. It is his twelfth novel. Six hundred pages. I have put it where I can see that I am not reading it.
talk-rubricator_day_trap = I have set a trap for Titivillus: one flawless paragraph, left out overnight, with flour around it. By morning there were no footprints, and “necessary” had two Cs. He is very good.
talk-rubricator_day_italic = The good chair has developed a list to the right. I have said nothing. Everything that I write now comes out in italic, and I have had two compliments.
talk-rubricator_day_toast = I have come by an excellent butter knife. Bone, with a hollow just where the thumb goes. It was simply lying on a bench. People do not know what they have.
talk-rubricator_day_marking = I have opened Pym’s novel, to air it. By page forty I had used a pot and a half. Shall I send him the corrections?
talk-rubricator_day_marking-answer1 = Send every one.
talk-rubricator_day_marking-answer2 = Just say thank you.
talk-rubricator_day_marking_send = Quite right. It will have to go as freight. I shall mark the crate “Fragile”, so that he knows how to feel.
talk-rubricator_day_marking_thank = Two words, with nothing after them? Not even a “however”? I shall need to do some drafts.
talk-rubricator_day_pilcrow = The pilcrow used to begin every paragraph. Then printers left the space for us and did not wait, and people grew fond of the gap. They call it an indent. It is where I would have been.
talk-rubricator_day_border = Since I cannot begin the capital, I have begun its border. Ivy. It has gone down the margin, across the desk and some way up the lamp. The hole in the middle looks better every day.
talk-rubricator_day_quill = A right-handed man takes his quills from the left wing, so that they curve away from his nose. I have had mine from one goose for years. She flies in circles, and we do not speak.
talk-rubricator_day_vigil = I sat up all night for Titivillus, with a jar. Nobody came. There was only myself, writing, and by dawn there were five errors. What do you conclude?
talk-rubricator_day_vigil-answer1 = He must be invisible.
talk-rubricator_day_vigil-answer2 = Could it have been you?
talk-rubricator_day_vigil_invisible = Precisely. It is a pleasure to talk to a trained mind. I have put the lid on the jar, in case.
talk-rubricator_day_vigil_yourself = What an ugly little hypothesis. It accounts for all the facts, which is how one knows that it was got up for the purpose.
talk-rubricator_day_leap_year = The Binder complains of my rota for the chair. I have given her the twenty-ninth of February in its entirety. I myself get no day that is anything like so rare.
talk-rubricator_day_villain = There is a schoolmaster in Pym’s novel: vain, stooping, red to the elbows, and never wrong. Wholly unconvincing. One wonders where these people get their ideas.
talk-rubricator_day_folder = A hypothetical case. A man learns that his butter knife is a colleague’s dearest tool. He has also used it for marmalade. How soon could he be abroad?
talk-rubricator_day_compromise = I have tried a capital that could be taken for either L or N. I showed it to the Reader, who said that it was a lovely deckchair.
talk-rubricator_day_calendar = In a calendar the feasts are written in red, and it is I who decide which. I have a little left on the brush. Is there a day that you would like?
talk-rubricator_day_calendar-answer1 = Today.
talk-rubricator_day_calendar-answer2 = Tomorrow.
talk-rubricator_day_calendar_today = There. It is now the Feast of Nothing in Particular. One keeps it by standing about near my desk, so you have been most devout.
talk-rubricator_day_calendar_tomorrow = Prudent. It will always be coming, and nobody will have to wash up.
talk-rubricator_day_lamp = I have not been “up all night with Pym’s novel”. I was checking it for errors, and towards the end there were none for two hundred pages, so that I had to go faster.
talk-rubricator_day_spectacles = The Binder has left a pair of spectacles on my desk, without comment. I put them on to show that they made no difference. Titivillus has not been seen since.
talk-rubricator_day_standing = I stood all morning, the chair being slept in. My gown may have fallen over the Reader. It is a heavy gown, and it often falls, and tucks itself in.
talk-rubricator_day_dedication = I always read the dedication last. Pym’s says, “To the one who once wrote ‘Good’.” I wrote “Good grief”. The pen ran dry. Ought he to be told?
talk-rubricator_day_dedication-answer1 = He can take it now.
talk-rubricator_day_dedication-answer2 = Let it stand.
talk-rubricator_day_dedication_truth = After twelve novels, I suppose so. I shall send the missing word by itself, on a card, with an apology for the delay.
talk-rubricator_day_dedication_stet = Stet, then. One puts a row of dots under the error, and it becomes what one meant. I have never done it to myself. It tickles.
talk-rubricator_day_next_leaf = The owner of my unfinished capital has found the next leaf, in a drawer. It is in this envelope. I have lived so long between Light and Night that I shall be sorry to lose either.
talk-rubricator_day_eight = I have read the next leaf. It goes on, “and we had only laid for six.” Eight. Eight came at last. It is a letter about a dinner party.
talk-rubricator_day_saucer = It is very quiet without Titivillus. Nineteen pages, and nothing to scrape. Last night I left out a “recieve” for him, by the saucer. One does not like to think of him going short.
talk-rubricator_day_finished = The E is finished. It took eleven minutes. It is the finest thing that I have ever done, and it will be seen by one woman, who wants to know whether I can also do place cards.
talk-rubricator_day_two_chairs = There are now two chairs, said to be identical. I have sat in each for an hour, and there is no question. The good one is whichever she is in.
talk-rubricator_day_green = I have bought a very small pot of green. It is for ivy. If some has got on to your docket, in the shape of a tick, that is the sort of thing that ivy does.

# The Rubricator: idle lines.
talk-rubricator_idle_light = You are standing in my light. It improves you.
talk-rubricator_idle_wet = Do not lean on that. It is wet, and it is right.
talk-rubricator_idle_nothing = I have nothing to add. Kindly note how well I put it.

# The Reader: news of the last run.
talk-reader_news_dash = That was a short chapter. Do you know about Dash? Nothing can hurt you while you’re in it, and it goes right through monsters and over gaps. It’s how I get past descriptions of scenery.
talk-reader_news_furnace = The page was warm when I turned it. It’s those little coals, walking in to feed the Furnace. Break them on the way and it starves. I know, they look so pleased to be going.
talk-reader_news_palimpsest = The Palimpsest strikes wherever you’ve already been, so keep to new floor. I’m like that with the greengrocer’s, ever since I said “You too” about a cabbage.
talk-reader_news_former_self = I didn’t know who to cheer for. Read the marks over the Last Draft’s head, and hit it when it gets to the end of its line. It’s the only way I ever got a word in with my sister.
talk-reader_news_foundry = You stopped in the Foundry, and I scorched my thumb. The traps there hurt monsters more than they hurt you, so you could lead them under the stampers. You needn’t watch. I don’t.
talk-reader_news_bookend = I’ve a pair of Bookends at home, and I’ve moved them off the shelf over the bed. Step to one side when it charges, then hit it while it’s pulling itself together.
talk-reader_news_bookworm = A Bookworm got you. They come up under anyone who stands still, so wait, step aside, and hit it. People have called me one all my life, and I’d no idea that was what they meant.
talk-reader_news_whip = You had the whip out while I was reading on the bus. The lady next to me saw a few lines, and moved, and then a bit later she moved back.
talk-reader_news_stop = You were carrying a full stop, and everybody you hit just stood there. I kept taking a breath each time. I had to put my head between my knees.
talk-reader_news_numerator = The Numerator did that whole run on one long line. I had an aunt like that. You could go and make the tea and come back, and it was still about her hip.
talk-reader_news_flood = You got through the Flood! I read it with my feet up on the seat, to keep them dry. The man opposite started to say something, and then he read a bit and put his up too.
talk-reader_news_victory = You won, and I said “Ha!” out loud in the chemist’s. I had to pretend that it was about the price of plasters.
talk-reader_news_given_up = You put that one down halfway. I give a book fifty pages, and then I’m allowed. I still cross the road when I see one of them in a shop window.

# The Reader: earlier replies, recalled.
talk-reader_recall_numbered = I tried remembering the page, like you do. It works! Only I asked the driver for a two hundred and twelve, and I’ve been reading page 41 all week.
talk-reader_recall_roofed = I left a book face down, like you do. At home, for one minute. Next morning the Binder looked at my hands and said, “Was it quick?”
talk-reader_recall_right = You said the vicar, all that time ago, and I told the bus that a friend of mine had guessed. They asked what you do. I said that you were in publishing.
talk-reader_recall_wrong = You said the niece, and she was only being nice. Some people are. She gets the house and a dog, and I think you might send her a card.
talk-reader_recall_answered = I told Mr Pell how I was, as you said. It took nine pages. He’s written back that he has read it twice and is keeping it rather longer than the fortnight.
talk-reader_recall_duck = I asked Mr Pell about the baby, as you said. She’s four, and she’s had the same book about a duck since March. He’s had to write to her.

# The Reader: one talk after each run.
talk-reader_day_bus = I come on the 41. It’s eleven pages from my house to here, or fourteen if the bridge is up.
talk-reader_day_shoebox = I’ve a shoebox of old letters from the library. I never opened them, because I could guess. I’ve decided to read them in order, like a serial. The first just says “Dear Borrower”, and fourpence.
talk-reader_day_shoulder = A man on the 41 is reading a murder, and I’ve been reading it too, from the seat behind. He turns over before I’ve finished. I’ve never seen the bottom of a right-hand page.
talk-reader_day_step = They both keep telling me about the good chair, separately, in low voices. I sit on the step. I’ve said “How awful” to each of them, and now I’m on both sides.
talk-reader_day_marker = I’ve lost my bookmark again. I’ve used tickets, a leaf, and once a smaller book. What do you do, when you have to stop?
talk-reader_day_marker-answer1 = I remember the page number.
talk-reader_day_marker-answer2 = I leave it open, face down.
talk-reader_day_marker_number = Just in your head? With everything else in there? I’ll try it. Two hundred and twelve. Two hundred and twelve. Please don’t say any numbers.
talk-reader_day_marker_face_down = Keep your voice down, she’s only over there. Like a little roof? I’ll try it at home, with the curtains drawn.
talk-reader_day_misled = I know a lot of words that I’ve only ever read. I thought there was a verb “to misle” until I was thirty. I still think it’s better. You can feel yourself being misled.
talk-reader_day_pell = I’m up to the sixth library letter. They’ve gone red, and they’re signed now, by an A. Pell, Overdues. He says “Final Notice”. There are ever so many after it. I do like a false ending.
talk-reader_day_pencil = My pencil’s down to two inches. I began it on this book. It’s odd to think that the other five are all still here, spread very thin, saying “yes!” and “oh no”.
talk-reader_day_suspect = There are two suspects left in the murder on the bus. The vicar has wet shoes, and the niece is being nice to everybody. Who do you think?
talk-reader_day_suspect-answer1 = The vicar.
talk-reader_day_suspect-answer2 = The niece.
talk-reader_day_suspect_vicar = It hadn’t rained, you see. Unless it rained at the bottom of a right-hand page. I’ll put you down for the vicar.
talk-reader_day_suspect_niece = Oh, I hope not. She does the flowers, and apologises, and nobody notices her come in. I’d been picturing her in my coat.
talk-reader_day_wedge = The good chair was rocking, so I folded a bus ticket under the short leg. Now they’re both cross with me, and neither will say why.
talk-reader_day_ladder = Letter fourteen. Mr Pell says that my fine would now buy the library a stepladder. He goes on about the stepladder for some time. I think he’d seen one he liked.
talk-reader_day_smell = Old books smell of vanilla. It’s the paper slowly going, the Binder says. You’re a bit like a custard cream yourself, after a long run. I mean it nicely.
talk-reader_day_cough = I coughed on the bus, just as the man was turning over, and he stopped. He held the page half up until I’d got to the bottom. Neither of us looked at the other. I went quite hot.
talk-reader_day_voices = When I read, everyone gets a voice. The Binder’s is just her own, and the Rubricator’s is a goose we used to know. I’ve never settled yours. What would you like?
talk-reader_day_voices-answer1 = Deep, and rather weary.
talk-reader_day_voices-answer2 = Yours will do.
talk-reader_day_voices_deep = Like a wardrobe that’s been to sea. All right. I may need a lozenge for the long fights.
talk-reader_day_voices_own = Mine? Oh. It’s never been in a fight. You may find that you say sorry when you hit things.
talk-reader_day_uncut = I bought a book once with the pages still uncut. Ninety years old, and inscribed “To Edith, who will understand”. Edith had got as far as page eight.
talk-reader_day_maximum = Letter twenty. The fine has reached the maximum and can’t go up any more, so Mr Pell has no reason to write. He says so for two sides. His sister’s had the baby.
talk-reader_day_empty_seat = The man wasn’t on the bus. We had nineteen pages to go, and everyone had just been asked into the library. I had to read the back of a woman’s coat. It was dry clean only.
talk-reader_day_stub = The pencil’s so short now that I have to hold it like a pinch of salt. I’m saving it for things that really matter. Yesterday I let a lovely bit about a horse go by.
talk-reader_day_temptation = The man’s still not on the bus, and there’s a copy of our murder in the station bookshop. I could just look at the end. I’ve been in twice and bought mints.
talk-reader_day_temptation-answer1 = Go on. Look.
talk-reader_day_temptation-answer2 = Wait for him.
talk-reader_day_temptation_look = I did pick it up. But it was too near my face, and there wasn’t an ear in the way. It didn’t feel like the same book.
talk-reader_day_temptation_wait = Yes. They’ve all been standing in that library for a week, and one of them’s a murderer. It’ll do them good.
talk-reader_day_deckchair = The Rubricator showed me a drawing, and I said what a lovely deckchair, and he went and stood in the cupboard. I’ve been trying to think what else it could have been.
talk-reader_day_blank_form = Letter thirty-three is the printed form again. Mr Pell has been spoken to about stamps. But under “Other charges” he’s put, very small, “The baby has a tooth.”
talk-reader_day_reread = I tried a book that I loved at twelve, and somebody’s been at it. The parents are quite reasonable now, and the island’s about the size of a car park.
talk-reader_day_gown = I dropped off in the good chair, and woke under a red gown, with everyone in their socks. I didn’t like to say, but it’s a dreadful chair. There’s a spring.
talk-reader_day_man_back = He’s back on the bus! It was his chest. He sat down in front of me, took out the murder, and the ticket was just where we’d left it. Three weeks in bed, and he hadn’t read a line.
talk-reader_day_last_letter = I’ve got to the bottom of the shoebox. There’s no sum on the last one. It says, “Dear Borrower, never mind the book. Are you all right?” It’s two years old. What do I put?
talk-reader_day_last_letter-answer1 = Tell him how you are.
talk-reader_day_last_letter-answer2 = Ask after the baby.
talk-reader_day_last_letter_true = That might run to a second sheet. Well, he did give me the whole of the stepladder.
talk-reader_day_last_letter_baby = Oh, yes. It’ll have all its teeth by now. It might even have a ticket.
talk-reader_day_terminus = We finished the murder. We both went past our stops, and sat in the depot with the lights off while the driver held a torch. It was the vicar. The driver had thought so too.
talk-reader_day_holder = The Binder’s rolled me a holder for my pencil stub, out of marbled paper. She said it was only waste. It has a spine, and five raised bands, and my name in gold.
talk-reader_day_paid = I’ve paid the old fine, by post. Mr Pell sent a receipt and a photograph. He’s standing on the third step with one hand on Biography, and he looks so happy.
talk-reader_day_my_turn = The man on the bus had no book today. He got on, and looked at me, and went and sat in the seat behind. So I took mine out. He’s slower than I am. I wait for the cough.
talk-reader_day_room = Now there are two good chairs, they’ve both taken to sitting on my step, to keep an eye on them. It’s a squash. I’ve put my bag on the end, though, so that’s yours.

# The Reader: idle lines.
talk-reader_idle_paragraph = Just let me get to the end of this paragraph. Oh, there’s another.
talk-reader_idle_foot = My foot’s gone to sleep. It didn’t care for this chapter.
talk-reader_idle_lips = Was I moving my lips? It was a good bit.
