//! Figures drawn in text files. `docs/content.md` describes the format.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::cell::{Outline, Rgb, TypeSize};
use crate::game::{Content, MonsterKind};

const FILES: [&str; 8] = [
    include_str!("hero.txt"),
    include_str!("props.txt"),
    include_str!("scriptorium.txt"),
    include_str!("archive.txt"),
    include_str!("foundry.txt"),
    include_str!("margin.txt"),
    include_str!("bosses.txt"),
    include_str!("flood.txt"),
];
/// Glyphs that turn into each other when a figure faces left.
const MIRRORED: &str = "/\\()[]{}<>`'bdpq‹›«»⌈⌉⌊⌋◄►╱╲├┤╭╮╰╯╔╗╚╝┌┐└┘";
const POSES: [&str; 5] = ["idle", "walk", "windup", "strike", "dash"];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Pose {
    #[default]
    Idle,
    Walk,
    WindUp,
    Strike,
    Dash,
}

/// One glyph of a figure.
#[derive(Clone, Copy)]
pub struct Stroke {
    /// From the anchor, when facing right.
    column: i32,
    /// Rows above the feet.
    pub rise: i32,
    /// Facing right, and left.
    glyphs: [char; 2],
    pub ink: Rgb,
    pub glows: bool,
}

impl Stroke {
    pub fn column(&self, faces_left: bool) -> i32 {
        if faces_left { -self.column } else { self.column }
    }

    pub fn glyph(&self, faces_left: bool) -> char {
        self.glyphs[usize::from(faces_left)]
    }
}

/// One frame of a figure.
pub struct Drawing {
    pub strokes: Vec<Stroke>,
    /// Facing right, and left.
    outlines: [Arc<Outline>; 2],
}

impl Drawing {
    fn of(strokes: Vec<Stroke>) -> Self {
        let outline = |faces_left| {
            let mut glyphs: Vec<_> = strokes
                .iter()
                .map(|stroke| ([stroke.column(faces_left), -stroke.rise], stroke.glyph(faces_left)))
                .collect();
            glyphs.sort_by_key(|&([column, row], _)| (row, column));
            Arc::new(Outline::of(glyphs))
        };
        Self { outlines: [false, true].map(outline), strokes }
    }

    pub fn outline(&self, faces_left: bool) -> &Arc<Outline> {
        &self.outlines[usize::from(faces_left)]
    }
}

#[derive(Default)]
pub struct Sprite {
    /// Its main colour.
    pub ink: Rgb,
    /// From the floor to the top of its head.
    pub rows: i32,
    pub size: TypeSize,
    frames: [Vec<Drawing>; POSES.len()],
}

impl Sprite {
    /// Frames go round. A pose that was not drawn falls back on standing still.
    pub fn frame(&self, pose: Pose, beat: usize) -> &Drawing {
        let frames =
            if self.has(pose) { &self.frames[pose as usize] } else { &self.frames[Pose::Idle as usize] };
        &frames[beat % frames.len()]
    }

    pub fn has(&self, pose: Pose) -> bool {
        !self.frames[pose as usize].is_empty()
    }

    fn parse(body: &str) -> Result<Self, String> {
        let mut sections = body.split("\nframe ");
        let (mut anchor, mut lift, mut inks, mut size) = (0, 0, Vec::new(), TypeSize::Small);
        for line in sections.next().unwrap_or_default().lines().filter(|line| !line.starts_with('#')) {
            let fault = |_| format!("bad number in `{line}`");
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                [] => {}
                ["large"] => size = TypeSize::Full,
                ["anchor", number] => anchor = number.parse().map_err(fault)?,
                ["lift", number] => lift = number.parse().map_err(fault)?,
                ["ink", key, colour, ref rest @ ..] => {
                    let colour = u32::from_str_radix(colour.trim_start_matches('#'), 16).map_err(fault)?;
                    inks.push((key, Rgb::hex(colour), rest == ["glow"]));
                }
                _ => return Err(format!("cannot read `{line}`")),
            }
        }
        let mut sprite = Self { ink: inks.first().ok_or("it has no ink")?.1, size, ..Self::default() };
        for section in sections {
            let name = section.lines().next().unwrap_or_default().trim();
            let pose = POSES
                .iter()
                .position(|&pose| pose == name)
                .ok_or_else(|| format!("unknown pose `{name}`"))?;
            let rows = |mark| section.lines().filter_map(move |line| line.strip_prefix(mark));
            let mut strokes = Vec::new();
            let top = rows('|').count() as i32 - 1 + lift;
            for ((row, art), paint) in (0..).zip(rows('|')).zip(rows(':').chain(std::iter::repeat(""))) {
                let keys = paint.chars().chain(std::iter::repeat(' '));
                for ((column, glyph), key) in
                    (-anchor..).zip(art.chars()).zip(keys).filter(|((_, glyph), _)| *glyph != ' ')
                {
                    let ink = inks.iter().find(|ink| key == ' ' || ink.0.starts_with(key));
                    let &(_, ink, glows) = ink.ok_or_else(|| format!("unknown ink `{key}`"))?;
                    strokes.push(Stroke {
                        column,
                        rise: top - row,
                        glyphs: [glyph, mirrored(glyph)],
                        ink,
                        glows,
                    });
                }
            }
            if !sprite.has(Pose::Idle) {
                sprite.rows = top + 1;
            }
            sprite.frames[pose].push(Drawing::of(strokes));
        }
        if sprite.has(Pose::Idle) { Ok(sprite) } else { Err("it has no idle frame".into()) }
    }
}

fn mirrored(glyph: char) -> char {
    MIRRORED
        .chars()
        .position(|known| known == glyph)
        .and_then(|index| MIRRORED.chars().nth(index ^ 1))
        .unwrap_or(glyph)
}

pub struct Sprites {
    named: BTreeMap<&'static str, Sprite>,
    /// In the order of the bestiary.
    monsters: Vec<Sprite>,
}

impl Sprites {
    /// The files are part of the program, and a test draws every sprite: a fault in one is a bug.
    pub fn embedded(content: &Content) -> Self {
        let texts = FILES
            .into_iter()
            .flat_map(|file| file.split("\nsprite ").skip(1))
            .filter_map(|text| text.split_once('\n'));
        let read = |(name, body): (&'static str, _)| {
            (name.trim(), Sprite::parse(body).unwrap_or_else(|error| panic!("sprite {name}: {error}")))
        };
        let mut named: BTreeMap<_, _> = texts.map(read).collect();
        let take = |id: &str| named.remove(id).unwrap_or_else(|| panic!("monster {id} has no sprite"));
        let monsters = content.bestiary.iter().map(|(_, spec)| spec.id.as_str()).map(take).collect();
        Self { named, monsters }
    }

    pub fn named(&self, name: &str) -> &Sprite {
        &self.named[name]
    }

    pub fn of_monster(&self, kind: MonsterKind) -> &Sprite {
        &self.monsters[kind.index()]
    }

    #[cfg(test)]
    pub fn glyphs(&self) -> impl Iterator<Item = char> {
        let frames =
            self.named.values().chain(&self.monsters).flat_map(|sprite| sprite.frames.iter().flatten());
        frames.flat_map(|drawing| &drawing.strokes).flat_map(|stroke| stroke.glyphs)
    }
}
