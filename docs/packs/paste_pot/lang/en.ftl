monster-dogear = Dogear
monster-dogear-about = It marks your place, and goes for whatever comes near it.

boon-dogear = Dogear
boon-dogear-about = A hound follows you, and fights at your side.

terrain-paste = Paste
terrain-paste-about = Whoever stands in it goes at half speed.
