//! What a hero's three lines come to, given its stats and what has been blotted or blacked out.

use super::hero::Hero;
use crate::engine::{Percent, Time, Timer};
use crate::game::content::{Content, Objective, Stat};
use crate::game::lines::{Attack, Emphasis, Line, Loadout, Outline, Sentence};

impl Hero {
    /// The attack that a line will make next.
    pub fn attack(&self, line: Line, content: &Content) -> Attack {
        let mut sentence = self.legible(line);
        let turn = self.casts[line as usize] as usize;
        if self.stats.get(Stat::Turnabout) > 0 && turn % 2 == 1 {
            sentence = sentence.turned();
        }
        self.attack_with(line, sentence, turn, content)
    }

    /// Rules that together forbid both Blade and Bolt leave Blade, so no mix of them disarms the hero.
    pub fn may_use(&self, line: Line) -> bool {
        let is_forbidden = |stat| self.stats.get(stat) > 0;
        match line {
            Line::Blade => !is_forbidden(Stat::NoBlade) || is_forbidden(Stat::NoBolt),
            Line::Bolt => !is_forbidden(Stat::NoBolt),
            Line::Dash => true,
        }
    }

    /// Whether the objective forbids the one of Blade and Bolt that the hero has left.
    pub fn is_disarmed_by(&self, objective: Objective, content: &Content) -> bool {
        let forbids = |stat| {
            let mut passives = content.with_traits(&content[objective].passive);
            passives.any(|passive| passive.flat(stat) > 0)
        };
        let has_lost = |stat| self.stats.get(stat) > 0;
        (forbids(Stat::NoBlade) && has_lost(Stat::NoBolt))
            || (forbids(Stat::NoBolt) && has_lost(Stat::NoBlade))
    }

    pub fn parries(&self) -> bool {
        self.stats.get(Stat::Parries) > 0
    }

    /// How many slots of each line are not blotted.
    pub fn clean_slots(&self) -> usize {
        let blotted = self.stats.get(Stat::Blot).max(0) as usize;
        self.loadout
            .slots()
            .saturating_sub(blotted)
            .max(Loadout::FIRST_SLOTS)
    }

    /// A line without the marks that are blotted or blacked out.
    pub fn legible(&self, line: Line) -> Sentence {
        let mut sentence = self.without_blots(self.loadout.line(line));
        let written = sentence.0.iter_mut().rev().filter(|slot| slot.is_some());
        for slot in written.take(self.this_room.redacted) {
            *slot = None;
        }
        sentence
    }

    pub fn outline(&self, line: Line, sentence: Sentence, content: &Content) -> Outline {
        let sentence = self.without_blots(sentence);
        let cast = |clause| self.attack_with(line, sentence, clause, content);
        Outline::of(sentence, cast, self.attack(line.above(), content))
    }

    pub fn cooldown(&self, line: Line) -> Timer {
        match line {
            Line::Blade => self.blade.cooldown(),
            Line::Bolt => self.bolt_cooldown,
            Line::Dash => self.dash_cooldown,
        }
    }

    /// Whether the line would answer a press in the next tick, given ink.
    pub fn is_ready(&self, line: Line) -> bool {
        self.cooldown(line).left() <= Time::TICK
    }

    /// What the recovery and the ink of an attack's line are multiplied by.
    pub fn cost_of(&self, attack: &Attack) -> Percent {
        let rate = Percent((100 + self.stats.get(Stat::SpawnerPrice)).clamp(0, 1000));
        Percent::WHOLE + attack.price() * rate
    }

    fn without_blots(&self, mut sentence: Sentence) -> Sentence {
        sentence.0[self.clean_slots()..].fill(None);
        sentence
    }

    fn attack_with(
        &self,
        line: Line,
        sentence: Sentence,
        turn: usize,
        content: &Content,
    ) -> Attack {
        let (damage, damage_stat) = match line {
            Line::Blade => (content[self.weapon].damage, Stat::BladeDamage),
            Line::Bolt => (content[self.kind].bolt_damage, Stat::BoltDamage),
            Line::Dash => (content[self.kind].dash_damage, Stat::DashDamage),
        };
        let weight = |stat| self.stats.get(stat).clamp(-90, 1000) as i16;
        let emphasis = Emphasis {
            all: weight(Stat::Weight),
            first: weight(Stat::FirstWeight),
            last: weight(Stat::LastWeight),
        };
        Attack::cast(line, damage, sentence, turn, emphasis).stronger(self.stats.bonus(damage_stat))
    }
}
