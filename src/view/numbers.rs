//! Damage texts, as labels.

use super::moment::Moment;
use super::noise::Grain;
use super::palette::CRITICAL;
use super::projection::Spot;
use crate::cell::{Frame, Label, Layer, Rgb};
use crate::game::{DamageText, Id};

/// More would bury the fight. The newest are kept.
const MOST_NUMBERS: usize = 12;
const AGE_GROUPS: usize = 16;

pub fn draw_numbers(frame: &mut Frame, moment: &Moment<'_>) {
    let texts = moment.world.objects.texts.iter();
    let age_group =
        |text: &DamageText| ((text.life.progress() * AGE_GROUPS as f32) as usize).min(AGE_GROUPS - 1);
    let mut counts = [0; AGE_GROUPS];
    texts.clone().for_each(|(_, text)| counts[age_group(text)] += 1);
    let mut room = MOST_NUMBERS;
    let mut allowed = counts.map(|count: usize| {
        let kept = count.min(room);
        room -= kept;
        kept
    });
    for (id, text) in texts {
        if text.is_on_hero || allowed[age_group(text)] > 0 {
            allowed[age_group(text)] = allowed[age_group(text)].saturating_sub(1);
            draw_number(frame, id, text, moment);
        }
    }
}

fn draw_number(frame: &mut Frame, id: Id, text: &DamageText, moment: &Moment<'_>) {
    let age = text.life.progress();
    let risen = 1.0 - (1.0 - age).powi(3);
    // Successive numbers on one target fan out.
    let lean = Grain::at(id.number() as i32, 0, 40).signed() * if text.is_on_boss { 14.0 } else { 4.5 };
    let head = if text.is_on_boss { 8.0 } else { 4.0 };
    let centre = moment
        .lens
        .pixel(Spot::from(text.position) + Spot::upright(lean * (0.35 + 0.65 * risen), head + 2.6 * risen));
    let is_critical = text.damage.critical;
    let scale = if is_critical { 1.6 } else { 1.05 } * if age < 0.06 { 1.25 } else { 1.0 };
    let label = Label {
        centre,
        size: (scale * moment.lens.cell.height() as f32) as i32,
        ink: if is_critical { CRITICAL } else { Rgb::WHITE },
        opacity: (255.0 * (3.5 * (1.0 - age)).min(1.0)) as u8,
        layer: Layer::UnderUi,
    };
    let (sign, flourish) = (if text.is_on_hero { "-" } else { "" }, if is_critical { "!" } else { "" });
    if moment.lens.shows(centre, 2) {
        frame.add_label(label, format_args!("{sign}{}{flourish}", text.damage.amount));
    }
}
