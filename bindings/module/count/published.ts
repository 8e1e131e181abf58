import type { PublishedCounts } from '../api/count.ts';
import { readSize } from '../input/boards.ts';

// Total and unique solutions from size 1 up: OEIS A000170 and A002562. Size 27 was counted by the
// Q27 Project in 2016. Nothing but `published` reads this table.
const COUNTS: [total: bigint, unique: bigint][] = [
  [1n, 1n],
  [0n, 0n],
  [0n, 0n],
  [2n, 1n],
  [10n, 2n],
  [4n, 1n],
  [40n, 6n],
  [92n, 12n],
  [352n, 46n],
  [724n, 92n],
  [2680n, 341n],
  [14_200n, 1787n],
  [73_712n, 9233n],
  [365_596n, 45_752n],
  [2_279_184n, 285_053n],
  [14_772_512n, 1_846_955n],
  [95_815_104n, 11_977_939n],
  [666_090_624n, 83_263_591n],
  [4_968_057_848n, 621_012_754n],
  [39_029_188_884n, 4_878_666_808n],
  [314_666_222_712n, 39_333_324_973n],
  [2_691_008_701_644n, 336_376_244_042n],
  [24_233_937_684_440n, 3_029_242_658_210n],
  [227_514_171_973_736n, 28_439_272_956_934n],
  [2_207_893_435_808_352n, 275_986_683_743_434n],
  [22_317_699_616_364_044n, 2_789_712_466_510_289n],
  [234_907_967_154_122_528n, 29_363_495_934_315_694n],
];

export function published(n: unknown): PublishedCounts | undefined {
  const counts = COUNTS[readSize(n, { call: 'published', size: Infinity }) - 1];
  return counts && { total: counts[0], unique: counts[1] };
}
