import type { Board, Order } from 'nqueens-wasm';
import type { Params } from '../shell/address.ts';
import { boardParams, type ParamReader } from '../shell/params.ts';

export const LARGEST_SIZE = 32;

export interface Settings {
  board: Required<Board>;
  order: Order;
  until: 'first' | 'all';
}

export function readSettings(reader: ParamReader): Settings {
  return {
    board: reader.board(LARGEST_SIZE),
    order: reader.word('order', ['rows', 'columns']),
    until: reader.word('until', ['first', 'all']),
  };
}

export function settingsParams({ board, order, until }: Settings): Params {
  return {
    ...boardParams(board),
    order: order === 'rows' ? undefined : order,
    until: until === 'first' ? undefined : until,
  };
}
