# The names of those at home, and what there is to see there.

person-reader = The Reader
person-hero_copyist = The Copyist
person-hero_notary = The Notary
person-hero_numerator = The Numerator
person-home_cat = The Cat
person-home_kettle = The Kettle
person-home_brush = A Brush

talk-home_cat_wages = The cat is employed to keep down the mice. It is on the books as Sundries, and has come to an arrangement with the mice.
talk-home_cat_weight = A freshly pasted book must lie all night under nine pounds of even pressure. The Binder owns an iron weight for this, and has never once got there first.
talk-home_cat_paws = Four rosy paw prints cross the Rubricator’s best page. He has been through them twice with a glass, and is furious about how well they are spaced.
talk-home_cat_gift = It has left something on your pillow. It is most of a semicolon. You are being watched, to see whether you eat it.
talk-home_cat_names = The Binder calls it Get Down. The Reader calls it Mr Pickles. The Rubricator does not address it at all, and keeps a sardine in his hat for reasons of his own.
talk-home_cat_door = It asks to be let into the book. You lift the cover. It looks at the first chapter for some time, with one foot raised, and then asks to be let into the cupboard.
talk-home_cat_lives = It has been counting your lives, and can see that you will not stop at nine. It now leaves you the warm end of the bench, as one does for a senior colleague.
talk-home_cat_curl = Tonight it walks round you twice, and lies down in the same shape, with its tail going all the way round. It is a good likeness. You had somewhere to be.
talk-home_cat_asleep = It is asleep on whatever you were about to need.
talk-home_cat_edge = It holds your eye, and moves a thimble one inch nearer to the edge.

talk-home_kettle_glue = It does for both the tea and the glue. Visitors are asked how they take it, and are seldom heard from again that afternoon.
talk-home_kettle_whistle = The whistle was taken off for mending, six years ago. When it boils now, it clears its throat.
talk-home_kettle_rota = A rota for filling it hangs on the wall, in three colours, with a gilded border. Its maker has been too busy with the border to take his turn.
talk-home_kettle_cup = There is a new hook beside it, and a cup on the hook. The cup has been in eleven pieces, and does not leak. Nobody says whose it is.
talk-home_kettle_watched = It was just about to boil, and then you looked.

talk-home_brush_washed = It took nine rinses. Under the black, the bristles turn out to be fair, and the handle says Pastry. The Reader is thinking about a pie.
talk-home_brush_dry = It is quite dry. A spider has taken it on a long lease.
