//! Both peers, checked against our picture and then timed.

use glyphfall::bench::{self, Cell, Rgb};

use super::beamterm::Beamterm;
use super::glyphon_alone::GlyphonAlone;
use super::ours::Ours;
use super::{likeness, pattern};
use crate::samples::Samples;
use crate::{Result, check, device};

/// How far a channel may differ from ours, out of 255. Two shaders may round one mix differently.
const MAX_ROUNDING: u8 = 2;
/// The share of the light that may lie in another cell than ours, as glyphon places glyphs up to a
/// pixel away. Another screen differs by several times this.
const MAX_INK_ASTRAY: f64 = 0.12;

pub struct Peers {
    beamterm: Beamterm,
    glyphon: GlyphonAlone,
    /// beamterm's times, and then glyphon's.
    times: [Samples; 2],
    setting: String,
}

impl Peers {
    /// Fails unless each peer draws what `ours` does.
    pub fn new(ours: &mut Ours) -> Result<Self> {
        let screens = pattern::screens();
        let mut beamterm = Beamterm::new(ours, &screens)?;
        let mut glyphon = GlyphonAlone::new(bench::gpu_of(&ours.headless), ours.size, &screens);
        let mut rounding = 0;
        let mut astray = 0.0_f64;
        for (number, cells) in screens.iter().enumerate() {
            beamterm.draw(number, &mut Samples::default())?;
            let picture = beamterm.read_back()?;
            rounding =
                likeness::greatest_difference(&ours.picture_of(cells)?, &picture).max(rounding);

            glyphon.draw(number)?;
            let on_black: Vec<_> = cells
                .iter()
                .map(|&cell| Cell {
                    paper: Rgb::BLACK,
                    ..cell
                })
                .collect();
            let pictures = [ours.picture_of(&on_black)?, glyphon.read_back()?];
            astray = astray.max(likeness::ink_astray(&pictures, ours.size));
        }
        let likeness = format!(
            "beamterm's pixels are within {rounding}/255 of ours, and glyphon's ink per cell within {:.1}%",
            100.0 * astray
        );
        check(
            rounding <= MAX_ROUNDING && astray <= MAX_INK_ASTRAY,
            format!("the pictures differ: {likeness}"),
        )?;
        let cell = pattern::cell_size(ours.size);
        let setting = format!(
            "All have JetBrains Mono Bold in {}×{} cells; read back, {likeness}. \
             Glyphfall and glyphon drew on {}; beamterm, with its dynamic atlas, on {}.",
            cell.width(),
            cell.height(),
            device::name(&ours.headless),
            beamterm.renderer(),
        );
        Ok(Self {
            beamterm,
            glyphon,
            times: Default::default(),
            setting,
        })
    }

    pub fn draw(&mut self, frame: usize) -> Result {
        let screen = frame % pattern::SCREENS;
        self.beamterm.draw(screen, &mut self.times[0])?;
        self.times[1].time(|| self.glyphon.draw(screen))
    }

    pub fn forget_times(&mut self) {
        for times in &mut self.times {
            times.clear();
        }
    }

    pub fn best_median(&self) -> f64 {
        self.times[0].median().min(self.times[1].median())
    }

    pub fn describe(&self) -> String {
        let [beamterm, glyphon] = self.times.each_ref().map(Samples::median);
        format!(
            "beamterm took {beamterm:.2} ms, and glyphon, with no backgrounds, {glyphon:.2} ms. {}",
            self.setting
        )
    }
}
