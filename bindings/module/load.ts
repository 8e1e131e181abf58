import { format } from '../text/format.ts';
import { parse, parseAll } from '../text/parse.ts';
import type { Queens } from './api/queens.ts';
import type { Threads } from './count/threads.ts';
import { startEngine } from './engine.ts';
import { QueensError } from './errors.ts';
import { isRecord } from './input/values.ts';
import { mark } from './puzzle/mark.ts';

async function start(threads: Threads): Promise<Queens> {
  const { core, engine } = await startEngine(threads);
  return Object.freeze<Queens>({
    ...engine,
    format: (position, notation) => format(core, position, notation),
    parse: (text, options) => parse(engine.isSolution, text, options),
    parseAll: (text, options) => parseAll(engine.isSolution, text, options),
    mark: (problem, answers) => mark(core, problem, answers),
  });
}

export function loaderFor(threads: Threads): () => Promise<Queens> {
  let loading: Promise<Queens> | undefined;
  return (options?: unknown) => {
    const [option] = isRecord(options) ? Object.keys(options) : [];
    if (option !== undefined) {
      return Promise.reject(
        new QueensError('invalid-input', `load has no option '${option}'. It takes none.`),
      );
    }
    loading ??= start(threads).catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
