// Runs the tests' own programs on this thread. The sandbox starts a new Python for each run, which
// would take minutes over a hundred programs. These all end, and throw nothing.
import { format } from 'node:util';
import { loadPyodide } from 'pyodide';

function captured(thing, lists = new Map()) {
  if (thing === undefined || thing === null) return null;
  if (typeof thing !== 'object') return thing;
  if (!Array.isArray(thing)) return { kind: 'table', type: 'Object', id: -1, entries: [] };
  const isSeen = lists.has(thing);
  if (!isSeen) lists.set(thing, lists.size);
  const items = isSeen ? [] : thing.map((item) => captured(item, lists));
  return { kind: 'list', type: 'Array', id: lists.get(thing), items };
}

let pyodide;

/** Each loads a program, and gives its function. */
const LOADERS = {
  async javascript({ code, entry }, print) {
    const found = entry.map((name) => `typeof ${name} === 'function' ? ${name} : `).join('');
    const method = `(...args) => new Solution().${entry[0]}(...args)`;
    const log = (...values) => print(`${format(...values)}\n`);
    return new Function('console', `${code}\n;return ${found}${method};`)({ log });
  },
  async python({ code, entry }, print) {
    pyodide ??= await loadPyodide();
    pyodide.setStdout({ batched: (line) => print(`${line}\n`) });
    const globals = pyodide.toPy({ __name__: 'program' });
    pyodide.runPython(`from typing import List\n${code}`, { globals });
    const snake = entry[0].replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    const name = [entry[0], snake].find((it) => globals.has(it)) ?? `Solution().${entry[0]}`;
    const call = pyodide.runPython(`lambda args: ${name}(*args.to_py())`, { globals });
    return (...args) => {
      const value = call(args);
      return value?.toJs?.() ?? value;
    };
  },
};

export async function run(job) {
  const results = [];
  let printed = '';
  let call;
  for (const args of job.calls) {
    if (!call || job.isFreshEachCall) {
      call = await LOADERS[job.language](job, (text) => {
        printed += text;
      });
    }
    const start = performance.now();
    const value = call(...structuredClone(args));
    results.push({ ms: performance.now() - start, value: captured(value), printed });
    printed = '';
  }
  return { results };
}
