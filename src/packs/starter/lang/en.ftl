# Names and descriptions, by id. Korean ones go in ko.ftl, and any that it lacks are shown in English.

monster-starter_stapler = Stapler
monster-starter_stapler-about = Draws you close, and fastens. Stand clear when it comes apart.

boon-starter_paper_cut = Paper Cut
boon-starter_paper_cut-about = More critical hits, and each burns for { $amount }.
