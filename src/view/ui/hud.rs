//! The figures that are always up: health, ink, the three lines, gold, and where the run stands.

use super::canvas::{Canvas, Target, clock};
use super::minimap::draw_minimap;
use super::pen::{Pane, width};
use crate::game::{
    Action, FLOOD_TICKS, Fight, Goal, Hero, Line, Mode, Monster, Named, Objective, Progress,
    TICKS_PER_SECOND, Task, World,
};
use crate::settings::Control;
use crate::view::palette::{
    BORDER, DANGER, GOLD, HEALTH, INK, MAGIC, PANEL, QUIET, RAISED, STEEL, TEXT, mark_colour,
};

pub const HUD_ROWS: i32 = 3;
const HUD_WIDTH: i32 = 100;
const LINE_WIDTH: i32 = 19;

pub fn draw_hud(canvas: &mut Canvas<'_>, world: &World) {
    let (screen, hero) = (canvas.screen(), world.hero());
    let band = screen.part(0, -HUD_ROWS, screen.width, HUD_ROWS);
    canvas.pen(band).fill(PANEL, u8::MAX);
    let mut lip = canvas.pen(screen.part(0, -HUD_ROWS - 1, screen.width, 1));
    (0..screen.width).for_each(|_| _ = lip.put(PANEL, '▂'));
    let spare = ((screen.width - HUD_WIDTH) / 6).clamp(0, 5);
    let band = band.centred(HUD_WIDTH + 5 * spare, HUD_ROWS);
    draw_vitals(canvas, band.part(1, 0, 27, HUD_ROWS), hero);
    for (index, &line) in (0..).zip(Line::ALL) {
        draw_line(
            canvas,
            band.part(30 + spare + index * (LINE_WIDTH + spare), 0, LINE_WIDTH, HUD_ROWS),
            hero,
            line,
        );
    }
    draw_purse(canvas, band.part(-13, 0, 13, HUD_ROWS), hero);
    draw_place(canvas, world);
    match world.boss() {
        Some(boss) => draw_boss_bar(canvas, world, boss),
        // In a fight it would only hide the room.
        None if world.start.mode == Mode::Story && !world.run.is_fighting => draw_minimap(canvas, world),
        None => world.run.fight.iter().for_each(|fight| draw_fight(canvas, world, fight)),
    }
}

fn draw_fight(canvas: &mut Canvas<'_>, world: &World, fight: &Fight) {
    let task = fight.task.filter(|task| task.objective != Objective::default());
    task.into_iter().for_each(|task| draw_task(canvas, world, task));
    if fight.wave_count() > 1 && task.and_then(Task::score).is_none() {
        draw_wave(canvas, fight);
    }
}

/// Its name, and how much is left to do.
fn draw_task(canvas: &mut Canvas<'_>, world: &World, task: Task) {
    const BAR_CELLS: i32 = 24;
    let (name, progress) = (canvas.words.name_of(task.objective, &world.content), task.score());
    let rows = 1 + i32::from(progress.is_some());
    let pane = canvas.screen().part(0, 0, canvas.screen().width, rows).centred(BAR_CELLS + 8, rows);
    canvas.tab(pane);
    let mut pen = canvas.pen(pane);
    pen.centre(0, TEXT, &name);
    if let Some([done, needed]) = progress {
        let unit = if matches!(task.goal, Goal::Kill(_)) { 1 } else { TICKS_PER_SECOND };
        let left = needed.saturating_sub(done).div_ceil(unit);
        pen.at(1, 1).bar(BAR_CELLS, done as f32 / needed as f32, INK).gap(1).put(TEXT, left);
    }
}

/// In Roman numerals, up to 89.
fn numeral(number: usize) -> impl std::fmt::Display {
    const TENS: [&str; 9] = ["", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX"];
    const UNITS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    std::fmt::from_fn(move |formatter| write!(formatter, "{}{}", TENS[number / 10], UNITS[number % 10]))
}

fn draw_wave(canvas: &mut Canvas<'_>, fight: &Fight) {
    let name = canvas.words.get("hud-wave");
    let columns = width(&name) + 4 + 2 * (fight.wave_count().ilog10() as i32 + 1);
    let pane = canvas.screen().part(-columns, 0, columns, 1);
    canvas.tab(pane);
    canvas
        .pen(pane)
        .gap(1)
        .put(QUIET, name)
        .gap(1)
        .put(TEXT, fight.wave())
        .put(QUIET, format_args!("/{}", fight.wave_count()));
}

fn draw_vitals(canvas: &mut Canvas<'_>, pane: Pane, hero: &Hero) {
    let (words, health, level) = (canvas.words, hero.health, &hero.level);
    let mut pen = canvas.pen(pane);
    let ink = if health.share().0 <= 25 { DANGER.mixed(TEXT, 0.2) } else { HEALTH };
    pen.put(QUIET, words.get("hud-health"))
        .at(5, 0)
        .bar(14, health.now as f32 / health.max as f32, ink)
        .gap(1);
    if health.max < 1000 {
        pen.put(TEXT, health.now).put(QUIET, format_args!("/{}", health.max));
    } else {
        pen.put(TEXT, format_args!("{}%", health.share().0));
    }
    pen.at(0, 1).put(QUIET, words.get("hud-ink")).at(5, 1);
    for shot in 0..hero.ink.capacity().min(10) {
        let filled = hero.ink.level().0 - 100 * shot;
        let (glyph, ink) =
            if filled >= 100 { ('●', INK) } else { (if filled >= 50 { '•' } else { '·' }, QUIET) };
        pen.put(ink, glyph).gap(1);
    }
    pen.at(0, 2).put(QUIET, words.get("hud-level")).at(5, 2);
    for cell in 0..14 {
        pen.put(if cell * level.needed() < 14 * level.experience { GOLD } else { BORDER }, '─');
    }
    pen.gap(1).put(GOLD, level.number);
}

fn draw_line(canvas: &mut Canvas<'_>, pane: Pane, hero: &Hero, line: Line) {
    let (control, readiness) = match line {
        Line::Blade => (Control::Blade, hero.blade.cooldown().progress()),
        Line::Bolt => (Control::Bolt, (hero.ink.level().0 as f32 / 100.0).min(hero.bolt_cooldown.progress())),
        Line::Dash => (Control::Dash, hero.dash_cooldown.progress()),
    };
    let (key, name) = (canvas.prompts.of(control), canvas.words.name("line", line.name()));
    canvas.clickable(pane, Target::Action(Action::Editor));
    let mut pen = canvas.pen(pane);
    pen.key(key).put(if readiness >= 1.0 { TEXT } else { QUIET }, name).at(0, 1);
    for slot in &hero.loadout.line(line).0[..hero.loadout.slots()] {
        match slot {
            Some(mark) => pen.chip(PANEL, mark_colour(*mark), format_args!(" {} ", mark.glyph())),
            None => pen.chip(QUIET, RAISED, " · "),
        };
    }
    pen.at(0, 2).rule(
        3 * hero.loadout.slots() as i32,
        readiness,
        if readiness >= 1.0 { STEEL } else { BORDER },
    );
}

fn draw_purse(canvas: &mut Canvas<'_>, pane: Pane, hero: &Hero) {
    let (words, prompts) = (canvas.words, canvas.prompts);
    let mut pen = canvas.pen(pane);
    pen.key(prompts.of(Control::Potion));
    pen.at(0, 1).put(HEALTH, words.get("hud-potion")).put(TEXT, format_args!(" ×{}", hero.potions));
    pen.at(0, 2).put(GOLD, format_args!("$ {}", hero.gold));
}

fn draw_place(canvas: &mut Canvas<'_>, world: &World) {
    let (words, floor, ticks) = (canvas.words, &world.run.floor, world.hero().tally.ticks);
    let name = match world.start.mode {
        Mode::Story => words.name_of(floor.chapter, &world.content),
        mode @ (Mode::Flood | Mode::Stage) => words.name("mode", mode.name()),
    };
    let fights = || floor.rooms.iter().filter(|room| room.purpose.drops_bridges());
    let pause = canvas.prompts.of(Control::Pause);
    let pane = canvas.screen().part(
        0,
        0,
        (width(&name) + 8).max(width(pause) + 13 + fights().count().max(7) as i32),
        2,
    );
    canvas.clickable(pane, Target::Action(Action::Pause));
    canvas.tab(pane);
    let mut pen = canvas.pen(pane);
    pen.gap(1);
    match world.start.mode {
        Mode::Story => {
            pen.put(GOLD, numeral(world.chapter_reached()))
                .put(QUIET, " · ")
                .put(TEXT, name)
                .at(1, 1)
                .key(pause);
            for room in fights() {
                if room.progress == Progress::Cleared {
                    pen.put(GOLD, '◆')
                } else {
                    pen.put(QUIET, '◇')
                };
            }
            pen.gap(2).put(QUIET, clock(ticks));
        }
        Mode::Flood => {
            pen.put(TEXT, name).at(1, 1).key(pause).put(GOLD, clock(FLOOD_TICKS.saturating_sub(ticks)));
            pen.put(QUIET, format_args!("  † {}", world.hero().tally.kills));
        }
        Mode::Stage => _ = pen.put(TEXT, name).at(1, 1).key(pause).put(QUIET, clock(ticks)),
    }
}

/// One bar for each phase, if they share its health.
fn draw_boss_bar(canvas: &mut Canvas<'_>, world: &World, boss: &Monster) {
    const CELLS: i32 = 39;
    let (name, spec) = (canvas.words.name_of(boss.kind, &world.content), &world.content[boss.kind]);
    let bars = if spec.has_even_phases() { spec.phases.len().max(1) as i32 } else { 1 };
    let pane = canvas.screen().part(0, 0, canvas.screen().width, 2).centred(CELLS / bars * bars + 1, 2);
    canvas.tab(pane);
    let mut pen = canvas.pen(pane);
    pen.centre(0, TEXT, &name).at(1, 1);
    for bar in 0..bars {
        let share = bars as f32 * boss.health.now as f32 / boss.health.max as f32 - bar as f32;
        pen.bar(CELLS / bars - 1, share, MAGIC).gap(1);
    }
}
