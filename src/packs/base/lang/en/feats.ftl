# What each feat asks for.

feat-say_it_twice = Win a fight with one mark twice in a row on Blade.
feat-both_ways = Win a fight with a palindrome of three or more on Blade.
feat-word_for_word = Earn the bonus in a Dictation.
feat-see_below = Beat the Catalogue.
feat-late_lamented = Die in the third chapter or later.
feat-survived_by = Die with 100 kills or more.
feat-pressed_flat = Be killed by the Press.
feat-no_ink = Win a fight in which Bolt is forbidden.
feat-hands_off = Win a fight in which Blade is forbidden.
feat-check_your_sources = Find the misprint, and win an Erratum.
feat-hold_the_floor = Win a Blotter in the second chapter or later.
feat-just_in_time = Outlast a Deadline with under half your health.
feat-outwritten = Kill more than a Rival does.
feat-private_means = Hold 250 gold at once in the Book.
feat-well_ended = Beat a boss with a Blade that ends in . ! or ?
feat-overflowing = Last five minutes in the Flood.

feat-without_blemish = Earn a Fair Copy’s bonus in the second chapter or later.
feat-long_division = Have twelve marks written at once in the Book.
feat-fluent = Have three idioms in your lines at once.
feat-never_twice = Beat a third boss with Blade full, and no mark in it twice.
feat-low_heat = Beat the Furnace with Slow in one of your lines.
feat-brisk_opening = Beat a boss within the first five minutes of the Book.
feat-there_and_back = Beat a third boss with a palindrome on Blade.
feat-new_paragraph = Reach the end of the Book, and win.

feat-right_of_reply = Beat a third boss as the Notary.
feat-few_words = Beat a second boss with at most four marks written.
feat-second_printing = Win the Book as the Copyist.
feat-one_long_line = Win the Book as the Numerator.
feat-not_a_crack = Beat any boss after the first without being hurt.
feat-heavy_type = Win the Book in the fourth edition or a later one.
feat-daggers = Reach the second chapter.
feat-spear = Reach the third chapter.
feat-axe = Land one hit of 150 or more.
feat-whip = Kill 1,000 in one Flood.

feat-sewn_up = Come to the end of a run, one way or the other.
feat-for_linen_thread = Do the quest “Linen Thread”.
feat-for_hot_glue = Do the quest “Hot Glue”.
feat-for_four_pages = Do the quest “A Run at It”.
feat-for_no_exclaiming = Do the quest “No Exclaiming”.
feat-for_the_coastline = Do the quest “The Coastline”.
feat-for_her_leviathan = Do the quest “Her Leviathan”.
feat-for_long_weight = Do the quest “A Long Weight”.
feat-for_just_bread = Do the quest “Just Bread”.
