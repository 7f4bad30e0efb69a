//! How objects and their components pass through a tick.

use super::status::Status;
use super::time::Time;

/// One concern of an object. It sees only its `Context`, and tells its owner what came of the tick.
pub trait Component<Context = ()> {
    type Outcome;

    /// Advances the component by `dt`, which is already slowed: a component never knows of a slow.
    fn tick(&mut self, dt: Time, context: Context) -> Self::Outcome;
}

/// Anything that lives in a pool.
pub trait Object<Context> {
    /// The object's status. Only an object that can be hit has one.
    fn status_mut(&mut self) -> Option<&mut Status> {
        None
    }

    /// Ticks each component in order, passing results from one to the next.
    fn tick_components(&mut self, dt: Time, context: Context);

    /// Ticks the status, and then the components. The status runs on real time, so a slow lengthens
    /// neither itself nor the hit flash.
    fn tick(&mut self, context: Context) {
        let mut dt = Time::TICK;
        if let Some(status) = self.status_mut() {
            status.tick(Time::TICK);
            dt = Time::TICK * status.speed();
        }
        self.tick_components(dt, context);
    }
}
