import type { Queens } from 'nqueens-wasm';
import { largestSize, methodsOf, type SearchMethod } from '../widgets/player/methods.ts';
import { PANEL_NAMES, type PanelName } from '../widgets/player/panels/names.ts';
import { Player, type PlayerHost } from '../widgets/player/player.ts';
import { type Exercise, kindsFor, MOST_QUESTIONS } from '../widgets/player/predict/exercise.ts';
import { DEFAULTS, LARGEST_SEED, type Settings } from '../widgets/player/settings.ts';
import { SPEEDS } from '../widgets/player/state.ts';
import type { Params } from './address.ts';
import { boardParams, ParamReader } from './params.ts';

function readSettings(engine: Queens, reader: ParamReader): Settings {
  const names = methodsOf(engine).map(({ name }) => name);
  const algorithm = reader.word('algorithm', names);
  const compared = reader.word('compare', ['none', ...names]);
  const methods = { algorithm, rival: compared === 'none' ? undefined : compared };
  return {
    ...methods,
    board: reader.board({ most: largestSize(engine, methods), rules: engine.ruleSets }),
    order: reader.word('order', ['rows', 'columns']),
    until: reader.word('until', ['first', 'all']),
    seed: reader.number('seed', 0, LARGEST_SEED, DEFAULTS.seed),
  };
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
  const panels = reader.words('panels', [...PANEL_NAMES, 'none'], 'sentence');
  const player = new Player(engine, readSettings(engine, reader), host);
  const { playback } = player;
  player.state.panels.value = panels.filter((name) => name !== 'none');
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

/** The address of a search at its start. What is usual is left out. */
export function startParams(settings: Settings, panels: PanelName[]): Params {
  const unusual = (key: keyof typeof DEFAULTS): Params[string] =>
    settings[key] === DEFAULTS[key] ? undefined : settings[key];
  const open = panels.join('.') || 'none';
  return {
    ...boardParams(settings.board),
    algorithm: unusual('algorithm'),
    compare: unusual('rival'),
    order: unusual('order'),
    until: unusual('until'),
    seed: unusual('seed'),
    panels: open === 'sentence' ? undefined : open,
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
export function paramsOf({ settings, state, playback, quiz }: Player): Params {
  const exercise = quiz.value?.state.exercise;
  return {
    ...startParams(settings, state.panels.value),
    ...(exercise
      ? exerciseParams(exercise, playback.run.search.method)
      : { step: playback.index || undefined }),
  };
}
