chapter-appendix = The Appendix
chapter-appendix-story = After the end come the things that would not fit. They have been kept in order, and they resent it.

monster-footnote = Footnote
monster-footnote-about = Meek, until another falls beside it. Then it has a great deal to add.
monster-gloss = Gloss
monster-gloss-about = Explains away half of every blow to those around it.
monster-index = The Index
monster-index-title = See Also: Everything
monster-index-about = Nothing reaches it while it has a tab. Tear off the last, and it loses its place.
monster-tab = Tab

boon-cross_reference = Cross-reference
boon-cross_reference-about = Every second shot swings your Blade too.

hero-proofreader = The Proofreader
hero-proofreader-about = Frail, and a quarter stronger in each room until first hurt.

objective-proof = Hold the proof
objective-proof-about = Stand in the ring until the proof is dry.
