# Events, and the boons that only they give.

event-offset_page = The Offset Page
event-offset_page-story = Someone shut the book before the ink was dry. Each page now carries the other, backwards, and both claim to be the original. They are still tacky, and would take an impression of anything.
event-offset_page-answer1 = Lie down between them, Blade and all
event-offset_page-result1 = The book shuts. When it opens you have one more mark, and less depth.
event-offset_page-answer2 = Show them a Blade that reads the same both ways
event-offset_page-result2 = Each page sees that it was right all along. They thank you separately.
event-offset_page-answer3 = Blot them dry with the end of your Bolt
event-offset_page-result3 = Some gilding comes away with the ink. Your mark comes away as something else.

event-office_hours = Office Hours
event-office_hours-story = The Rubricator will see you now. He has three pots of red ink open, and has begun to sigh in advance. There is a prize for good work. He has never had to find out where it is kept.
event-office_hours-answer1 = Hand in a full Blade with no mark twice
event-office_hours-result1 = He reads it four times and writes “adequate”. You stand a little taller.
event-office_hours-answer2 = Own up to one mark twice in a row on Blade
event-office_hours-result2 = He strikes out the end of the line, and is so happy that he pays for another.
event-office_hours-answer3 = Sit through the lecture
event-office_hours-result3 = It does come to a full stop in the end. You take it with you as proof.

event-translator = The Translator
event-translator-story = She will put any line into a language that she is still learning, and then back again. She needs the practice, and pays for it. The sense, she says, is mostly a matter of confidence.
event-translator-answer1 = Give her a Blade with every slot full
event-translator-result1 = It comes back the same length. She feels that she has caught the spirit.
event-translator-answer2 = Let her try Dash, which nobody reads closely
event-translator-result2 = It seems to be about a goat now. It still gets you across the room.
event-translator-answer3 = Buy the word that she cannot translate
event-translator-result3 = It is what she has been writing in the margin all week.

event-rag_man = The Rag Man
event-rag_man-story = He buys whatever an author has cut and cannot bear to throw away. It all goes into the vat, and comes out as paper for someone else to spoil. He takes the whole lot or nothing.
event-rag_man-answer1 = Sell him all that you were saving for later
event-rag_man-result1 = He weighs them without reading them. It is the fairest review that you have had.
event-rag_man-answer2 = Buy the box at the bottom of his cart
event-rag_man-result2 = A dead poet’s effects. The poems have been taken out, which accounts for the price.
event-rag_man-answer3 = Let him trim your own edges
event-rag_man-result3 = Good rag, he says. You will make somebody a nice envelope.

event-wider_measure = A Wider Measure
event-wider_measure-story = The Binder has the spine open and a mouthful of pins. While she is in there, she could let out every line by one slot. It needs a strip of good vellum, and good vellum is dear. She looks at you, and at her tape.
event-wider_measure-answer1 = Pay for the vellum
event-wider_measure-result1 = She lets out the seams. You will grow into it, she says.
event-wider_measure-answer2 = Be the vellum
event-wider_measure-result2 = She takes it from the back, where it will not show. It shows.
event-wider_measure-answer3 = Just hold the pins
event-wider_measure-result3 = She pays by the hour. It emerges that you are the cushion.

event-printers_devil = The Printer’s Devil
event-printers_devil-story = A small inky boy is shaking type in a cup. He is only an apprentice devil, and is not yet allowed souls. He will play you for nearly anything else.
event-printers_devil-answer1 = Stake the end of your Blade, double or nothing
event-printers_devil-result1 = Face up. He casts you a second one, and says a word that he is too young to set.
event-printers_devil-failure1 = Face down. He puts your mark behind his ear, with the others.
event-printers_devil-answer2 = Put fifty gold on the table
event-printers_devil-result2 = You call p, and it is p. He pays out of somebody’s wages.
event-printers_devil-failure2 = You call p. He turns the table round, and it is d.

event-room_wanted = Room Wanted
event-room_wanted-story = A small worm has eaten through nine volumes of philosophy and is no wiser, only hungrier. It is looking for a quiet position inside a working character. It has references, or had.
event-room_wanted-answer1 = Take it in
event-room_wanted-result1 = It moves into your lower loop, and asks when dinner is.
event-room_wanted-answer2 = Feed it the end of your Dash instead
event-room_wanted-result2 = It dines, and spins you a silk lining by way of a tip.

event-old_lectern = The Old Lectern
event-old_lectern-story = An oak lectern, with two hollows worn in the floor behind it. Whoever stood here never moved, and was never once contradicted. There are a good many dents at about head height.
event-old_lectern-answer1 = Put your feet in the hollows
event-old_lectern-result1 = You feel a great certainty come on. It does not matter about what.
event-old_lectern-answer2 = Break it up and have a fire
event-old_lectern-result2 = It burns for two hours, and covers the same ground several times.
event-old_lectern-answer3 = Thump it, as one who has landed a hit of 150
event-old_lectern-result3 = Something breaks in your hand, and something loud drops out of the drawer.

event-traveller = A Traveller in Marks
event-traveller-story = He has his foot in the page before you can turn it. He represents the Complete Punctuation, in weekly parts, with a free binder. The Binder has asked him to stop saying that.
event-traveller-answer1 = Sign where he is pointing
event-traveller-result1 = You may cancel at any time, by writing to an address that has sunk.
event-traveller-answer2 = Hold out for a free sample
event-traveller-result2 = He opens the case with real sorrow, and lets you pick one.
event-traveller-failure2 = He takes you through the whole brochure. Parts of you never wake up.

event-lending_desk = The Lending Desk
event-lending_desk-story = The librarian finds you in her ledger. You are a reference copy, and should never have left the shelf. She runs a finger down your spine, and notes the condition.
event-lending_desk-answer1 = Take yourself out on loan
event-lending_desk-result1 = She stamps you. You are to be brought back as you were found.
event-lending_desk-answer2 = Report yourself damaged, at under half health
event-lending_desk-result2 = She mends you with brown tape, and fines you for the tape.
event-lending_desk-answer3 = Pay the fine for being out twelve minutes or more
event-lending_desk-result3 = Nobody has ever paid one. She gives you something from Lost Property.

event-the_drip = The Drip
event-the_drip-story = Water is coming through from the page above, where there is a storm at sea. It has been going on since the author went to lunch. Somebody has put a bucket under it, and the bucket has a tide.
event-the_drip-answer1 = Stand under it until it soaks in
event-the_drip-result1 = You will never be quite dry again. Nor will anyone that you meet.
event-the_drip-answer2 = Taste what is in the bucket
event-the_drip-result2 = A cask has gone overboard up there. You fill a bottle.
event-the_drip-failure2 = It is mostly adjectives. You are ill for some time.
event-the_drip-answer3 = Dry out the storm with the Burn in your lines
event-the_drip-result3 = The ship makes port two chapters early. The crew take up a collection.

event-lost_spectacles = Somebody’s Spectacles
event-lost_spectacles-story = They were left here to keep a place, and have kept it for sixty years. The rims are gold. Through them the far wall is wonderfully sharp, and your own hand is a rumour.
event-lost_spectacles-answer1 = Put them on
event-lost_spectacles-result1 = You can see exactly what is wrong with everyone, provided that they keep away.
event-lost_spectacles-answer2 = Keep the rims
event-lost_spectacles-result2 = Far away, somebody loses their place.
event-lost_spectacles-answer3 = Hold a lens up to the lamp
event-lost_spectacles-result3 = A bright spot appears on the paper. You remember too late what you are made of.

event-widow_and_orphan = The Widow and the Orphan
event-widow_and_orphan-story = One is the last line of a paragraph, stranded at the top of a page. The other is a first line, left at the bottom of one. They are from different stories, but have set up house. Neither has finished a sentence in years.
event-widow_and_orphan-answer1 = Give them the end of your Bolt
event-widow_and_orphan-result1 = It makes no sense, but it is theirs. They insist that you stay to supper.
event-widow_and_orphan-answer2 = Read them a Blade that ends in . ! or ?
event-widow_and_orphan-result2 = They ask for the last bit again. You are given the good chair.
event-widow_and_orphan-answer3 = Pay their rent
event-widow_and_orphan-result3 = They give you what was holding them together. They find that they can manage.

event-cut_scene = The Cancelled Battle
event-cut_scene-story = Two armies were cut from this chapter for length. They left in a hurry, and their things are still on the field. A sergeant sits at a grindstone. Nobody has told him, and you do not like to.
event-cut_scene-answer1 = Search the side that was going to win
event-cut_scene-result1 = An axe, and the first instalment of the plunder.
event-cut_scene-answer2 = Search the side that was going to lose
event-cut_scene-result2 = A spear, and a great many bandages. They had read ahead.
event-cut_scene-answer3 = Report to the sergeant for drill
event-cut_scene-result3 = He is so glad of someone to shout at that he gives you the stone.

event-loose_recipe = A Loose Recipe
event-loose_recipe-story = A page from a cookery book has been bound in here by mistake, and is making the best of it. The pot is on. The method is clear as far as “take one”, and then there is a gravy stain.
event-loose_recipe-answer1 = Take one potion, and reduce
event-loose_recipe-result1 = It sets like glue. You will be harder to tear from now on.
event-loose_recipe-answer2 = Take one hero, and simmer
event-loose_recipe-result2 = You make a good clear stock. Serves two.
event-loose_recipe-answer3 = Take one mark from Dash, and season to taste
event-loose_recipe-result3 = The soup is excellent. What is left in the pot has developed an appetite.

event-collector = The Collector of Idioms
event-collector-story = He keeps them in drawers, on pins, in pairs. He has one cat out of its bag, and most of a last straw. He has never used any of them, and speaks very plainly so as not to wear them out.
event-collector-answer1 = Let him sketch two idioms from your lines
event-collector-result1 = He has never seen them alive. He had no idea that they moved.
event-collector-answer2 = Show him an idiom, and let him take a cutting
event-collector-result2 = He snips the end off your Blade. It grows back as something else.
event-collector-answer3 = Buy a matched pair
event-collector-result3 = Keep them side by side, he says, the flat one first. Then stand well back.

event-checkpoint = The Checkpoint
event-checkpoint-story = A clerk of the Redactor’s has put a black bar across the corridor. You must declare any marks that might mean something. The form has been redacted too, so he will accept a tick anywhere.
event-checkpoint-answer1 = Surrender the end of your Blade
event-checkpoint-result1 = He gives you a receipt. It excuses the bearer from one death.
event-checkpoint-answer2 = Slip round by the shelf of seized goods
event-checkpoint-result2 = Nothing on the shelf officially exists, so nothing is missing.
event-checkpoint-failure2 = The bar comes down. You are released after some corrections.
event-checkpoint-answer3 = As the Notary, ask to see his warrant
event-checkpoint-result3 = It is solid black. You charge him the usual fee for witnessing it.

event-blank_page = Intentionally Left Blank
event-blank_page-story = This page says that it has been left blank on purpose, and is ashamed of having had to say so. It is very quiet. Nothing has ever happened here, and it shows in the condition of the floor.
event-blank_page-answer1 = Lie down and mean nothing for a while
event-blank_page-result1 = For a quarter of an hour you are only a shape. It does you good.
event-blank_page-answer2 = Leave a coin, and a Blade with no spawner to admire
event-blank_page-result2 = The page respects restraint. It adds the least that it can.
event-blank_page-answer3 = At full health, fill it with your own ink
event-blank_page-result3 = You write until you are faint. One mark of it is worth keeping, which is about usual.

event-hellbox = The Hellbox
event-hellbox-story = Printers throw their broken type in here, and now and then a good piece by mistake. The best has worked its way to the bottom. So has the sharpest. The box is a good deal deeper than the floor.
event-hellbox-answer1 = Go in up to the wrist
event-hellbox-result1 = Some of it turns out to be small change.
event-hellbox-failure1 = You find the apostrophes.
event-hellbox-answer2 = Go in up to the shoulder
event-hellbox-result2 = Three good pieces, and the gap will let out one.
event-hellbox-failure2 = Your arm comes out with a short paragraph in it.
event-hellbox-answer3 = Go in head first
event-hellbox-result3 = At the bottom is everything that was too good for the customer.
event-hellbox-failure3 = There is a bottom. That is all that you learn about it.

event-publisher = Lunch with a Publisher
event-publisher-story = He loves what you are doing. He has not read it, but he loves it. Over the fish he sets out several ways in which the two of you might work together, and moves the bill a little towards you.
event-publisher-answer1 = Take the advance
event-publisher-result1 = It is a standard contract. He now owns your left side, in all territories.
event-publisher-answer2 = With nine marks written, ask to be paid by length
event-publisher-result2 = He counts them twice, and asks whether they are all needed.
event-publisher-answer3 = Pick up the bill
event-publisher-result3 = No author has done that before. Things begin to go oddly well for you.

## Found boons

boon-lodger = Lodger
boon-lodger-about = One attack in { $amount } is followed by a bite, twice as deep.
boon-lodger-drawback = Each bite drinks half a shot of ink.
boon-lectern = Lectern
boon-lectern-about = Stand still for a moment, and you deal { $amount }% more until you move.
boon-lectern-drawback = Meanwhile you take a quarter more.
boon-subscription = Subscription
boon-subscription-about = Each fight that you win delivers a mark, { $amount }% of the time.
boon-subscription-drawback = Gold is worth half as much.
boon-deposit = Deposit
boon-deposit-about = Win a fight without a scratch to be paid { $amount } gold.
boon-deposit-drawback = Every blow that you take costs 3 gold.
boon-rising_damp = Rising Damp
boon-rising_damp-about = Kills leave puddles. You deal { $amount }% more to monsters in water.
boon-rising_damp-drawback = You have to wade through them too.
boon-long_sight = Long Sight
boon-long_sight-about = You deal { $amount }% more for each tile between you and your victim.
boon-long_sight-drawback = Hits at arm’s length are weaker.
