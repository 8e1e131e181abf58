// The parameters that tune a local search: its numbers, its start, and the second setting of its runs.
import type { Queens, Tuning } from 'nqueens-wasm';
import { isAmong, orderAsStart, TUNING } from '../../bindings/teaching/index.ts';
import { namesOf } from '../widgets/board/codec.ts';
import { faultIn } from '../widgets/player/knobs.ts';
import { methodNamed, methodsOf, type SearchMethod } from '../widgets/player/methods.ts';
import type { Setting, Settings } from '../widgets/player/settings.ts';
import type { Params } from './address.ts';
import type { ParamReader } from './params.ts';

const VERSUS = 'versus';

/** Each is checked by a method that takes it, or else refused by the first. */
export function readTuning(
  engine: Queens,
  reader: ParamReader,
  methods: [SearchMethod, ...SearchMethod[]],
  prefix = '',
): Tuning {
  const tuning: Tuning = {};
  for (const knob of TUNING) {
    const value = reader.decimal(prefix + knob);
    if (value === undefined) continue;
    const { name } = methods.find(({ knobs }) => knobs.includes(knob)) ?? methods[0];
    const fault = faultIn(engine, { size: 1 }, { algorithm: name, [knob]: value });
    if (fault) reader.leaveOut(prefix + fault.slice(0, -1));
    else tuning[knob] = value;
  }
  return tuning;
}

/** Without an order of its own, an address takes the one that its start suits. */
export function readStart(
  engine: Queens,
  reader: ParamReader,
  methods: [SearchMethod, ...SearchMethod[]],
  { board, order: usual }: Pick<Settings, 'board' | 'order'>,
): Partial<Settings> {
  if (!reader.has('start')) return {};
  const queens = reader.squares('start', board.size).filter((it) => !isAmong(it, board.queens));
  const suited = orderAsStart({ ...board, queens: [...board.queens, ...queens] }, usual);
  const order = reader.has('order') ? usual : (suited ?? usual);
  const { name } = methods.find(({ takesStart }) => takesStart) ?? methods[0];
  const fault = faultIn(engine, board, {
    algorithm: name,
    order,
    start: { size: board.size, queens },
  });
  if (fault) reader.leaveOut(fault.slice(0, -1));
  return fault ? {} : { start: queens, order };
}

export function readVersus(engine: Queens, reader: ParamReader): Setting | undefined {
  const names = methodsOf(engine).flatMap(({ name, isLocal }) => (isLocal ? name : []));
  const algorithm = reader.word(VERSUS, ['none', ...names]);
  if (algorithm === 'none') return undefined;
  const tuning = readTuning(engine, reader, [methodNamed(engine, algorithm)], `${VERSUS}-`);
  return { algorithm, tuning };
}

export const knobParams = ({ board, start, tuning }: Settings, versus?: Setting): Params => ({
  start: namesOf(start, board.size).join('.'),
  ...tuning,
  [VERSUS]: versus?.algorithm,
  ...Object.fromEntries(TUNING.map((knob) => [`${VERSUS}-${knob}`, versus?.tuning[knob]])),
});
