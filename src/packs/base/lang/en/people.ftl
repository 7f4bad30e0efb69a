# People, and what they say.

## Hosts of events, and their things

person-offset_twins = The Offset Twins
talk-offset_twins_hello = Good day. I am the original. — Day good. Original the am I. — Ignore him. He gets it all from me.
talk-offset_twins_hello-answer1 = What do the two of you want?
talk-offset_twins_hello-answer2 = Which of you came first?
talk-offset_twins_first = I did. I remember it clearly. It went dark, something wet pressed against my face, and there he was. — Word for word, that is what happened to me.
talk-offset_twins_typo = Since you asked, we have been comparing ourselves, and have found a spelling mistake. We now agree that the other one is the original.
talk-offset_twins_after = Mind how you go. — Go you how mind. — He thinks that it makes him sound wise.

person-blotting_paper = Blotting Paper
talk-blotting_paper_look = It has taken in a little of everything ever written here, and has it all backwards. It is thinking of going into criticism.

person-rubricator = The Rubricator
talk-rubricator_hello = You are late. I had not sent for you, but had I done so, it would have been some time ago.
talk-rubricator_hello-answer1 = Let us get it over with.
talk-rubricator_hello-answer2 = Why is it always red?
talk-rubricator_hello-answer3 = Shall I leave my Burn outside?
talk-rubricator_red = Black merely says things. Red says that they matter. I tried green once, in my youth, and a pupil felt encouraged.
talk-rubricator_flame = Outside is also paper. It is all paper. I am sorry to be the one to tell you, and I shall be marking you from over here.
talk-rubricator_green = You will not mention the green. He went on to write eleven novels, and I feel responsible.
talk-rubricator_after = That will be all. My door is always open. I have written to the Binder about it twice.

person-red_ink = Red Ink
talk-red_ink_look = The pots are labelled Error, Grave Error and See Me. A fourth, labelled Good, still has the wax on.

person-translator = The Translator
talk-translator_hello = Good evening, and may your ladder be fat! That is how they greet one another there. I am almost sure.
talk-translator_hello-answer1 = And yours. What is the job?
talk-translator_hello-answer2 = Have you ever been there?
talk-translator_there = Once. I asked the way to the station, and they all took off their hats and wept. I have had a card from the mayor every year since.
talk-translator_there-answer1 = To business, then.
talk-translator_there-answer2 = What does the card say?
talk-translator_card = Either that I am always welcome or that I am still married. It turns on one accent.
talk-translator_accent = I have had another look at that accent, and it came off on my thumb. It was a crumb. I shall have to write to my husband.
talk-translator_after = Go well, and may nothing eat your aunt. It loses something in English.

person-dictionary = A Dictionary
talk-dictionary_look = Volume one, A to Goat. There is no sign of a volume two, which explains a good deal about her style.

person-rag_man = The Rag Man
talk-rag_man_hello = Any old drafts! Any prologues, dream sequences, descriptions of weather! Afternoon. You’ve a nice bit of weight on you.
talk-rag_man_hello-answer1 = What are you paying?
talk-rag_man_hello-answer2 = Do you ever read any of it?
talk-rag_man_read = Did once. Half a letter, off a house clearance. She was just going to tell him something. Thirty years I’ve been turning over sacks for the other half.
talk-rag_man_letter = Blue paper, if you should see it. Starts in the middle of a word. I’d go to tuppence.
talk-rag_man_after = Epic or laundry list, it all comes out the same grey. The laundry list takes less boiling.

person-rag_cart = The Rag Cart
talk-rag_cart_look = Forty first chapters, tied in bundles. In thirty-one of them, somebody is waking up.

person-binder = The Binder
talk-binder_hello = Don’t step on that, it’s chapter six. Stand there, where I can see your seams. Who did that one? Oh. Me.
talk-binder_hello-answer1 = What needs doing?
talk-binder_hello-answer2 = How bad is the book?
talk-binder_hello-answer3 = I think that I am coming undone.
talk-binder_book = Spine’s gone, boards are off, and something’s living in the index. It’s been read to bits. I’d sooner that than the ones that come in perfect.
talk-binder_hurt = You are. Keep a thumb on it and don’t laugh. If it goes, I’ll have you back on the bench by morning, so there’s no call to be brave.
talk-binder_free = You’ve had that salesman at you. I can smell the brochure. If he says it again, tell him I’m fourpence an hour.
talk-binder_after = Off you go. If you find a loose thread, give it a knock and the page opens along the seam. I shouldn’t tell you that. It’s me that sews it up.

person-sewing_frame = A Sewing Frame
talk-sewing_frame_look = Five cords, drawn tight. The stitches are small and even, and will be covered up for good as soon as they are finished.

person-printers_devil = The Printer’s Devil
talk-printers_devil_hello = Tremble, mortal. Go on, just a bit. I have to get a form signed.
talk-printers_devil_hello-answer1 = What is the game?
talk-printers_devil_hello-answer2 = Done much evil yet?
talk-printers_devil_work = I took the “not” out of a commandment. And I put a wrong number in a cookery book, and somewhere there’s a cake with forty eggs in.
talk-printers_devil_gravy = You’ve met that cook? The gravy stain was me. Best thing I ever did, and they only gave me a B.
talk-printers_devil_after = One go each. When I’m qualified I’ll come back for your soul, so don’t let anybody else have it.

person-dice_cup = A Dice Cup
talk-dice_cup_look = It holds a p, a b, a d and a q. On a closer look, it holds one piece of type.

person-lodging_worm = A Bookworm
talk-lodging_worm_hello = Forgive me. Are you solid all the way through, or is that a spare room?
talk-lodging_worm_hello-answer1 = State your business.
talk-lodging_worm_hello-answer2 = How was the philosophy?
talk-lodging_worm_taste = Dry. Volume four proved that I do not exist, and I was off my food for a day. Then I ate the proof, and felt more like myself.
talk-lodging_worm_desk = You smell of date stamp. If the lady at the desk should ask, you have not seen me, and volume nine was like that already.
talk-lodging_worm_after = I have come to one conclusion in all my reading. It was at the end of volume nine, and tasted of glue.

person-philosophy = Nine Volumes
talk-philosophy_look = One small hole runs from the first page to the last. It is the only line of argument that gets there.

person-verger = The Verger
talk-verger_hello = Softly, please. The Doctor has only paused. It has been nineteen years, but he did say “and secondly”.
talk-verger_hello-answer1 = May I see the lectern?
talk-verger_hello-answer2 = What was firstly?
talk-verger_first = Nobody knows. It took from Easter to the plum harvest, and those who were there at the start were not the ones who were there at the end.
talk-verger_notes = I did find his notes, afterwards. They say “Weak point. Speak up.” It is the same on every page.
talk-verger_after = I shall go on changing his glass of water. One likes to have something to do with the mornings.

person-oak_lectern = An Oak Lectern
talk-oak_lectern_look = The side that faced the speaker is polished with use. On the other, low down, somebody has carved a very detailed ship.

person-traveller = The Traveller
talk-traveller_hello = Is the head of the sentence at home? It’s you? I’d have said the younger sister. Now, I’m not here to sell you anything.
talk-traveller_hello-answer1 = What are you selling?
talk-traveller_hello-answer2 = How many parts are there?
talk-traveller_parts = Nobody has ever needed to know. Part one is the comma, and it builds from there. We’ve been promising the full stop since my father had the round.
talk-traveller_foot = Between ourselves, I’ve never seen the full stop either. Some nights I think about it. Just getting to a door, and not knocking.
talk-traveller_after = A pleasure. You wouldn’t have a friend who might be interested? An enemy, then?

person-sample_case = A Sample Case
talk-sample_case_look = The corners are worn through from being shut in doors. The marks in the lid are twice the size of any that are delivered.

person-librarian = The Librarian
talk-librarian_hello = This is a library. If you must fight for your life, there is a room for that on the second floor.
talk-librarian_hello-answer1 = I am here about myself.
talk-librarian_hello-answer2 = Is anything very overdue?
talk-librarian_overdue = This one. The one that we are standing in. It went out for a fortnight, some years ago, and I went with it.
talk-librarian_overdue-answer1 = About my own case, then.
talk-librarian_overdue-answer2 = Have you sent a reminder?
talk-librarian_reminder = I wrote one. Then I saw which page it keeps falling open at. It can wait.
talk-librarian_soft = What I said about the reminder is not library policy. Kindly forget it by the date shown.
talk-librarian_after = Do not get yourself wet, do not fold yourself over, and do not let anybody write in you.

person-ledger = The Ledger
talk-ledger_look = You are entered between Asterisk and Atlas. Under Condition, somebody has written “foxed, keen”.

person-castaway = The Castaway
talk-castaway_hello = Ahoy. Is this land? I was washed overboard at the foot of the last page, and I’ve been dripping through ever since. My boots came Thursday.
talk-castaway_hello-answer1 = What is all this water?
talk-castaway_hello-answer2 = Will they come back for you?
talk-castaway_ship = For me? I’m “a cry was heard”. That’s my whole part. I’d been practising it since Portsmouth, and there was thunder over it.
talk-castaway_ship-answer1 = Tell me about the water.
talk-castaway_ship-answer2 = I would like to hear it.
talk-castaway_cry = Really? Well. Ahem. Aaah. It wants the spray, of course. But thank you.
talk-castaway_heard = A cry was heard. It’s true now, you see. I feel that I could settle down.
talk-castaway_after = A sailor’s tip. Lightning runs right through water, so if you’ve an & about you, let them wade in first.

person-bucket = A Bucket
talk-bucket_look = High water is at ten past four. A very small gull is following something round the rim.

person-place_keeper = The Place Keeper
talk-place_keeper_hello = I’m afraid this place is taken. The gentleman has only gone to see who is at the door.
talk-place_keeper_hello-answer1 = Whose are the spectacles?
talk-place_keeper_hello-answer2 = Who was at the door?
talk-place_keeper_who = I heard a young woman’s voice, and he said “Good heavens, you”, and then there was some laughing. It was not a very good chapter. I don’t blame him.
talk-place_keeper_hope = Sixty years. If it had gone badly, he would have been back for the book. I tell myself that.
talk-place_keeper_after = Line fourteen, just after “meanwhile”. In case you should run into him.

person-spectacles = Spectacles
talk-spectacles_look = One arm has been mended with cotton. The word under the left lens has been enormous for sixty years, and it is “the”.

person-widow = The Widow
talk-widow_hello = …and wiped their feet before they came in, if they had been properly brought up…
talk-widow_hello-answer1 = Is there something that I can do?
talk-widow_hello-answer2 = How did you two meet?
talk-widow_meet = It was a dark and stormy night, and nobody in the whole of the city had the least idea that…
talk-widow_meet-answer1 = That what?
talk-widow_met = …there was enough for two, if one went carefully with the butter…
talk-widow_butter = …which was not how either story was meant to go, and she would not have changed a word…
talk-widow_after = …and stood at the gate, waving, until it was really too cold…

person-orphan = The Orphan
talk-orphan_stranger = One morning there came to the house a round stranger with a sword, who was about to…
talk-orphan_stranger-answer1 = Live happily ever after.
talk-orphan_stranger-answer2 = I do not know yet.
talk-orphan_lives = Never in all his life had the boy heard of such a thing, and he ran at once to tell…
talk-orphan_after = Little did he know, as he sat down to his tea, that…

person-good_chair = The Good Chair
talk-good_chair_look = It is kept for the middle of the paragraph, should that ever turn up. It is dusted daily.

person-sergeant = The Sergeant
talk-sergeant_hello = Halt! Are you the reinforcements? Stand up straight. Is that as straight as you go? We attack at dawn!
talk-sergeant_hello-answer1 = Just inspecting the field, Sergeant.
talk-sergeant_hello-answer2 = When is dawn?
talk-sergeant_dawn = Next paragraph! Has been for some time. The lads have gone very quiet, but that’s nerves. I do their blades for them, so they’ll be ready.
talk-sergeant_knows = I can count, you know. Four thousand men, and not one casualty. Best day’s work I ever saw. Don’t let on that I know. Dismissed!
talk-sergeant_after = Use the ground! Hit a bookcase and it falls away from you. So where do we want the enemy? Behind the bookcase! Give me strength.

person-grindstone = A Grindstone
talk-grindstone_look = It was a millstone when he started. Next to it is a neat stack of swords, some of them now needles.

person-cook = The Cook
talk-cook_hello = Wash your hands, dear, and stand in a warm place until doubled in size. You look as if nobody has basted you in weeks.
talk-cook_hello-answer1 = What is cooking?
talk-cook_hello-answer2 = Do you miss your own book?
talk-cook_home = I was between Tripe and Trifle, and nothing ever happened. Here a man ran through on fire. I gave him twenty minutes a side.
talk-cook_eggs = Forty eggs? That was him? Tell him from me that it rose beautifully, and we fed the whole index.
talk-cook_after = Rest for five minutes before serving. And if you see a cask of oil, dear, knock it open first and light it second.

person-stockpot = A Stockpot
talk-stockpot_look = It has been simmering since the book was bound. A minor character comes to the top, nods, and goes down again.

person-collector = The Collector
talk-collector_hello = Hello. I am pleased that you are here. It is raining heavily outside. You will notice that I did not say with what.
talk-collector_hello-answer1 = I will be plain too. What is on offer?
talk-collector_hello-answer2 = Did all this cost an arm and a leg?
talk-collector_price = Oh, do be careful. That was a fine one, and you have got breath all over it. It cost a large amount of money. The arm and the leg are in drawer six.
talk-collector_slip = Since you spoke so freely, I have been tempted to try one. Here it is. I am over the… No. I am quite pleased. That was close.
talk-collector_after = Goodbye. I hope that you do well. I do not want you to break a leg, and I have one already.

person-idiom_case = A Case of Idioms
talk-idiom_case_look = A red herring, a cold shoulder and both ends of a candle. One pin stands empty, over the label Wild Goose.

person-clerk = The Clerk
talk-clerk_hello = Name? Don’t tell me, it’s confidential. Purpose of visit? I must warn you not to answer that.
talk-clerk_hello-answer1 = How do I get through?
talk-clerk_hello-answer2 = What is the Redactor like?
talk-clerk_hello-answer3 = I believe that we trained together.
talk-clerk_boss = I have never been cleared to meet it. The orders come down at seven every evening, still wet. Some of them have been cried on. We put that down to damp.
talk-clerk_notary = I can neither confirm nor deny that you still have my ruler.
talk-clerk_retract = I said nothing about seven o’clock. Here is a transcript. You will see that it is a rectangle.
talk-clerk_after = This conversation has not taken place. I thought that it went rather well.

person-black_bar = A Black Bar
talk-black_bar_look = There is a word under it, breathing quietly. Judging by the length, it is only “and”.

person-blank = The Blank
talk-blank_hello = Oh. Sorry. I wasn’t going to say anything. Now I have. Now I have again.
talk-blank_hello-answer1 = I will not stay long.
talk-blank_hello-answer2 = What would you have liked to say?
talk-blank_hello-answer3 = Say nothing.
talk-blank_wish = I did once think of something about a heron. But then it could only ever have been the heron. This way it might still be anything.
talk-blank_silence = … Thank you. That was very well put.
talk-blank_heron = It was standing in some water. That’s as far as I got. Please don’t spread it about.
talk-blank_after = People say that I’m the best page in the book. I try not to think what they mean.

person-blank_notice = A Notice
talk-blank_notice_look = It reads “This page is intentionally left blank”. Under that, much smaller, it reads “apart from this”. It goes on like that to the floor.

person-sorter = The Sorter
talk-sorter_hello = Broken, broken, bent, broken. Hello. Turn round? No, you’re meant to be that shape. Pity. I’m paid by the pound.
talk-sorter_hello-answer1 = What is in the box?
talk-sorter_hello-answer2 = Do you ever put your own hand in?
talk-sorter_fingers = Every day for eight years. I used to be able to count them on my fingers.
talk-sorter_worn = It’s mostly e that I get. Worn flat, poor things. It’s never the clever letters that do the work.
talk-sorter_after = It all gets melted, and comes back as something else. I knew that ampersand when it was a rude word.

person-hellbox = The Hellbox
talk-hellbox_look = You drop a crumb of lead in, and listen. After some time, a long way down, somebody says “ow”.

person-publisher = The Publisher
talk-publisher_hello = There you are! My favourite author. Sit, sit. Remind me, are you the cookery or the one with the sword?
talk-publisher_hello-answer1 = The sword. What are you offering?
talk-publisher_hello-answer2 = Do you have any notes?
talk-publisher_notes = Tiny ones. Does it have to be a book? And could the hero be taller, and a dog? Otherwise, don’t touch a word.
talk-publisher_notes-answer1 = Let us talk about money.
talk-publisher_notes-answer2 = It has no ending yet.
talk-publisher_ending = No ending! My dear, that’s a series.
talk-publisher_series = I’ve announced seven volumes. Don’t thank me. The second was due last spring.
talk-publisher_after = We must do this again. Have your people write to my people, and I’ll have mine lose it.

person-the_bill = The Bill
talk-the_bill_look = It is longer than the chapter, and better plotted. The second bottle is introduced early and comes back at the end.

## The shopkeeper

person-keeper = The Shopkeeper
talk-keeper_first = A customer! Come in. I’m the pound sign. I was only in this book once, on the back, so I thought I’d make myself useful.
talk-keeper_first-answer1 = I am just looking.
talk-keeper_first-answer2 = Is anything free?
talk-keeper_first-answer3 = That is a fine hat.
talk-keeper_furniture = Advice. Hit a candlestick or a bookcase, with anything, and it falls away from you. So get the other party on the far side. It isn’t my furniture.
talk-keeper_hat = Thank you. Without it I’m an L with a line through it, and people think that I’ve been cancelled.
talk-keeper_hurt = Oh dear. Don’t lean on the stock. I don’t like to push a sale, but I would think about a heart, and I would think about it quickly.
talk-keeper_poor = I can hear your purse from here, and it has an echo. Tell you what. I’m out of ink for the price tags, and you are made of it.
talk-keeper_poor-answer1 = Dip your pen, then.
talk-keeper_poor-answer2 = I am using all of it.
talk-keeper_inked = Lovely. A good rich black. You will be pleased to know that you are now a seven, two fives and a Do Not Touch.
talk-keeper_rich = You clink. Forgive me, it’s like hearing the old language. Do sit down. Has anyone told you that you can’t take it with you?
talk-keeper_again = You again! Good. I told the others that you would last. There aren’t any others, but it’s a quiet shop and one has to talk.
talk-keeper_again-answer1 = Show me the stock.
talk-keeper_again-answer2 = How did you get here before me?
talk-keeper_ahead = I skip. You will insist on going through every page. Hit a dog-ear some time, and watch it fold. Paper is a lot less strict than it looks.
talk-keeper_archive = Welcome to the Archive branch. Everything is slightly damp, and I have had to charge for the extra weight.
talk-keeper_archive-answer1 = Naturally.
talk-keeper_archive-answer2 = What can be done about the water?
talk-keeper_water = Make more of it. Any knock will burst a vat or open a sluice. Then ~ freezes it, or & runs through it and calls on everyone who is paddling.
talk-keeper_foundry = Don’t touch the counter, it’s hot. I don’t care for the Foundry. They keep looking at me and guessing what I would melt down to.
talk-keeper_foundry-answer1 = I will be quick.
talk-keeper_foundry-answer2 = Any local advice?
talk-keeper_lead = A crucible of lead tips over at one knock. Do look first at where it will go. I don’t take returns that have to be poured.
talk-keeper_margin = Last shop before the end. After this there’s only the back cover, and I’ve been there. Spend it all. I would say so even if I were not a shop.
talk-keeper_margin-answer1 = Let me see, then.
talk-keeper_margin-answer2 = What will you do when it ends?
talk-keeper_end = Go round to the front and open up. Somebody always starts it again. It’s the only reason that I stay in books.
talk-keeper_burn = Is that a ^ on you? It lights paper, rugs and oil, and any knock will burst a cask. I mention it so that you will go and do it somewhere else.
talk-keeper_shove = I see that you carry an = sign. That will put a brazier over, or a whole pillar. I had a branch with pillars once.
talk-keeper_burst = Please keep that ! pointed at the door. It breaks desks and cracks pillars, and a counter is only a desk with ambitions.
talk-keeper_axe = An axe. We get a lot of editors in. Carry it low, please, past the shelves.
talk-keeper_ink = It pains me to say so, but some things are lying about for nothing. Dash through the ink of the dead, and it refills your Bolt. I have tried bottling it.
talk-keeper_plank = If you see a narrow plank with no signpost, go along it. There’s something hidden at the end. Nobody lays a plank to nowhere, at the price of timber.
talk-keeper_idle = Take your time. All breakages must be paid for, unless they are you.

## People in hidden rooms

person-cartographer = The Cartographer
talk-cartographer_hello = You can’t be here. I don’t mean that it’s forbidden. I have surveyed this whole chapter, and there is no such room.
talk-cartographer_hello-answer1 = Then where are you?
talk-cartographer_hello-answer2 = May I see the map?
talk-cartographer_trap = In a mistake of my own. We put a false room on every map, to catch copiers. I came to check that mine wasn’t here, and the door shut.
talk-cartographer_trap-answer1 = Why not draw a way out?
talk-cartographer_map = It was to go inside the front cover. There is the girl’s house, the river, the town. I put in every road that she might take home. It seemed the least I could do.
talk-cartographer_map-answer1 = Why did you never deliver it?
talk-cartographer_stay = I should have to admit that this room exists, and the map has never been wrong. I have sat here six years, being accurate.
talk-cartographer_stay-answer1 = Call it a discovery.
talk-cartographer_stay-answer2 = Call it a second edition.
talk-cartographer_gift = I could put it in as newly found, and name it after you. Yes. There is a finder’s fee. Or have the mark that I use for unknown parts. It always finds something.
talk-cartographer_gift-answer1 = I will take the fee.
talk-cartographer_gift-answer2 = I will take the mark.
talk-cartographer_invite = I may call at the Bindery one day, and have this sewn in. It is four inches from here. I should allow a month.
talk-cartographer_bye = You are here. I can’t tell you what a pleasure it is to be able to say that.

person-indexer = The Indexer
talk-indexer_known = Cartographer, the: found by you, I hear; still alive; still owes me a pencil. News travels, down here. It seeps.
talk-indexer_known-answer1 = And who are you?
talk-indexer_hello = Indexer, the: surprised, 1; glad of company, 1; damp, throughout. Mind the cards. They are in order, even the ones that are floating.
talk-indexer_hello-answer1 = Is the Leviathan yours?
talk-indexer_hello-answer2 = How far have you got?
talk-indexer_beast = It was such a small index. Then one night I put “Sea, see Ocean” and “Ocean, see Sea”, and it took its tail in its mouth and slid off the desk.
talk-indexer_beast-answer1 = So you began again?
talk-indexer_stuck = To H. I did Hats in a morning, and Heroes in ten minutes, there being only the one. Then I came to the next card, and that was four years ago.
talk-indexer_stuck-answer1 = What is on the card?
talk-indexer_home = I am stuck at Home. I have “leaves, 9”. I have “thinks of”, forty times. I have written “returns”, and I can’t find a page to put after it.
talk-indexer_home-answer1 = Leave a space. I am going that way.
talk-indexer_home-answer2 = Put “see below”.
talk-indexer_gift = Then I can go on to the next card. Oh, the relief. Gratitude: see Bottle; see also Purse. You may follow up one reference.
talk-indexer_gift-answer1 = See Bottle.
talk-indexer_gift-answer2 = See also Purse.
talk-indexer_invite = Bindery, the: said to be dry; said to have a kettle; may be visited by Indexer, one day.
talk-indexer_bye = You: arrival of, welcome; departure of, imminent; survival of, I have left room.

person-apprentice = The Apprentice
talk-apprentice_known = Are you the one who got the Indexer going again? A card came down the pipe. It says “Apprentice, the: see if he is eating”.
talk-apprentice_known-answer1 = What are you doing back here?
talk-apprentice_hello = I’m not hiding! I was sent for a long weight. They said to stand here until it came. It’ll be three years in March.
talk-apprentice_hello-answer1 = I think that was a joke.
talk-apprentice_hello-answer2 = How do you pass the time?
talk-apprentice_joke = I know. I got it the first winter. But if I go back they’ll all laugh, so I thought I’d better go back with something.
talk-apprentice_joke-answer1 = With what?
talk-apprentice_time = There’s lead drips through the ceiling, and I’ve a nail. I’ve spoiled nine hundred goes. Nobody shouts, so I’ve had to do that myself too.
talk-apprentice_time-answer1 = Show me the latest.
talk-apprentice_letter = This. It’s a letter. It isn’t any of the twenty-six. It’s for the noise that you make when you sit down after work. Is it any good? You’re the first to see it.
talk-apprentice_letter-answer1 = I have needed that letter all day.
talk-apprentice_letter-answer2 = The foot is crooked. The rest is good.
talk-apprentice_gift = That’s the first proper word that I’ve had from anyone. Here, I cast this the day I dropped the ladle on my foot. Or there’s half my dinner.
talk-apprentice_gift-answer1 = The mark, please.
talk-apprentice_gift-answer2 = Half your dinner, please.
talk-apprentice_invite = I might not go back to them at all. I might try the Bindery, one day. They say that when she sends you for a thing, it exists.
talk-apprentice_bye = I’ve started on the capital. It’s for when you take your boots off as well.

person-glossator = The Glossator
talk-glossator_known = You have seen the boy’s new letter, I think. I made that very noise this morning, and for once I could have spelled it.
talk-glossator_known-answer1 = And what do you write here?
talk-glossator_hello = A visitor. That is to say, one who comes; from which it follows, one who goes. Forgive me. I explain things. I have been beside this text all my life.
talk-glossator_hello-answer1 = What have you explained?
talk-glossator_hello-answer2 = Are the pencil notes yours?
talk-glossator_work = Everything. Where it says “bread”, I have shown that it means grief. Where it says “river”, time. Eleven hundred notes, and each is longer than the page.
talk-glossator_work-answer1 = And were you right?
talk-glossator_pencil = No, those are the Reader’s. No method at all. Beside the bread, where I have nine pages on grief, she has put “Dad liked the crust”.
talk-glossator_pencil-answer1 = Which of you is right?
talk-glossator_doubt = Last winter my lamp failed, and I could make out only the large print. So I read the story. I had never done that. I think that it may just be bread.
talk-glossator_doubt-answer1 = It can be both.
talk-glossator_doubt-answer2 = Did you like it?
talk-glossator_gift = Do you know, I cried, and had nothing to add. So I shall not need this little cross, with which I added things. Or take the bottle. It means a bottle.
talk-glossator_gift-answer1 = I will take the cross.
talk-glossator_gift-answer2 = I will take the bottle.
talk-glossator_invite = If you find out how it ends, I may come up to the Bindery one day and hear it. I shall sit on my hands.
talk-glossator_bye = Go well. That is to say… No. Just that.

## Lost pages

person-lost_page_1 = Lost Page: Tuesday
talk-lost_page_1_text = Her father had gone to town to mend a press, and had said Tuesday. On the third Tuesday the girl put out the lamp, took the bread and the good umbrella, and left home.
talk-lost_page_1_text-answer1 = Keep the page
talk-lost_page_1_again = This was page nine. It does have a very fine capital.

person-lost_page_2 = Lost Page: The Key
talk-lost_page_2_text = She left the key with Mrs Pike next door, who said that it was a fool’s errand, and that nobody need expect her to burn good oil waiting up. Then she did up the girl’s top button, rather hard.
talk-lost_page_2_text-answer1 = Keep the page
talk-lost_page_2_again = A faint smell of glue is left where it lay.

person-lost_page_3 = Lost Page: The Ferry
talk-lost_page_3_text = The river was over the road. The ferryman remembered a man with a toolbag and a cough, who had mended the seat instead of paying. She sat on it all the way across, and it did not wobble once.
talk-lost_page_3_text-answer1 = Keep the page
talk-lost_page_3_again = It has left a dry patch, the only one in the room.

person-lost_page_4 = Lost Page: The Clocks
talk-lost_page_4_text = In the flooded villages nobody knew her father’s name. But here a clock was going, and there a shutter hung straight, and she followed him like that for six days.
talk-lost_page_4_text-answer1 = Keep the page
talk-lost_page_4_again = Somebody had pencilled beside it: “He asked for this bit twice.”

person-lost_page_5 = Lost Page: The Press
talk-lost_page_5_text = The press ran beautifully. Her father lay behind it on the spoiled sheets, much smaller than the man she had been describing. He had lost track of the days, he said. She said that it was Tuesday.
talk-lost_page_5_text-answer1 = Keep the page
talk-lost_page_5_again = It was soft at the corner, from being held for a long time without being turned.

person-lost_page_6 = Lost Page: The Barrow
talk-lost_page_6_text = He could not manage the road, he said, and she had better go on without him. The girl went and borrowed the printers’ barrow. She asked whether he meant to get in or be put in.
talk-lost_page_6_text-answer1 = Keep the page
talk-lost_page_6_again = There was no pencil on this one, and no thumbprint.

person-lost_page_7 = Lost Page: The Road
talk-lost_page_7_text = The nights were cold, and she was afraid to let him sleep. So she told him how she had found him, a mile at a time, and always stopped in the middle, so that he would have to ask.
talk-lost_page_7_text-answer1 = Keep the page
talk-lost_page_7_again = It had been folded very small, and unfolded again, a great many times.

person-lost_page_8 = Lost Page: The Last Hill
talk-lost_page_8_text = It was dark when they came to the last hill. She told him not to look for the house, because she had put the lamp out herself, and there was nobody to light it. He looked anyway.
talk-lost_page_8_text-answer1 = Keep the page
talk-lost_page_8_again = There can be only a line or so after this one.

## Hints at the porches of hidden rooms

room-secret_false_shelf-hint = The candle leans in a draught. Those shelves look very dry.
room-secret_cracked_wall-hint = The wall is cracked, and the bookcase has been leaning that way.
room-secret_pool-hint = The water is deep, and owes it all to one plug.
room-secret_mould-hint = An empty mould, a full crucible. They were made for each other.
room-secret_stack-hint = Some books are best got through at a dash. These are piled high.
room-secret_seam-hint = The wall is only paper, and its seam hangs by a thread.
room-secret_melt-hint = The lead is running hot. The sluice is keeping something back.
