//! How even the frames are in the Flood's last minute.

use glyphfall::bench::{self, FLOOD_TICKS, Line, Named, SceneRequest, Sentence, Skill};
use glyphfall::{Game, Headless, Start};

use crate::device::{self, WINDOW};
use crate::player::{MINUTE, Player};
use crate::samples::Samples;
use crate::{Result, check, report};

const SEED: &str = "1";
/// The hero's health: the most that a save can hold, and far more than ten minutes can take.
const HEALTH: i32 = 1_000_000;
/// The line that keeps the most missiles in the air.
pub const WILDEST: &str = "* * * * * * *";
const WARM_UP: u32 = 120;
const FEWEST_ALIVE: f64 = 2000.0;
/// When to give up on a run. Menus take ticks too, so this is well beyond any run that is not
/// stuck.
const MAX_TICKS: u32 = 20 * FLOOD_TICKS;

#[derive(Default)]
struct Figures {
    whole: Samples,
    ticking: Samples,
    composing: Samples,
    drawing: Samples,
    alive: Samples,
    loose_cells: Samples,
    /// The frames of an ordinary fight, which take turns with the Flood's.
    ordinary: Samples,
}

pub fn run() -> Result {
    let mut headless = bench::as_a_window()?;
    let runs = [
        ("the bot's own marks", last_minute(&mut headless, None)?),
        (
            "`* * * * * * *` on every line",
            last_minute(&mut headless, Some(WILDEST.parse()?))?,
        ),
    ];
    report::ratios("99th-percentile frame", "median frame");
    for (name, figures) in &runs {
        report::ratio(
            name,
            [figures.whole.percentile(99), figures.whole.median()],
            "ms",
            Some(2.0),
        );
    }

    report::ratios("the Flood's frame", "an ordinary fight's");
    for (name, figures) in &runs {
        report::ratio(
            name,
            [figures.whole.median(), figures.ordinary.median()],
            "ms",
            Some(1.3),
        );
    }

    report::table(&[
        "medians",
        "tick",
        "composing",
        "drawing",
        "loose cells",
        "alive",
        "fewest alive",
        "2,000 alive",
    ]);
    for (name, figures) in &runs {
        report::row(&[
            (*name).to_owned(),
            format!("{:.2} ms", figures.ticking.median()),
            format!("{:.2} ms", figures.composing.median()),
            format!("{:.2} ms", figures.drawing.median()),
            figures.loose_cells.median().to_string(),
            figures.alive.median().to_string(),
            figures.alive.percentile(0).to_string(),
            report::verdict(figures.alive.median() >= FEWEST_ALIVE),
        ]);
    }
    report::note(format!(
        "A frame is a tick, composing, drawing and waiting, at 1280×720 on {}. The hero is given \
         {HEALTH} health, so that the bot lasts. The bot's thinking, and frames under a menu, are left out.",
        device::name(&headless)
    ));
    Ok(())
}

/// Plays a Flood, and measures the frames of its last minute. If there is a `sentence`, every line
/// holds it throughout.
fn last_minute(headless: &mut Headless, sentence: Option<Sentence>) -> Result<Figures> {
    let mut player = sturdy_player(sentence)?;
    let mut fighter = Player::in_the_fixed_fight()?;
    let mut figures = Figures::default();
    for _ in 0..MAX_TICKS {
        let ticks_left = ticks_left(&player);
        if !player.is_playing() || ticks_left == 0 {
            break;
        }
        player.think();
        if ticks_left > MINUTE + WARM_UP || player.world().scene() != SceneRequest::Play {
            player.tick();
        } else if ticks_left > MINUTE {
            play_frame(&mut player, headless, &mut Figures::default())?;
        } else {
            play_frame(&mut player, headless, &mut figures)?;
            fighter.think();
            figures.ordinary.time(|| {
                fighter.tick();
                device::draw(headless, fighter.game.frame(WINDOW[0], WINDOW[1]))
            })?;
        }
    }
    check(
        ticks_left(&player) == 0,
        "the bot did not reach the end of the Flood",
    )?;
    let loadout = player.world().hero().loadout;
    let is_kept = |sentence| Line::ALL.iter().all(|&line| loadout.line(line) == sentence);
    check(sentence.is_none_or(is_kept), "the bot changed its lines")?;
    device::check_drawn(headless, player.game.frame(WINDOW[0], WINDOW[1]))?;
    Ok(figures)
}

pub fn ticks_left(player: &Player) -> u32 {
    FLOOD_TICKS.saturating_sub(player.world().clock.now())
}

fn play_frame(player: &mut Player, headless: &mut Headless, figures: &mut Figures) -> Result {
    let loose_cells = figures.whole.time(|| -> Result<usize> {
        figures.ticking.time(|| player.tick());
        let game = &mut player.game;
        let frame = figures
            .composing
            .time(move || game.frame(WINDOW[0], WINDOW[1]));
        figures.drawing.time(|| device::draw(headless, frame))?;
        Ok(bench::loose_cells(frame))
    })?;
    figures.loose_cells.push(loose_cells as f64);
    figures
        .alive
        .push(player.world().bodies.monsters.alive() as f64);
    Ok(())
}

/// A player in the Flood whose hero cannot die. A game lets nobody change its world, so the changed
/// hero comes in as a save.
pub fn sturdy_player(sentence: Option<Sentence>) -> Result<Player> {
    let mut game = Game::new(Start::flood().with_seed(SEED));
    let mut world = bench::world_of(&game)
        .ok_or("the Flood did not begin")?
        .clone();
    for (_, hero) in world.bodies.heroes.iter_mut() {
        hero.body.health.now = HEALTH;
        hero.body.health.max = HEALTH;
        if let Some(sentence) = sentence {
            hero.loadout.grow_to(Sentence::LONGEST);
            for &line in Line::ALL {
                hero.loadout.write(line, sentence);
            }
        }
    }
    check(
        bench::resume(&mut game, &world),
        "the changed hero could not be restored",
    )?;
    // The unmarked bot plays as the skilled one does, but never moves a mark.
    let skill = if sentence.is_some() {
        Skill::Unmarked
    } else {
        Skill::Skilled
    };
    Ok(Player::new(game, skill, SEED))
}
