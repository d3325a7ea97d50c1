//! Trying all 24 orders of a state's last four digits in registers, which is cheaper than the three
//! widest levels that it all but empties.

use fearless_simd::prelude::*;

use crate::solve::kernel::digits::Digits;
use crate::solve::kernel::frontier::{Frontier, REST};

/// Keeps the states for which some order of their digits, at these weights, makes up the rest.
#[inline(always)]
pub(super) fn keep_solvable<S: Simd, const WIDE: bool>(
    simd: S,
    [w, x, y, z]: [i32; 4],
    states: &mut Frontier,
) {
    states.retain(
        simd,
        #[inline(always)]
        |states, at| {
            let (mut free, rest) = (Digits::<S, WIDE>::free(simd, states, at), states.load(simd, REST, at));
            let [a, b, c, d] = [free.take().digit, free.take().digit, free.take().digit, free.take().digit];
            let mut nearest = S::u32s::splat(simd, u32::MAX);
            macro_rules! try_pairs {
                ($($p:ident $q:ident $r:ident $s:ident),*) => {$(
                    for first in [rest - $p * w - $q * x, rest - $q * w - $p * x] {
                        for second in [$r * y + $s * z, $s * y + $r * z] {
                            nearest = nearest.min((first ^ second).bitcast::<S::u32s>());
                        }
                    }
                )*};
            }
            try_pairs!(a b c d, a c b d, a d b c, b c a d, b d a c, c d a b);
            nearest.simd_eq(0)
        },
    );
}
