import { announce, inBackground, stopEverything, TaskError } from './shell.ts';
import { requireTools, type ToolName } from './toolchain/tools.ts';

export interface Task {
  /** Tasks to do first, in this order. */
  needs?: string[];
  /** Tasks to do meanwhile, with whatever the others leave of the processor. */
  alongside?: string[];
  tools?: ToolName[];
  /** `args` are the words after `--`, which only the task that was asked for gets. */
  run?(args: string[]): Promise<unknown>;
}

/** Does a task and all that it needs, each once. The first failure stops the rest. */
export async function runTask(
  tasks: Record<string, Task>,
  goal: string,
  args: string[],
): Promise<void> {
  const started = new Map<string, Promise<void>>();

  function taskCalled(name: string): Task {
    const task = tasks[name];
    if (task) return task;
    throw new TaskError(`No task is called ${name}. Try ${Object.keys(tasks).join(', ')}.`);
  }

  function toolsOf(name: string): ToolName[] {
    const { needs = [], alongside = [], tools = [] } = taskCalled(name);
    return [...[...needs, ...alongside].flatMap(toolsOf), ...tools];
  }

  async function perform(name: string): Promise<void> {
    const { needs = [], alongside = [], run } = taskCalled(name);
    await Promise.all([
      inTurn(needs, once),
      inTurn(alongside, (other) => inBackground(() => once(other))),
    ]);
    const isTest = name.startsWith('test:');
    const start = performance.now();
    if (isTest) announce(name);
    await run?.(name === goal ? args : []);
    if (isTest) announce(`${name} passed in ${Math.round((performance.now() - start) / 1000)} s`);
  }

  function once(name: string): Promise<void> {
    const done = started.get(name) ?? perform(name);
    started.set(name, done);
    return done;
  }

  await requireTools([...new Set(toolsOf(goal))]);
  await once(goal).catch((error: unknown) => {
    stopEverything();
    throw error;
  });
}

async function inTurn(names: string[], perform: (name: string) => Promise<void>): Promise<void> {
  for (const name of names) await perform(name);
}
