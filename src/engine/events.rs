//! Deferred events: nothing is created, deleted or switched until the end of the tick.

use super::pool::Id;

#[derive(Clone, Debug, Hash)]
enum Request<Create, State, Scene> {
    Create(Create),
    Delete(Id),
    ChangeState(Id, State),
    ChangeScene(Scene),
}

/// What the event phase acts on.
pub trait EventTarget<Create, State, Scene> {
    fn create(&mut self, description: Create);
    /// Marks the object dead, and returns whether it was alive until now.
    fn mark_dead(&mut self, id: Id) -> bool;
    fn free(&mut self, id: Id);
    fn change_state(&mut self, id: Id, state: State);
    fn change_scene(&mut self, scene: Scene);
}

#[derive(Clone, Debug, Hash)]
pub struct EventQueue<Create, State, Scene> {
    requests: Vec<Request<Create, State, Scene>>,
    /// The objects that the last event phase marked dead. They get one more tick, in which their
    /// contacts end.
    dead: Vec<Id>,
}

impl<Create, State, Scene> Default for EventQueue<Create, State, Scene> {
    fn default() -> Self {
        Self {
            requests: Vec::new(),
            dead: Vec::new(),
        }
    }
}

impl<Create, State, Scene> EventQueue<Create, State, Scene> {
    pub fn create(&mut self, description: Create) {
        self.requests.push(Request::Create(description));
    }

    /// What is waiting to be created.
    pub fn creations(&self) -> impl Iterator<Item = &Create> {
        self.requests.iter().filter_map(|request| {
            if let Request::Create(it) = request {
                Some(it)
            } else {
                None
            }
        })
    }

    /// Takes back requests to create.
    pub fn cancel(&mut self, is_unwanted: impl Fn(&Create) -> bool) {
        self.requests
            .retain(|request| !matches!(request, Request::Create(it) if is_unwanted(it)));
    }

    /// Asks for an object to be deleted. Asking again for the same object does no harm.
    pub fn delete(&mut self, id: Id) {
        self.requests.push(Request::Delete(id));
    }

    pub fn is_deleting(&self, id: Id) -> bool {
        self.requests
            .iter()
            .any(|request| matches!(request, Request::Delete(asked) if *asked == id))
    }

    pub fn change_state(&mut self, id: Id, state: State) {
        self.requests.push(Request::ChangeState(id, state));
    }

    pub fn change_scene(&mut self, scene: Scene) {
        self.requests.push(Request::ChangeScene(scene));
    }

    /// The event phase: frees last tick's dead, then runs the requests in order.
    pub fn run(&mut self, target: &mut impl EventTarget<Create, State, Scene>) {
        for id in self.dead.drain(..) {
            target.free(id);
        }
        for request in self.requests.drain(..) {
            match request {
                Request::Create(description) => target.create(description),
                Request::Delete(id) => {
                    let was_alive = target.mark_dead(id);
                    if was_alive {
                        self.dead.push(id);
                    }
                }
                Request::ChangeState(id, state) => target.change_state(id, state),
                Request::ChangeScene(scene) => target.change_scene(scene),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::pool::tests::Note;
    use crate::engine::{AnyPool, Pool};

    /// Objects are named by the order of their creation.
    #[derive(Debug, PartialEq)]
    enum Seen {
        Created(u8),
        Dead(usize),
        Freed(usize),
        State(usize, u8),
        Scene(u8),
    }

    #[derive(Default)]
    struct Log {
        pool: Pool<Note>,
        ids: Vec<Id>,
        seen: Vec<Seen>,
    }

    impl Log {
        fn name(&self, id: Id) -> usize {
            self.ids.iter().position(|&known| known == id).unwrap()
        }
    }

    impl EventTarget<u8, u8, u8> for Log {
        fn create(&mut self, value: u8) {
            self.ids.push(self.pool.take(Note(vec![value])));
            self.seen.push(Seen::Created(value));
        }

        fn mark_dead(&mut self, id: Id) -> bool {
            let died = self.pool.mark_dead(id);
            if died {
                self.seen.push(Seen::Dead(self.name(id)));
            }
            died
        }

        fn free(&mut self, id: Id) {
            self.pool.release(id);
            self.seen.push(Seen::Freed(self.name(id)));
        }

        fn change_state(&mut self, id: Id, state: u8) {
            self.seen.push(Seen::State(self.name(id), state));
        }

        fn change_scene(&mut self, scene: u8) {
            self.seen.push(Seen::Scene(scene));
        }
    }

    proptest! {
        #![proptest_config(crate::engine::seeded_cases())]

        #[test]
        fn requests_run_in_order_and_the_dead_are_freed_once_a_tick_later(
            ticks in prop::collection::vec(prop::collection::vec((0..5u8, any::<u8>()), 0..10), 0..20)
        ) {
            let mut queue = EventQueue::<u8, u8, u8>::default();
            let mut log = Log::default();
            let mut ever_dead = Vec::new();
            let mut just_dead = Vec::new();
            for requests in ticks {
                let mut expected: Vec<_> = just_dead.drain(..).map(Seen::Freed).collect();
                for (choice, value) in requests {
                    match (choice, usize::from(value).checked_rem(log.ids.len())) {
                        (0, _) | (_, None) => {
                            queue.create(value);
                            expected.push(Seen::Created(value));
                        }
                        (1, Some(name)) => {
                            queue.change_state(log.ids[name], value);
                            expected.push(Seen::State(name, value));
                        }
                        (2, _) => {
                            queue.change_scene(value);
                            expected.push(Seen::Scene(value));
                        }
                        (_, Some(name)) => {
                            queue.delete(log.ids[name]);
                            if !ever_dead.contains(&name) {
                                ever_dead.push(name);
                                just_dead.push(name);
                                expected.push(Seen::Dead(name));
                            }
                        }
                    }
                }
                prop_assert!(log.seen.is_empty());
                queue.run(&mut log);
                prop_assert_eq!(std::mem::take(&mut log.seen), expected);
            }
        }
    }
}
