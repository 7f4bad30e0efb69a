//! How objects and their components pass through a tick.

use super::status::Status;
use super::time::Time;

/// One concern of an object. It sees only its `Context`, and tells its owner what came of the tick.
pub trait Component<Context = ()> {
    type Outcome;

    /// `dt` is already slowed: a component never knows that it is.
    fn tick(&mut self, dt: Time, context: Context) -> Self::Outcome;
}

/// Something with a [`Status`] and components.
pub trait Object<Context> {
    fn status_mut(&mut self) -> &mut Status;

    /// Ticks each component in order, passing results from one to the next.
    fn tick_components(&mut self, dt: Time, context: Context);

    /// The status runs on real time, so a slow lengthens neither itself nor the hit flash.
    fn tick(&mut self, context: Context) {
        let status = self.status_mut();
        status.tick(Time::TICK);
        let dt = Time::TICK * status.speed();
        self.tick_components(dt, context);
    }
}
