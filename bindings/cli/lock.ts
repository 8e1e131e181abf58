import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { constants, openSync } from 'node:fs';
import { createServer } from 'node:net';

/** Missing from Node's constants, but passed on to macOS and the BSDs. */
const O_EXLOCK = 0x20;

/** Each kernel has a kind of name that one process at a time can hold. */
async function hold(name: string): Promise<void> {
  if (process.platform === 'linux' || process.platform === 'win32') {
    const address = process.platform === 'linux' ? `\0${name}` : `\\\\.\\pipe\\${name}`;
    const server = createServer((visitor) => visitor.destroy());
    await once(server.listen(address).unref(), 'listening');
  } else {
    openSync(`/tmp/${name}`, constants.O_CREAT | constants.O_NONBLOCK | O_EXLOCK);
  }
}

/**
 * Takes a path for as long as this process lives, unless another on this machine has it. A lock
 * file could not tell a paused owner from a killed one, and would need a disk with room on it.
 */
export async function tryLock(realPath: string): Promise<boolean> {
  try {
    await hold(`nqueens-${createHash('sha256').update(realPath).digest('hex')}`);
    return true;
  } catch (error) {
    // A sandbox that forbids the lock is no reason not to count.
    return !['EADDRINUSE', 'EAGAIN'].includes((error as NodeJS.ErrnoException).code ?? '');
  }
}
