//! How objects and their components pass through a tick.

use super::status::Status;
use super::time::Time;

/// One concern of an object. It sees only its `Context`, and tells its owner what came of the tick.
pub trait Component<Context = ()> {
    type Outcome;

    /// `dt` is already slowed: a component never knows that it is.
    fn tick(&mut self, dt: Time, context: Context) -> Self::Outcome;
}

/// Anything that lives in a pool.
pub trait Object<Context> {
    /// Only what can be hit has one.
    fn status_mut(&mut self) -> Option<&mut Status> {
        None
    }

    /// Ticks each component in order, passing results from one to the next.
    fn tick_components(&mut self, dt: Time, context: Context);

    /// The status runs on real time, so a slow lengthens neither itself nor the hit flash.
    fn tick(&mut self, context: Context) {
        let dt = self.status_mut().map_or(Time::TICK, |status| {
            status.tick(Time::TICK);
            Time::TICK * status.speed()
        });
        self.tick_components(dt, context);
    }
}
