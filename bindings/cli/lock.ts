import { once } from 'node:events';
import { constants, openSync } from 'node:fs';
import { createServer } from 'node:net';

/** Missing from Node's constants, but passed on to macOS and the BSDs. */
const O_EXLOCK = 0x20;

/** Node's releases pad a shorter name differently, so this one fills a Linux socket's address. */
const ADDRESS_BYTES = 108;

/** 64-bit FNV-1a. The lock is shared with cpp/program/lock.cpp, which has no library of hashes. */
const hashOf = (text: string): bigint =>
  Buffer.from(text).reduce(
    (hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n),
    0xcbf29ce484222325n,
  );

/** Each kernel has a kind of name that one process at a time can hold. */
async function hold(name: string): Promise<void> {
  if (process.platform === 'linux' || process.platform === 'win32') {
    const address =
      process.platform === 'linux'
        ? `\0${name}`.padEnd(ADDRESS_BYTES, '-')
        : `\\\\.\\pipe\\${name}`;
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
    await hold(`nqueens-${hashOf(realPath)}`);
    return true;
  } catch (error) {
    // A sandbox that forbids the lock is no reason not to count.
    return !['EADDRINUSE', 'EAGAIN'].includes((error as NodeJS.ErrnoException).code ?? '');
  }
}
