import { announce, inBackground, TaskError } from './shell.ts';
import { requireTools, type ToolName } from './toolchain/tools.ts';

export interface Task {
  /** Tasks to do first, in this order. */
  needs?: string[];
  tools?: ToolName[];
  run?(args: string[]): Promise<unknown>;
}

/** Does tasks and all that they need, each once. */
export class Runner {
  readonly #tasks: Record<string, Task>;
  readonly #started = new Map<string, Promise<number>>();

  constructor(tasks: Record<string, Task>) {
    this.#tasks = tasks;
  }

  /** Sets up the tools of these tasks before any work begins. */
  async prepare(names: string[]): Promise<void> {
    await requireTools([...new Set(names.flatMap((name) => this.#toolsOf(name)))]);
  }

  /** Gives the seconds that the task itself took. `args` go to it alone, and not to what it needs. */
  perform(name: string, args: string[] = []): Promise<number> {
    const work = async (): Promise<number> => {
      const { needs = [], run } = this.#taskCalled(name);
      for (const need of needs) await this.perform(need);
      const start = performance.now();
      await run?.(args);
      return (performance.now() - start) / 1000;
    };
    const done = this.#started.get(name) ?? work();
    this.#started.set(name, done);
    return done;
  }

  #taskCalled(name: string): Task {
    const task = this.#tasks[name];
    if (task) return task;
    throw new TaskError(`No task is called ${name}. Try ${Object.keys(this.#tasks).join(', ')}.`);
  }

  #toolsOf(name: string): ToolName[] {
    const { needs = [], tools = [] } = this.#taskCalled(name);
    return [...needs.flatMap((need) => this.#toolsOf(need)), ...tools];
  }
}

export interface Suite extends Task {
  /** It never waits on a clock, so it runs beside the others, on what they leave of the processor. */
  isPatient?: boolean;
}

/** Runs every suite, even after one has failed. Gives a table of how each went. */
export async function runSuites(
  builds: Record<string, Task>,
  suites: Record<string, Suite>,
  args: string[],
): Promise<{ summary: string; hasPassed: boolean }> {
  const start = performance.now();
  const names = Object.keys(suites);
  const announced = Object.entries(suites).map(([name, suite]): [string, Task] => {
    const run = async (words: string[]): Promise<unknown> => {
      announce(`Testing: ${name}`);
      return suite.run?.(words);
    };
    return [`test:${name}`, { ...suite, run }];
  });
  const runner = new Runner({ ...builds, ...Object.fromEntries(announced) });
  await runner.prepare(names.map((name) => `test:${name}`));

  const failures = new Map<string, string>();
  const seconds = new Map<string, number>();
  async function inTurn(chosen: string[]): Promise<void> {
    for (const name of chosen) {
      try {
        seconds.set(name, await runner.perform(`test:${name}`, args));
      } catch (error) {
        failures.set(name, error instanceof Error ? error.message : String(error));
      }
    }
  }
  const patient = names.length > 1 ? names.filter((name) => suites[name]?.isPatient) : [];
  await Promise.all([
    inTurn(names.filter((name) => !patient.includes(name))),
    inBackground(() => inTurn(patient)),
  ]);

  const width = Math.max(...names.map(({ length }) => length));
  const rows = names.map((name) => {
    const failure = failures.get(name);
    const outcome = failure ? `FAILED  ${failure}` : `passed  ${seconds.get(name)?.toFixed()} s`;
    return `  ${name.padEnd(width)}  ${outcome}`;
  });
  const total = `${names.length - failures.size} of ${names.length} suites passed`;
  const time = `${((performance.now() - start) / 1000).toFixed()} s`;
  return {
    summary: [...rows, '', `${total}, in ${time}.`].join('\n'),
    hasPassed: failures.size === 0,
  };
}
