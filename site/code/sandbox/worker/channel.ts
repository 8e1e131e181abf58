import { LIMITS } from '../job.ts';
import type { WorkerReport } from '../protocol.ts';
import type { Greeting } from '../thread.ts';

// The browser confines the worker, with or without these. They would only let a program keep the
// frame or the machine busy, and Pyodide refuses a worker that has importScripts.
for (const name of ['postMessage', 'Worker', 'importScripts', 'close']) {
  for (let owner = globalThis; owner; owner = Object.getPrototypeOf(owner)) {
    Reflect.deleteProperty(owner, name);
  }
}

const { stringify } = JSON;

/** A worker's line to the page. */
export class Channel {
  readonly #port;
  readonly #post;
  #roomInCall: number = LIMITS.printedByCall;
  #roomInJob: number = LIMITS.printedByJob;
  #isCut = false;

  constructor(port: MessagePort) {
    this.#port = port;
    this.#post = port.postMessage.bind(port);
  }

  /** The frame hands the port over in the worker's first message. */
  static open(): Promise<Channel> {
    return new Promise((resolve) => {
      const take = ({ ports }: MessageEvent): void => resolve(new Channel(ports[0] as MessagePort));
      addEventListener('message', take, { once: true });
    });
  }

  get isPrinting(): boolean {
    return !this.#isCut;
  }

  receive<Message>(): Promise<Message> {
    return new Promise((resolve) => {
      this.#port.onmessage = ({ data }) => resolve(data);
    });
  }

  greet(greeting: Greeting): void {
    this.#post(greeting, greeting.snapshot ? [greeting.snapshot.buffer as ArrayBuffer] : []);
  }

  sendJson(report: string): void {
    this.#post(report);
  }

  send(report: WorkerReport): void {
    this.sendJson(stringify(report));
  }

  startCall(): void {
    this.#roomInCall = LIMITS.printedByCall;
    this.#isCut = false;
  }

  /** Text goes at once, so that the page has it even if the program never ends. */
  print(whole: string): void {
    if (this.#isCut || !whole) return;
    const text = whole.slice(0, Math.min(this.#roomInCall, this.#roomInJob));
    this.#roomInCall -= text.length;
    this.#roomInJob -= text.length;
    this.#isCut = text.length < whole.length;
    this.send({ type: 'print', text, isCut: this.#isCut });
  }
}
