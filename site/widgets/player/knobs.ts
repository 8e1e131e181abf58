// The options that only some local searches take. The module says which apply, and checks them.
import type { Board, Order, Queens, StepsOptions, Tuning } from 'nqueens-wasm';
import { IS_WHOLE, TUNING } from '../../../bindings/teaching/index.ts';
import { typedNumber } from '../../ui/numbers.ts';
import { refusalOf } from '../engine.ts';
import { methodsIn } from './methods.ts';
import type { Settings } from './settings.ts';

export type Knob = keyof Tuning;

export const KNOB_LABELS: Record<Knob, string> = {
  attempts: 'Most attempts',
  sideways: 'Sideways moves',
  temperature: 'First temperature',
  cooling: 'Cooling factor',
  population: 'Population',
  mutation: 'Mutation chance',
};

/** The numbers that some of these knobs are set to, always in the same order. */
export const tuningOf = (tuning: Tuning, knobs: readonly Knob[]): Tuning =>
  Object.fromEntries(
    TUNING.filter((knob) => knobs.includes(knob) && tuning[knob] !== undefined).map((knob) => [
      knob,
      tuning[knob],
    ]),
  );

/** Without what neither the method nor its rival takes. */
export function withoutStrays(engine: Queens, settings: Settings): Settings {
  const { tuning, start } = settings;
  const methods = methodsIn(engine, settings);
  return {
    ...settings,
    tuning: tuningOf(
      tuning,
      methods.flatMap(({ knobs }) => knobs),
    ),
    start: methods.some(({ takesStart }) => takesStart) ? start : undefined,
  };
}

/** Why the module would refuse a search, if it would. */
export function faultIn(engine: Queens, board: Board, options: StepsOptions): string | undefined {
  try {
    engine.steps(board, options);
    return undefined;
  } catch (error) {
    return refusalOf(error);
  }
}

/** Every method that takes a start takes the same ones. */
export const faultInStart = (
  engine: Queens,
  board: Board,
  order: Order,
  start: Board,
): string | undefined => faultIn(engine, board, { algorithm: 'hill-climbing', order, start });

/** With a decimal point or comma, or as a percentage. "1,000" could be either of two numbers. */
function typedFraction(text: string): number | undefined {
  const typed = text.normalize('NFKC').trim();
  const [, digits, percent] = typed.match(/^((?:\d+[.,]?\d*|[.,]\d+)(?:e-?\d+)?)\s*(%?)$/i) ?? [];
  if (!digits || /^[1-9]\d{0,2},\d{3}$/.test(digits)) return undefined;
  return Number((Number(digits.replace(',', '.')) / (percent ? 100 : 1)).toPrecision(15));
}

export const typedKnob = (knob: Knob, text: string): number | undefined =>
  IS_WHOLE[knob] ? typedNumber(text) : typedFraction(text);
