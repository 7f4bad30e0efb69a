//! A figure, and its text. `docs/content.md` describes the format.

use std::sync::Arc;

use crate::cell::{Outline, Rgb, TypeSize};
use crate::game::{find_name, quote};
use crate::view::theme::{check_glyph, parse_colour};

const MAX_COLUMNS: usize = 48;
const MAX_ROWS: usize = 20;
const MAX_FRAMES: usize = 32;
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

    /// `lines` follow the heading, which is on line `first`. `fail` is told of each fault and its line.
    pub fn parse(first: usize, lines: &[(usize, &str)], fail: &mut dyn FnMut(usize, String)) -> Self {
        let mut sections = lines.chunk_by(|_, next| keyword(next.1) != "frame").peekable();
        let mut header = Header::default();
        for &(number, line) in
            sections.next_if(|section| keyword(section[0].1) != "frame").unwrap_or_default()
        {
            header.read(line).unwrap_or_else(|reason| fail(number, reason));
        }
        let Some(ink) = header.inks.first().map(|ink| ink.colour) else {
            fail(first, "a sprite needs an ink, as in `ink a #ffa552`".into());
            return Self::default();
        };
        let mut sprite = Self { ink, size: header.size, ..Self::default() };
        for (index, section) in sections.enumerate() {
            let (number, heading) = section[0];
            if index == MAX_FRAMES {
                fail(number, format!("a sprite has at most {MAX_FRAMES} frames; remove some"));
                break;
            }
            let pose = find_name(
                "pose",
                heading.trim_start().get("frame".len()..).unwrap_or_default(),
                POSES.into_iter(),
            );
            match (pose.map_err(|reason| (number, reason)), header.strokes(number, &section[1..])) {
                (Ok(pose), Ok((strokes, rows))) => {
                    sprite.rows = if sprite.has(Pose::Idle) { sprite.rows } else { rows };
                    sprite.frames[pose].push(Drawing::of(strokes));
                }
                (Err((line, reason)), _) | (_, Err((line, reason))) => {
                    return Self::failed(line, reason, fail);
                }
            }
        }
        if sprite.has(Pose::Idle) {
            sprite
        } else {
            Self::failed(first, "a sprite needs a `frame idle`".into(), fail)
        }
    }

    fn failed(line: usize, reason: String, fail: &mut dyn FnMut(usize, String)) -> Self {
        fail(line, reason);
        Self::default()
    }

    #[cfg(test)]
    pub fn glyphs(&self) -> impl Iterator<Item = char> {
        self.frames.iter().flatten().flat_map(|drawing| &drawing.strokes).flat_map(|stroke| stroke.glyphs)
    }
}

/// The first word of a line, in lower case.
pub fn keyword(line: &str) -> String {
    line.split_whitespace().next().unwrap_or_default().to_lowercase()
}

struct Ink {
    key: char,
    colour: Rgb,
    glows: bool,
}

/// The lines of a sprite before its first frame.
#[derive(Default)]
struct Header {
    anchor: i32,
    lift: i32,
    size: TypeSize,
    inks: Vec<Ink>,
}

impl Header {
    fn read(&mut self, line: &str) -> Result<(), String> {
        const KEYWORDS: [&str; 6] = ["anchor", "lift", "large", "ink", "frame", "sprite"];
        let words: Vec<_> = line.split_whitespace().collect();
        let number = |max: usize| match words[1..] {
            [number] if let Some(number) = number.parse().ok().filter(|&number: &usize| number <= max) => {
                Ok(number as i32)
            }
            _ => Err(format!("`{}` takes one whole number from 0 to {max}", quote(words[0]))),
        };
        match (KEYWORDS[find_name("word", words[0], KEYWORDS.into_iter())?], &words[1..]) {
            ("anchor", _) => self.anchor = number(MAX_COLUMNS)?,
            ("lift", _) => self.lift = number(MAX_ROWS / 2)?,
            ("large", []) => self.size = TypeSize::Full,
            ("ink", &[key, colour, ref rest @ ..]) if let (Ok(key), [] | ["glow"]) = (key.parse(), rest) => {
                self.inks.push(Ink { key, colour: parse_colour(colour)?, glows: !rest.is_empty() });
            }
            _ => {
                return Err(
                    "write `large` alone, and an ink as `ink a #ffa552` or `ink a #ffa552 glow`".into()
                );
            }
        }
        Ok(())
    }

    /// Of the frame that begins on line `first`, with its height. A fault comes with its line.
    fn strokes(&self, first: usize, lines: &[(usize, &str)]) -> Result<(Vec<Stroke>, i32), (usize, String)> {
        let rows = |mark| {
            lines
                .iter()
                .filter_map(move |&(number, line)| Some((number, line.trim_start().strip_prefix(mark)?)))
        };
        if let Some(&(number, _)) = lines.iter().find(|line| !line.1.trim_start().starts_with(['|', ':'])) {
            return Err((
                number,
                "in a frame, a row of art begins with `|` and a row of inks with `:`".into(),
            ));
        }
        if let Some((number, _)) =
            rows('|').find(|row| row.1.chars().count() > MAX_COLUMNS).or(rows('|').nth(MAX_ROWS))
        {
            return Err((
                number,
                format!("a frame is at most {MAX_COLUMNS} glyphs wide and {MAX_ROWS} tall"),
            ));
        }
        let (mut strokes, top) = (Vec::new(), rows('|').count() as i32 - 1 + self.lift);
        let paints = rows(':').chain(std::iter::repeat((0, "")));
        for ((row, (art_line, art)), (paint_line, paint)) in (0..).zip(rows('|')).zip(paints) {
            let keys = paint.chars().chain(std::iter::repeat(' '));
            for ((column, glyph), key) in
                (-self.anchor..).zip(art.chars()).zip(keys).filter(|((_, glyph), _)| *glyph != ' ')
            {
                check_glyph(glyph).map_err(|reason| (art_line, reason))?;
                let ink = self.inks.iter().find(|ink| key == ' ' || ink.key == key);
                let unknown =
                    || (paint_line, format!("unknown ink `{}`; give it a colour first", key.escape_debug()));
                let &Ink { colour, glows, .. } = ink.ok_or_else(unknown)?;
                strokes.push(Stroke {
                    column,
                    rise: top - row,
                    glyphs: [glyph, mirrored(glyph)],
                    ink: colour,
                    glows,
                });
            }
        }
        if strokes.is_empty() {
            return Err((first, "this frame is empty; draw its rows below it, each after a `|`".into()));
        }
        Ok((strokes, top + 1))
    }
}

fn mirrored(glyph: char) -> char {
    MIRRORED
        .chars()
        .position(|known| known == glyph)
        .and_then(|index| MIRRORED.chars().nth(index ^ 1))
        .unwrap_or(glyph)
}
