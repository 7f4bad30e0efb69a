//! What a tile is made of, and its glyph in a stage's map.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ground {
    #[default]
    Void,
    Floor,
    Rug,
    Litter,
    Inlay,
    Bridge,
    Water,
    Oil,
    Spikes,
    Press,
    /// Floor that is erased and rewritten on a cycle.
    Fading,
    Lava,
    Wall,
    Torch,
    Shelves,
    Banner,
    Window,
    Pillar,
    Desk,
    Statue,
    Brazier,
}

impl Ground {
    pub const GLYPHS: [(char, Self); 21] = [
        (' ', Self::Void),
        ('.', Self::Floor),
        (',', Self::Rug),
        ('"', Self::Litter),
        ('*', Self::Inlay),
        ('=', Self::Bridge),
        ('~', Self::Water),
        (':', Self::Oil),
        ('^', Self::Spikes),
        ('P', Self::Press),
        ('?', Self::Fading),
        ('%', Self::Lava),
        ('#', Self::Wall),
        ('T', Self::Torch),
        ('B', Self::Shelves),
        ('N', Self::Banner),
        ('W', Self::Window),
        ('I', Self::Pillar),
        ('D', Self::Desk),
        ('S', Self::Statue),
        ('F', Self::Brazier),
    ];

    pub fn from_glyph(glyph: char) -> Option<Self> {
        Self::GLYPHS
            .iter()
            .find(|entry| entry.0 == glyph.to_ascii_uppercase())
            .map(|entry| entry.1)
    }

    pub fn glyph(self) -> char {
        Self::GLYPHS[self as usize].0
    }

    /// Can be dashed or flown over, and fallen into.
    pub fn is_gap(self) -> bool {
        matches!(self, Self::Void | Self::Lava)
    }

    pub fn is_wall(self) -> bool {
        matches!(
            self,
            Self::Wall | Self::Torch | Self::Shelves | Self::Banner | Self::Window
        )
    }

    pub fn gives_way_to_bridge(self) -> bool {
        self == Self::Void || self.is_wall()
    }

    /// Stops walkers, fliers and missiles alike.
    pub fn is_solid(self) -> bool {
        self.is_wall()
            || matches!(
                self,
                Self::Pillar | Self::Desk | Self::Statue | Self::Brazier
            )
    }

    pub fn is_walkable(self) -> bool {
        !self.is_gap() && !self.is_solid()
    }

    pub fn is_trap(self) -> bool {
        self.is_walkable() && !self.is_safe()
    }

    /// Walkable, and never a trap.
    pub fn is_safe(self) -> bool {
        matches!(
            self,
            Self::Floor | Self::Rug | Self::Litter | Self::Inlay | Self::Bridge | Self::Water
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ground_reads_back_from_its_glyph() {
        for (_, ground) in Ground::GLYPHS {
            assert_eq!(Ground::from_glyph(ground.glyph()), Some(ground));
        }
    }
}
