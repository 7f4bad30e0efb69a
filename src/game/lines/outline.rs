//! A whole line as a tree, walked by the same steps as the rules take.

use super::attack::Attack;
use super::grammar::Branch;
use super::mark::Mark;
use super::passage::Slots;
use super::sentence::Sentence;

/// One attack of the tree, with all that are like it.
pub struct OutlineNode {
    /// The branch of its parent that starts this attack. The root of a clause has none.
    pub branch: Option<Branch>,
    pub depth: usize,
    pub clause: usize,
    pub is_backwards: bool,
    /// How many such attacks each parent makes, twins included.
    pub count: i32,
    pub attack: Attack,
}

pub struct Outline {
    /// The tree, depth first: a node comes straight after its parent, or after its parent's earlier descendants.
    pub nodes: Vec<OutlineNode>,
    /// The marks that have nothing to act on.
    pub idle: Slots,
}

impl Outline {
    /// `cast` gives the attack of each clause, and `above` is what a `"` would cast.
    pub fn of(sentence: Sentence, cast: impl Fn(usize) -> Attack, above: Attack) -> Self {
        let idle = (0..Sentence::LONGEST)
            .filter(|&slot| sentence.0[slot].is_some())
            .collect();
        let mut outline = Self {
            nodes: Vec::new(),
            idle,
        };
        for clause in 0..sentence.clauses() {
            for (attack, is_backwards) in cast(clause).directions().zip([false, true]) {
                let root = OutlineNode {
                    branch: None,
                    depth: 0,
                    clause,
                    is_backwards,
                    count: 1,
                    attack,
                };
                outline.add(root, above);
            }
        }
        outline
    }

    fn add(&mut self, node: OutlineNode, above: Attack) {
        let (attack, times) = node.attack.twins();
        self.idle = self.idle - attack.own_slots();
        self.nodes.push(OutlineNode {
            count: node.count * times,
            attack,
            ..node
        });
        for branch in attack.branches() {
            let child = OutlineNode {
                branch: Some(branch),
                depth: node.depth + 1,
                count: 1,
                ..node
            };
            if branch.mark == Mark::Quote {
                self.idle = self.idle - Slots::only(branch.slot);
                self.nodes.push(OutlineNode {
                    attack: attack.quoting(above),
                    ..child
                });
            } else {
                let (attack, count) = attack.children(branch);
                self.add(
                    OutlineNode {
                        attack,
                        count,
                        ..child
                    },
                    above,
                );
            }
        }
    }
}
