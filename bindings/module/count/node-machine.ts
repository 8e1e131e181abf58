// Node's own answers do not serve. On Node 20, availableParallelism ignores a quota of processor
// time, and later releases ignore one of less than a core. constrainedMemory misses the limits of
// enclosing groups, and availableMemory takes cached files for memory in use.
import { readFileSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import { join } from 'node:path';
import type { Machine } from './threads.ts';

const MEMORY_FILES = ['memory.max', 'memory.high', 'memory.limit_in_bytes'];

/** Empty where the file is missing, as on other systems than Linux, or may not be read. */
function textAt(...path: string[]): string {
  try {
    return readFileSync(join(...path), 'utf8');
  } catch {
    return '';
  }
}

/** The folders of this process's control groups, of both versions, and of all that enclose them. */
function controlGroups(root: string): string[] {
  const entries = textAt(root, 'proc/self/cgroup').matchAll(/^\d+:(.*?):(.*)$/gm);
  return [...entries].flatMap(([, controllers = '', group = '']) => {
    const parts = group.split('/');
    return parts.map((_, last) =>
      join(root, 'sys/fs/cgroup', controllers, ...parts.slice(0, last + 1)),
    );
  });
}

/** What stands for no limit, such as "max", -1 or an empty file, is not a positive number. */
const least = (limits: number[]): number => Math.min(...limits.filter((limit) => limit > 0));

function quotasOf(group: string): number[] {
  const [quota, period] = textAt(group, 'cpu.max').split(' ');
  return [
    Number(quota) / Number(period),
    Number(textAt(group, 'cpu.cfs_quota_us')) / Number(textAt(group, 'cpu.cfs_period_us')),
  ];
}

/** Heeds affinity and control groups. Linux's files are looked for under `root`. */
export function thisMachine(root = '/'): Machine {
  const groups = controlGroups(root);
  const allowed = least([
    totalmem(),
    // It still answers where Node's permissions forbid the files.
    process.constrainedMemory?.(),
    ...groups.flatMap((group) => MEMORY_FILES.map((file) => Number(textAt(group, file)))),
  ]);
  const free = 1024 * Number(/^MemAvailable: *(\d+)/m.exec(textAt(root, 'proc/meminfo'))?.[1]);
  return {
    cores: Math.ceil(least([availableParallelism(), ...groups.flatMap(quotasOf)])),
    bytes: Math.min(least([free]), Math.max(0, allowed - process.memoryUsage.rss())),
  };
}
