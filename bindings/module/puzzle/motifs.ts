// The core's motifs, and the options that choose among them.
import { limits } from '../api/limits.ts';
import type { Difficulty, Motif, PuzzleOptions } from '../api/puzzle.ts';
import { nameOf } from '../core/enums.ts';
import type { Core } from '../core/instance.ts';
import { listed, oneOf, refuse } from '../input/values.ts';

const { least, most } = limits.puzzle.regions;
const SIZES = Array.from({ length: most - least + 1 }, (_, index) => least + index);

function listMotifs(core: Core): readonly Motif[] {
  const motifAt = (_: unknown, place: number): Motif => {
    const sizesFor = (grade: Difficulty) =>
      Object.freeze(SIZES.filter((size) => core.motifMakes(place, size, core.Difficulty[grade])));
    return Object.freeze({
      name: core.motifName(place),
      style: nameOf(core.Style, core.motifStyle(place)),
      sizes: Object.freeze({
        easy: sizesFor('easy'),
        medium: sizesFor('medium'),
        hard: sizesFor('hard'),
      }),
    });
  };
  return Object.freeze(Array.from({ length: core.motifCount() }, motifAt));
}

const known = new WeakMap<Core, readonly Motif[]>();

/** Listed when first asked for, as that takes thousands of calls into the core. */
export function motifsOf(core: Core): readonly Motif[] {
  const motifs = known.get(core) ?? listMotifs(core);
  known.set(core, motifs);
  return motifs;
}

type Kind = Required<Pick<PuzzleOptions, 'rules' | 'size' | 'difficulty'>>;
type Look = Pick<PuzzleOptions, 'style' | 'motif'>;

const stylesOf = (motifs: readonly Motif[]) => [...new Set(motifs.map(({ style }) => style))];

/** The sizes that some motifs have at a grade, or else the grades that they have. */
function whatWouldWork(motifs: readonly Motif[], difficulty: Difficulty): string {
  const sizes = SIZES.filter((size) => motifs.some((it) => it.sizes[difficulty].includes(size)));
  if (sizes.length > 0) return `At that grade its size may be ${listed(sizes, 'or')}.`;
  const grades = (['easy', 'medium', 'hard'] as const).filter((grade) =>
    motifs.some((it) => it.sizes[grade].length > 0),
  );
  return `Its difficulty may be ${listed(grades, 'or')}.`;
}

/** Refuses a style or a motif that cannot be made as this kind of puzzle. */
export function readLook(
  core: Core,
  given: Record<string, unknown>,
  { rules, size, difficulty }: Kind,
): Look {
  const option = given.motif === undefined ? 'style' : 'motif';
  if (given[option] === undefined) return {};
  if (rules !== 'regions') {
    refuse(`${option} is for a puzzle with regions. Add rules: 'regions', or leave it out.`, {
      option,
    });
  }
  const motifs = motifsOf(core);
  const style =
    given.style === undefined ? undefined : oneOf(given.style, 'style', stylesOf(motifs));
  const ofStyle = motifs.filter((it) => !style || it.style === style);
  const names = ofStyle.map(({ name }) => name);
  const motif = option === 'motif' ? oneOf(given.motif, 'motif', names) : undefined;
  const asked = ofStyle.filter(({ name }) => !motif || name === motif);
  const fits = ({ sizes }: Motif): boolean => sizes[difficulty].includes(size);
  if (asked.some(fits)) return { style, motif };
  return refuse(
    `The ${option} '${motif ?? style}' has no ${difficulty} puzzle of size ${size}. ${whatWouldWork(asked, difficulty)} At this size and grade, style may be ${listed(stylesOf(motifs.filter(fits)), 'or')}.`,
    { option },
  );
}
