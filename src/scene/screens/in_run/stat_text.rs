//! A hero's stats, and where each comes from, in words.

use crate::game::{Named, Source, Stat, StatChange, World};
use crate::scene::context::Context;
use crate::view::ui::Row;

/// These are listed even while nothing changes them.
const ALWAYS_LISTED: [Stat; 4] = [Stat::MaxHealth, Stat::Ink, Stat::Damage, Stat::Armour];

/// The stats that are worth a row. A switch or a blot is no figure, and its source's words explain it.
pub fn listed_stats(world: &World) -> impl Iterator<Item = Stat> {
    let is_a_figure = |stat: &Stat| !stat.is_switch() && *stat != Stat::Blot;
    let others = Stat::ALL.iter().copied().filter(is_a_figure);
    let changed = others
        .filter(|stat| !ALWAYS_LISTED.contains(stat) && changes_to(*stat, world).next().is_some());
    ALWAYS_LISTED.into_iter().chain(changed)
}

pub fn stat_row(stat: Stat, world: &World, context: &Context) -> Row {
    let shown = match whole_of(stat, world) {
        Some(whole) => whole.to_string(),
        None => format!("{:+}%", world.hero().stats.get(stat)),
    };
    Row::new(context.words.name("stat", stat.name())).showing(shown)
}

/// The stat's name, and then a line for each thing that adds to it.
pub fn notes_on_stat(stat: Stat, world: &World, context: &Context) -> Vec<String> {
    const MOST_LINES: usize = 11;
    let words = &context.words;
    let content = &*world.content;
    let hero = world.hero();
    let unit = if whole_of(stat, world).is_some() {
        ""
    } else {
        "%"
    };
    let mut lines = Vec::new();

    let own = if stat == Stat::MaxHealth {
        content[hero.kind].health
    } else {
        0
    };
    if own != 0 {
        lines.push(format!("{own}  {}", words.name_of(hero.kind, content)));
    }
    let rest = whole_of(stat, world).map_or(0, |whole| whole - own - hero.stats.get(stat));
    if rest != 0 {
        let from = if stat == Stat::MaxHealth {
            "source-bargains"
        } else {
            "source-inkwell"
        };
        lines.push(format!("{rest:+}  {}", words.get(from)));
    }
    for (source, change) in changes_to(stat, world) {
        let mut line = format!("{:+}{unit}  {}", change.amount, name_of(source, context));
        if !change.is_flat() {
            line = words.with("source-at-times", &[("line", &line)]);
        }
        lines.push(line);
    }
    if lines.is_empty() {
        lines.push(words.get("source-none").into());
    } else if lines.len() > MOST_LINES {
        let more = lines.split_off(MOST_LINES).len();
        lines.push(words.with("source-more", &[("count", &more)]));
    }
    lines.insert(0, words.name("stat", stat.name()).into());
    lines
}

/// What a stat comes to, if it is counted in points and not in percent.
fn whole_of(stat: Stat, world: &World) -> Option<i32> {
    let hero = world.hero();
    if stat == Stat::MaxHealth {
        Some(hero.body.health.max)
    } else {
        (stat == Stat::Ink).then(|| hero.ink.capacity())
    }
}

fn changes_to(stat: Stat, world: &World) -> impl Iterator<Item = (Source, &StatChange)> {
    let content = &*world.content;
    world
        .hero()
        .sources(content)
        .flat_map(move |(source, passive)| {
            let changes = content
                .with_traits(passive)
                .flat_map(|passive| &passive.stats);
            changes
                .filter(move |change| change.stat == stat)
                .map(move |change| (source, change))
        })
}

fn name_of(source: Source, context: &Context) -> String {
    let words = &context.words;
    let content = &*context.assets.content;
    let name = match source {
        Source::Hero(hero) => words.name_of(hero, content),
        Source::Weapon(weapon) => words.name_of(weapon, content),
        Source::Objective(objective) => words.name_of(objective, content),
        Source::Edition => words.get("item-edition"),
        Source::Boon(boon) => words.name_of(boon, content),
    };
    name.into()
}
