// Playwright drives only its own builds of these browsers, so the system's are driven by the W3C's
// protocols: Firefox by WebDriver BiDi, and WebKit by WebDriver. Both take the same input actions.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import WebSocket from 'ws';

const STARTING = { timeout: 60_000, interval: 100 };

/** The programs of one browser, with a home folder that goes when they do. */
class Programs {
  home = mkdtempSync(join(tmpdir(), 'nqueens-browser-'));
  #children = [];

  /** Gives a function that waits for a pattern in the program's output. */
  start(program, args, env = {}) {
    const child = spawn(program, args, {
      env: { PATH: process.env.PATH, HOME: this.home, ...env },
    });
    this.#children.unshift({ child, exit: once(child, 'exit') });
    let printed = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        printed += text;
      });
    }
    return (pattern) =>
      vi.waitFor(() => {
        if (!pattern.test(printed)) throw new Error(`${program} did not start:\n${printed}`);
        return pattern.exec(printed)[0];
      }, STARTING);
  }

  async stop() {
    for (const { child, exit } of this.#children) {
      child.kill();
      await exit;
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
  }
}

async function firefox(programs) {
  // With no look-ups it stays off the network, and still reaches 127.0.0.1.
  writeFileSync(join(programs.home, 'user.js'), 'user_pref("network.dns.disabled", true);');
  const args = ['--headless', '--profile', programs.home, '--remote-debugging-port=0'];
  const address = await programs.start(process.env.FIREFOX, args)(/ws:\/\/\S+(?=\s)/);
  const socket = new WebSocket(`${address}/session`);
  await once(socket, 'open');

  const replies = [];
  socket.on('message', (text) => {
    const message = JSON.parse(text);
    replies[message.id]?.(message);
  });
  async function send(method, params) {
    const { error, message, result } = await new Promise((resolve) => {
      socket.send(JSON.stringify({ id: replies.push(resolve) - 1, method, params }));
    });
    if (error) throw new Error(`${method}: ${message}`);
    return result;
  }

  await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  return {
    open: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    async evaluate(expression) {
      const call = { expression, target: { context }, awaitPromise: true };
      const { result, exceptionDetails } = await send('script.evaluate', call);
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return result.value;
    },
    back: () => send('browsingContext.traverseHistory', { context, delta: -1 }),
    perform: (actions) => send('input.performActions', { context, actions }),
    resize: (viewport) => send('browsingContext.setViewport', { context, viewport }),
    screenshot: async () => (await send('browsingContext.captureScreenshot', { context })).data,
    close: () => socket.terminate(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function webkit(programs) {
  // WebKitGTK has no headless mode.
  const screen = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1600x1200x24'];
  const display = await programs.start(process.env.XVFB, screen)(/^\d+$/m);
  const port = await freePort();
  // Without a graphics card, compositing would be done in software, and slowly.
  const env = { DISPLAY: `:${display}`, WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' };
  programs.start(process.env.WEBKIT_DRIVER, [`--port=${port}`], env);

  async function request(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(STARTING.timeout),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await vi.waitFor(() => request('/status'), STARTING);
  const { sessionId } = await request('/session', { capabilities: {} });
  const send = (path, ...rest) => request(`/session/${sessionId}${path}`, ...rest);
  const evaluate = (expression) =>
    send('/execute/sync', { script: `return ${expression}`, args: [] });
  return {
    open: (url) => send('/url', { url }),
    evaluate,
    back: () => send('/back', {}),
    perform: (actions) => send('/actions', { actions }),
    async resize({ width, height }) {
      const toolbar = await evaluate('outerHeight - innerHeight');
      await send('/window/rect', { width, height: height + toolbar });
    },
    screenshot: () => send('/screenshot'),
    close: () => send('', undefined, 'DELETE'),
  };
}

export const BROWSERS = { Firefox: firefox, WebKit: webkit };

/** Gives the browser's driver, whose `stop` ends all that was started for it. */
export async function launch(name) {
  const programs = new Programs();
  try {
    const driver = await BROWSERS[name](programs);
    return {
      ...driver,
      stop: () => Promise.resolve(driver.close()).finally(() => programs.stop()),
    };
  } catch (error) {
    await programs.stop();
    throw error;
  }
}
