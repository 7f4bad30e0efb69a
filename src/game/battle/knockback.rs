//! Pushing a monster across the floor, and over its edge.

use super::state::Battle;
use crate::engine::{Id, Time};
use crate::game::content::Stat;
use crate::game::objects::RuleContext;
use crate::game::space::Direction;

const TEETER: Time = Time::ms(1200);
const SHOVE_GLIDE: Time = Time::ms(160);

impl Battle<'_> {
    /// Along the push of `hurt`, which is the blow as the monster sees it. Returns how far it went, and an edge is far enough.
    pub(super) fn knock(&mut self, id: Id, wanted: i32, hurt: &RuleContext) -> i32 {
        let push = hurt.push;
        let is_steady = self.scope().stat(Stat::Steady, hurt) > 0;
        let footing = self.content[self.content.story[self.run_info.chapter - 1]].footing;
        let Some(monster) = self
            .monsters
            .get_mut(id)
            .filter(|monster| !monster.health.is_spent())
        else {
            return wanted;
        };
        let Some(direction) = Direction::nearest(push) else {
            return wanted;
        };
        let tiles = if is_steady { 0 } else { wanted };
        let map = self.space.map();
        let crowd = &self.space.crowd;
        let mut end = monster.tile();
        let mut moved = 0;
        let mut edge = None;
        for tile in map
            .flight(end, direction, tiles)
            .take_while(|&tile| crowd.has_room(tile, monster.bulk))
        {
            if map.get(tile).is_gap() && !monster.flies {
                edge = Some(tile);
                break;
            }
            end = tile;
            moved = moved + 1;
        }
        let runs_off_the_map =
            moved < tiles && !monster.flies && !map.bounds().contains(end + direction);
        let edge = edge.or(runs_off_the_map.then(|| end + direction));
        if moved > 0 {
            self.space.crowd.shift(monster.tile(), end, monster.bulk);
            monster.mover.leap(end, SHOVE_GLIDE);
            monster.interrupt(id, self.outbox);
        }
        match edge {
            Some(_)
                if monster.health.share() > footing
                    || (monster.elite.is_some() && !monster.has_teetered) =>
            {
                monster.has_teetered = true;
                monster.ailments.stun(TEETER);
                monster.interrupt(id, self.outbox);
            }
            Some(gap) => self.destroy(id, push, Some(gap)),
            None => return moved,
        }
        wanted
    }
}
