import type { Signal } from '@preact/signals';
import type { Queens } from 'nqueens-wasm';
import { LANGUAGES } from '../listings/program.ts';
import { STRIDES, type Stride, stridesFor } from '../widgets/player/goal.ts';
import { largestSize, methodsIn, methodsOf, type SearchMethod } from '../widgets/player/methods.ts';
import {
  PANEL_NAMES,
  type PanelName,
  suits,
  USUAL_PANELS,
} from '../widgets/player/panels/names.ts';
import { Player, type PlayerHost } from '../widgets/player/player.ts';
import { type Exercise, kindsFor, MOST_QUESTIONS } from '../widgets/player/predict/exercise.ts';
import { DEFAULTS, LARGEST_SEED, type Settings } from '../widgets/player/settings.ts';
import { SPEEDS, type Tastes, USUAL_SPEED } from '../widgets/player/state.ts';
import { RUN_KINDS } from '../widgets/player/trials.ts';
import type { Params } from './address.ts';
import { knobParams, readStart, readTuning, readVersus } from './knob-params.ts';
import { boardParams, ParamReader } from './params.ts';

function readSettings(engine: Queens, reader: ParamReader): Settings {
  const names = methodsOf(engine).map(({ name }) => name);
  const algorithm = reader.word('algorithm', names);
  const compared = reader.word('compare', ['none', ...names]);
  const rival = compared === 'none' ? undefined : compared;
  const methods = methodsIn(engine, { algorithm, rival });
  const board = reader.board({
    most: largestSize(engine, { algorithm, rival }),
    rules: engine.ruleSets,
  });
  const order = reader.word('order', ['rows', 'columns']);
  return {
    algorithm,
    rival,
    board,
    order,
    until: reader.word('until', ['first', 'all']),
    seed: reader.number('seed', 0, LARGEST_SEED, DEFAULTS.seed),
    tuning: readTuning(engine, reader, methods),
    ...readStart(engine, reader, methods, { board, order }),
  };
}

/** A taste that the address does not mention stays the viewer's. */
function readTastes(
  reader: ParamReader,
  { speed, stride, naming, language, letters }: Tastes,
): void {
  function read<Value extends string | number>(
    key: string,
    taste: Signal<Value>,
    values: readonly Value[],
  ): void {
    const choices = [...new Set([taste.peek(), ...values])];
    const word = reader.word(key, choices.map(String));
    taste.value = choices.find((value) => String(value) === word) as Value;
  }
  read('speed', speed, SPEEDS);
  read('by', stride, Object.keys(STRIDES) as Stride[]);
  read('naming', naming, ['chess', 'index']);
  read('language', language, LANGUAGES);
  read('letters', letters, ['off', 'on']);
}

function readExercise(reader: ParamReader, start: number, player: Player): Exercise | undefined {
  const count = reader.number('predict', 1, MOST_QUESTIONS, 0);
  if (count === 0) return undefined;
  const usual = kindsFor(player.playback.run.search.method);
  const asked = reader.words('ask', [...usual, 'all'], 'all');
  const kinds = usual.filter((kind) => asked.includes(kind));
  return { start, count, kinds: kinds.length === 0 || asked.includes('all') ? usual : kinds };
}

/** The player that an address describes. docs/addresses.md lists the parameters. */
export function playerAt(engine: Queens, params: URLSearchParams, host: PlayerHost): Player {
  const reader = new ParamReader(params, host.notify);
  const player = new Player(engine, readSettings(engine, reader), host);
  const { playback } = player;
  if (reader.has('panels')) {
    const panels = reader.words('panels', [...PANEL_NAMES, 'none'], 'none');
    player.state.panels.value = panels.filter((name) => name !== 'none');
  }
  player.state.versus.value = readVersus(engine, reader);
  player.state.runKind.value = reader.word('runs', RUN_KINDS);
  readTastes(reader, player.state);
  const number = (key: string, least: number): number =>
    reader.number(key, least, Number.MAX_SAFE_INTEGER, 0);
  const [step, solution, sought] = [number('step', 0), number('solution', 1), number('find', 1)];
  const speed = reader.number('play', 1, SPEEDS.at(-1) as number, 0);
  if (speed > 0) playback.state.speed.value = SPEEDS.find((notch) => notch >= speed) as number;

  const exercise = readExercise(reader, step, player);
  if (exercise) player.setExercise(exercise);
  else if (sought > 0) player.watchFinding(sought);
  else {
    if (solution > 0) player.goToSolution(solution);
    else player.goToStep(step);
    if (speed > 0 && !playback.isAtEnd.value) playback.play(1);
  }
  return player;
}

const unless = <Value>(usual: Value, value: Value): Value | undefined =>
  value === usual ? undefined : value;

/** The address of a search at its start, shown as a player shows its own. What is usual is left out. */
export function startParams(settings: Settings, { engine, state }: Player): Params {
  const unusual = (key: Exclude<keyof typeof DEFAULTS, 'tuning' | 'start'>): Params[string] =>
    unless(DEFAULTS[key], settings[key]);
  const methods = methodsIn(engine, settings);
  const isOffered = (panel: PanelName): boolean => methods.some((method) => suits(panel, method));
  const written = (panels: PanelName[]): string =>
    panels.filter((panel) => panel !== 'population' || isOffered(panel)).join('.') || 'none';
  const panels = state.panels.value;
  const hasTrials = panels.includes('trials') && isOffered('trials');
  return {
    ...boardParams(settings.board),
    algorithm: unusual('algorithm'),
    compare: unusual('rival'),
    order: unusual('order'),
    until: unusual('until'),
    seed: unusual('seed'),
    ...knobParams(settings, hasTrials ? state.versus.value : undefined),
    runs: hasTrials ? unless('attempt', state.runKind.value) : undefined,
    panels: unless(written(USUAL_PANELS), written(panels)),
    by: unless(
      'step',
      stridesFor(methods).find((stride) => stride === state.stride.value),
    ),
    naming: unless('chess', state.naming.value),
    language: panels.includes('code') ? unless('Python', state.language.value) : undefined,
    letters: settings.board.regions && unless('off', state.letters.value),
  };
}

export function exerciseParams({ start, count, kinds }: Exercise, method: SearchMethod): Params {
  const isEveryKind = kinds.length === kindsFor(method).length;
  return {
    step: start || undefined,
    predict: count,
    ask: isEveryKind ? undefined : kinds.join('.'),
  };
}

/** During an exercise, it is the exercise as it was set, whatever has been answered. */
export function paramsOf(player: Player): Params {
  const { settings, playback, quiz } = player;
  const exercise = quiz.value?.state.exercise;
  return {
    ...startParams(settings, player),
    ...(exercise
      ? exerciseParams(exercise, playback.run.search.method)
      : { step: playback.index || undefined }),
  };
}

/** The speed is a passing choice, and so no part of a bookmark. An embedded search keeps it. */
export const embedParams = (player: Player): Params => ({
  ...paramsOf(player),
  speed: unless(USUAL_SPEED, player.state.speed.value),
});
