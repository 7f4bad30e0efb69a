//! From a trigger to the rules that act on it.

use super::actions::perform;
use super::shortlist::Shortlist;
use super::state::Battle;
use crate::engine::{Id, Percent, Rng};
use crate::game::clock::Clock;
use crate::game::components::{Limited, Memory, NEVER};
use crate::game::content::{Content, RuleKey, Trigger};
use crate::game::objects::RuleContext;

/// The trigger's rules act at once, unless a rule is acting already. Then the trigger waits its
/// turn, if the allowance lasts.
pub fn raise(battle: &mut Battle<'_>, trigger: Trigger, context: &RuleContext) {
    let mut is_heard = false;
    battle
        .scope()
        .each_passive_at(context, |passive| is_heard |= passive.listens_for(trigger));
    if !is_heard {
        return;
    }

    if !battle.ledger.is_running_rules {
        battle.commands.queue_trigger(trigger, *context);
        run_waiting_triggers(battle);
    } else if battle.ledger.allowance.triggers.try_spend(1) {
        battle.commands.queue_trigger(trigger, *context);
    }
}

/// Raises a trigger that is about nothing but the body with this id.
pub fn raise_for(battle: &mut Battle<'_>, id: Id, trigger: Trigger) {
    if let Some(context) = battle.scope().context_of(id) {
        raise(battle, trigger, &context);
    }
}

pub fn raise_for_heroes(battle: &mut Battle<'_>, trigger: Trigger) {
    for hero in Shortlist::of(battle.bodies.heroes.ids()).ids() {
        raise_for(battle, hero, trigger);
    }
}

pub fn run_waiting_triggers(battle: &mut Battle<'_>) {
    let content = battle.content;
    let mut listening = std::mem::take(&mut battle.buffers.rules);
    battle.ledger.is_running_rules = true;

    while let Some((trigger, context)) = battle.commands.triggers.pop_front() {
        // The rules are listed first, as one may grant or revoke another.
        listening.clear();
        battle.scope().each_passive_at(&context, |passive| {
            listening.extend(passive.rules_on(trigger))
        });

        for &key in &listening {
            if !battle.scope().all_hold(&content[key].when, &context) {
                continue;
            }
            let memory = battle
                .bodies
                .get_mut(context.holder.id())
                .map(|body| &mut body.memory);
            let may_act = use_up(key, content, battle.run_info.clock, memory, battle.rng);
            if may_act {
                perform(battle, &content[key].then, &context);
            }
        }
    }

    battle.ledger.is_running_rules = false;
    battle.buffers.rules = listening;
}

/// Counts one use of a rule, and returns whether its limit lets it act. A holder that is gone has
/// no `memory`.
fn use_up(
    rule: RuleKey,
    content: &Content,
    clock: Clock,
    memory: Option<&mut Memory>,
    rng: &mut Rng,
) -> bool {
    let limit = content[rule].limit;
    if limit.chance < Percent::WHOLE && !rng.chance(limit.chance) {
        return false;
    }
    if !limit.needs_memory() {
        return true;
    }
    let Some(memory) = memory else {
        return false;
    };

    let uses = memory.uses_mut(Limited::Rule(rule));
    if clock.now() < uses.ready_at {
        return false;
    }
    uses.count = (uses.count + 1) % limit.every;
    if uses.count != 0 {
        return false;
    }
    uses.ready_at = if limit.once.is_some() {
        NEVER
    } else {
        clock.after(limit.cooldown)
    };
    true
}
