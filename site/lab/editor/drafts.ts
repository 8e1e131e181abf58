// An address holds a board, but not the rest of its draft. The tab keeps that for Back and a reload.
import { signal } from '@preact/signals';
import type { NormalBoard } from 'nqueens-wasm';
import { areColours } from '../../../bindings/teaching/index.ts';
import type { Draft } from '../../editing/draft.ts';
import type { Painting } from '../../editing/painting.ts';
import { linkTo } from '../../shell/address.ts';
import { boardParams } from '../../shell/params.ts';
import { tabStore } from '../../shell/session.ts';

const MOST_DRAFTS = 10;

const { recall, remember } = tabStore('lab', 1);

export const linkToBoard = (board: NormalBoard): string => linkTo('lab', boardParams(board));

const isPainting = ({ regions, colours }: Painting): boolean =>
  areColours(colours, colours.length) &&
  regions.every((line) => line.length === regions.length && line.every((it) => it in colours));

function isDraft(value: unknown): value is Draft {
  try {
    const { board, outside, lent, painting } = value as Draft;
    linkToBoard(board);
    const names = [...outside.queens, ...outside.blocked, ...lent];
    return names.every((name) => typeof name === 'string') && (!painting || isPainting(painting));
  } catch {
    // Only a Draft can be taken apart like that.
    return false;
  }
}

/** The last of each visit to the editor, from the latest back. */
function drafts(): Draft[] {
  const kept = recall('drafts');
  return Array.isArray(kept) ? kept.filter(isDraft) : [];
}

const [latest] = drafts();

/** The address of the latest board, so that a visit to another tab does not lose it. */
export const editorLink = signal(latest ? linkToBoard(latest.board) : linkTo('lab'));

export const keptDraft = (board: NormalBoard): Draft | undefined =>
  drafts().find((draft) => linkToBoard(draft.board) === linkToBoard(board));

/** Gives the function that keeps a visit's draft, in place of the one that it opened on. */
export function keeperFrom(opened: NormalBoard): (draft: Draft) => void {
  const others = drafts().filter(({ board }) => linkToBoard(board) !== linkToBoard(opened));
  return (draft) => {
    remember('drafts', [draft, ...others].slice(0, MOST_DRAFTS));
    editorLink.value = linkToBoard(draft.board);
  };
}
