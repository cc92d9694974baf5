//! How each mind picks among scored choices.

use super::Worth;
use crate::content::Mind;

/// The choices that a mind may pick, the most valuable first, each with its weight. Ties go to the
/// choice that was listed first.
pub fn candidates<T: Copy>(mind: Mind, mut choices: Vec<(Worth, T)>) -> Vec<(T, u32)> {
    choices.sort_by_key(|&(worth, _)| std::cmp::Reverse(worth));
    let (all, fifth) = (choices.len(), choices.len().div_ceil(5));
    let among = match mind {
        Mind::Best | Mind::Still => 0..all.min(1),
        Mind::Top => 0..fifth,
        Mind::Lottery | Mind::Any => 0..all,
        Mind::Worst => all - fifth..all,
    };
    let weight = |worth: Worth| match mind {
        Mind::Lottery => worth.clamp(1, (u32::MAX / all as u32).into()) as u32,
        _ => 1,
    };
    choices[among].iter().map(|&(worth, choice)| (choice, weight(worth))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Purpose, Random, Seed};

    /// Out of a thousand, how often each of ten choices worth 1 to 10 is picked.
    fn shares(mind: Mind) -> [i32; 10] {
        let (mut dice, mut picks) = (Random::stream(Seed(1), Purpose::Creature, 1, 1), [0; 10]);
        for _ in 0..100_000 {
            let choices =
                [3, 9, 0, 5, 1, 8, 2, 7, 4, 6].map(|index: usize| (index as Worth + 1, index));
            let candidates = candidates(mind, choices.to_vec());
            picks[dice.weighted(&candidates, |&(_, weight)| weight).unwrap().0] += 1;
        }
        picks.map(|picks| picks / 100)
    }

    #[test]
    fn each_mind_picks_by_its_stated_distribution() {
        let stated = [
            (Mind::Best, [0, 0, 0, 0, 0, 0, 0, 0, 0, 1000]),
            (Mind::Top, [0, 0, 0, 0, 0, 0, 0, 0, 500, 500]),
            (Mind::Lottery, [18, 36, 55, 73, 91, 109, 127, 145, 164, 182]),
            (Mind::Any, [100; 10]),
            (Mind::Worst, [500, 500, 0, 0, 0, 0, 0, 0, 0, 0]),
        ];
        for (mind, stated) in stated {
            let measured = shares(mind);
            let agrees =
                |(stated, measured): (i32, i32)| (stated - measured).abs() <= stated.min(6);
            assert!(stated.into_iter().zip(measured).all(agrees), "{mind}: {measured:?}");
        }
    }
}
