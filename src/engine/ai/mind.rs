//! How each mind picks among scored choices.

use super::Worth;
use crate::base::Random;
use crate::content::Mind;

/// Ties go to the choice that was listed first.
pub fn pick<T: Copy>(mind: Mind, choices: &mut [(Worth, T)], dice: &mut Random) -> Option<T> {
    choices.sort_by_key(|&(worth, _)| std::cmp::Reverse(worth));
    let fifth = choices.len().div_ceil(5);
    let chosen = match mind {
        _ if choices.len() <= 1 => choices.first(),
        Mind::Best | Mind::Still => choices.first(),
        Mind::Top => dice.pick(&choices[..fifth]),
        Mind::Lottery => dice.weighted(choices, |&(worth, _)| {
            worth.clamp(1, (u32::MAX / choices.len() as u32).into()) as u32
        }),
        Mind::Any => dice.pick(choices),
        Mind::Worst => dice.pick(&choices[choices.len() - fifth..]),
    };
    chosen.map(|&(_, choice)| choice)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Purpose, Seed};

    /// Out of a thousand, how often each of ten choices worth 1 to 10 is picked.
    fn shares(mind: Mind) -> [i32; 10] {
        let (mut dice, mut picks) = (Random::stream(Seed(1), Purpose::Creature, 1, 1), [0; 10]);
        for _ in 0..100_000 {
            let mut choices =
                [3, 9, 0, 5, 1, 8, 2, 7, 4, 6].map(|index: usize| (index as Worth + 1, index));
            picks[pick(mind, &mut choices, &mut dice).unwrap()] += 1;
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
