import type { NormalBoard, Order, Square, Trace } from 'nqueens-wasm';
import type { Params } from '../shell/address.ts';
import { engine } from '../shell/engine.ts';
import { boardParams, type ParamReader } from '../shell/params.ts';
import { preference } from '../shell/storage.ts';
import { isSameSquare } from '../widgets/board/squares.ts';
import { METHODS, type Method, methodNamed } from './methods.ts';

export const LARGEST_SEED = 2 ** 32 - 1;

export const naming = preference('naming', ['chess', 'index']);

export interface Settings {
  board: NormalBoard;
  method: Method;
  /** The method that it is compared with. */
  rival: Method | undefined;
  order: Order;
  /** A local search stops at its first solution, whatever this says. */
  until: 'first' | 'all';
  seed: number;
}

export const largestSize = ({ method, rival }: Pick<Settings, 'method' | 'rival'>): number =>
  Math.min(method.largestSize, rival?.largestSize ?? Infinity);

export const emptyBoard = (size: number): NormalBoard => ({ size, queens: [], blocked: [] });

/** A square goes from empty to a queen, to blocked, and to empty again. */
export function withSquareCycled(board: NormalBoard, square: Square): NormalBoard {
  const others = (squares: Square[]): Square[] =>
    squares.filter((other) => !isSameSquare(other, square));
  const queens = others(board.queens);
  const blocked = others(board.blocked);
  if (queens.length < board.queens.length) blocked.push(square);
  else if (blocked.length === board.blocked.length) queens.push(square);
  return { size: board.size, queens, blocked };
}

export function traceOf({ board, method, order, until, seed }: Settings): Trace {
  const options = { algorithm: method.name, order, seed };
  return engine.steps(board, method.isLocal ? options : { ...options, until });
}

export function readSettings(reader: ParamReader): Settings {
  const names = METHODS.map(({ name }) => name);
  const methods = {
    method: methodNamed(reader.word('algorithm', names)) ?? METHODS[0],
    rival: methodNamed(reader.word('compare', ['none', ...names])),
  };
  return {
    ...methods,
    board: reader.board(largestSize(methods)),
    order: reader.word('order', ['rows', 'columns']),
    until: reader.word('until', ['first', 'all']),
    seed: reader.number('seed', 0, LARGEST_SEED, 0),
  };
}

export function settingsParams({ board, method, rival, order, until, seed }: Settings): Params {
  return {
    ...boardParams(board),
    algorithm: method === METHODS[0] ? undefined : method.name,
    compare: rival?.name,
    order: order === 'rows' ? undefined : order,
    until: until === 'first' ? undefined : until,
    seed: seed || undefined,
  };
}
