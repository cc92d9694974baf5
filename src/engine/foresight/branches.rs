//! Trying each way that the rolls of a trial could fall.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::imagination::{Cast, Imagined, MOST_WORK};
use crate::engine::View;
use crate::engine::chance::{Fortune, Script};

/// A way that has not been tried: as an earlier trial went up to one fork, and another way there.
/// The greatest is tried first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Untried {
    /// Every fork of the first trial comes before any of a later one.
    is_off_first: bool,
    severity: i64,
    way: Reverse<u16>,
    earlier: Reverse<usize>,
    fork: Reverse<usize>,
}

impl View<'_> {
    /// The result of each way, and whether those are all. The first is where each roll goes against
    /// the hero. If there are more than `most`, it follows up those of the greatest `severity`.
    pub(super) fn try_every_way<T>(
        &self,
        most: usize,
        trial: impl Fn(&mut Imagined) -> T,
        severity: impl Fn(&T) -> i64,
    ) -> (Vec<T>, bool) {
        let (mut results, mut scripts) = (Vec::new(), Vec::<Script>::new());
        let (mut untried, mut ways, mut work) = (BinaryHeap::new(), Vec::new(), 0);
        loop {
            let script = Script { ways, forks: Vec::new() };
            let tried = self.try_out(Cast::Everything, Fortune::Scripted(script), &trial);
            let Fortune::Scripted(script) = tried.fortune else { return (results, false) };
            let (severity, earlier) = (severity(&tried.result), Reverse(scripts.len()));
            untried.extend((script.ways.len()..script.forks.len()).map(|fork| Untried {
                is_off_first: results.is_empty(),
                severity,
                way: Reverse(1),
                earlier,
                fork: Reverse(fork),
            }));
            work += tried.work;
            results.push(tried.result);
            scripts.push(script);

            let Some(next) = untried.pop() else { return (results, true) };
            if results.len() >= most || work > MOST_WORK {
                return (results, false);
            }
            let (earlier, fork, way) = (&scripts[next.earlier.0], next.fork.0, next.way.0);
            if way + 1 < earlier.forks[fork] {
                untried.push(Untried { way: Reverse(way + 1), ..next });
            }
            ways = earlier.ways.clone();
            ways.resize(fork, 0);
            ways.push(way);
        }
    }
}
