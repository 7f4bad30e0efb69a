//! Numbers that grow by steps, such as prices and the budgets of waves.

use super::reader::Node;

#[derive(Clone, Copy, Debug, Default)]
pub struct Rising {
    first: i32,
    more: i32,
}

impl Rising {
    pub(super) fn read(node: Node<'_>, max: i32) -> Self {
        let [first, more] = node.tuple();
        Self {
            first: first.int(1..=max),
            more: more.int(0..=max),
        }
    }

    pub fn after(self, steps: usize) -> i32 {
        self.first
            .saturating_add(self.more.saturating_mul(steps as i32))
    }
}
