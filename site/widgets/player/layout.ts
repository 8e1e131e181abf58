/** In rem. */
export interface Size {
  width: number;
  height: number;
}

/** How the player's frame is set out. It depends on nothing but its room, so no control ever moves. */
export interface Chrome {
  isNarrow: boolean;
  /** Narrower than any phone, as happens in very large type. It then takes more than a screen. */
  isCramped: boolean;
  isShort: boolean;
  /** The transport and the sliders share a line. */
  hasOneBar: boolean;
  /** These stand on the first screen. What does not is among the settings below it. */
  hasSize: boolean;
  hasFooter: boolean;
  hasLegend: boolean;
}

export function chromeFor({ width, height }: Size): Chrome {
  const [isNarrow, isShort, hasFooter] = [width < 34, height < 37, height >= 23];
  return {
    isNarrow,
    isCramped: width < 16,
    isShort,
    hasOneBar: width >= 38,
    hasSize: !isNarrow || (hasFooter && width >= 19),
    hasFooter,
    hasLegend: !isShort,
  };
}

/** What follows the first screen, at its full height. */
export interface Spill {
  table: boolean;
  panels: boolean;
}

/** Beside two boards, a narrow player has no room for their table, nor a short one for any panel. */
export const spillOf = ({ isNarrow, isShort }: Chrome, isPair: boolean): Spill => ({
  table: isPair && isNarrow,
  panels: isPair && isNarrow && isShort,
});

/** What has to fit between the header and the controls. */
export interface Occupants {
  boardSize: number;
  isPair: boolean;
  hasPanels: boolean;
  /** One of them is the picture of the method, which then matters more than the board. */
  hasPicture: boolean;
  /** The figures stand beside the words, and take some of their width. */
  hasFigures: boolean;
  /** A question takes more words than a sentence. */
  isAsking: boolean;
}

export interface Arrangement {
  /**
   * The words and the panels are beside the boards, or below them. In `corner` the words alone are
   * beside, and in `under` they alone are below.
   */
  shape: 'beside' | 'below' | 'corner' | 'under';
  /** The width of one board. */
  board: number;
  /** With what goes under it. A low board of a pair leaves its sentence more. */
  side: number;
  /** The size of the words, and how many lines are kept for them. */
  type: number;
  lines: number;
  /** Each of a pair has its own sentence, of this many lines. */
  sideLines: number;
  /** Where the panels go, there is room for a paragraph. */
  hasSpareRoom: boolean;
}

const GAP = 0.5;
const LINE = 1.3;
const LEAST_BOARD = 5;
/** Above this size, a board needs all the room that a panel can spare. */
export const LARGEST_COARSE = 20;
/** The narrowest column that words, a panel or the figures can be read in. */
const COLUMN = { words: 8.5, panel: 9.5, figures: 15 };
const SIDE = { heading: 2.7, type: 0.875, width: 22, indent: 1.25, mostLines: 5, leastBoard: 8.5 };

/** Room is kept for a sentence of this many letters. Under a board, a longer one has smaller type. */
export const USUAL_SENTENCE = 110;

const linesOf = (letters: number, type: number, width: number): number =>
  Math.ceil((letters * type * 0.5) / width);

export function arrange({ width, height }: Size, contents: Occupants): Arrangement {
  const { boardSize, isPair, hasPanels, hasPicture, hasFigures, isAsking } = contents;
  const isFine = boardSize > LARGEST_COARSE;
  const boards = isPair ? 2 : 1;
  const wordsIn = (column: number): Pick<Arrangement, 'type' | 'lines'> => {
    const isAmple = column >= 28 && height >= 22 && !isPair;
    const isEnough = height >= 16 && column >= (isPair ? 24 : 13);
    const type = isAmple ? (isAsking && column >= 36 ? 1.5 : 1.1875) : isEnough ? 1 : 0.8125;
    const text = hasFigures && isAmple ? column - COLUMN.figures : column;
    return { type, lines: linesOf(isAsking ? 200 : USUAL_SENTENCE, type, text) };
  };
  const heightOf = ({ type, lines }: ReturnType<typeof wordsIn>): number =>
    lines * type * LINE + GAP;
  const hasSideSentences = isPair && height >= (hasPanels ? 27 : 19);
  /** The largest board in a box that holds the boards and what goes with each. */
  function fit(across: number, down: number): Pick<Arrangement, 'board' | 'side' | 'sideLines'> {
    const most = (across - (boards - 1) * GAP) / boards;
    const sentence = hasSideSentences ? Math.min(most, SIDE.width) : 0;
    const sideLines =
      sentence &&
      Math.min(SIDE.mostLines, linesOf(USUAL_SENTENCE, SIDE.type, sentence - SIDE.indent));
    const extra = isPair ? SIDE.heading + sideLines * SIDE.type * LINE : 0;
    const board = Math.max(LEAST_BOARD, Math.min(most, down - extra));
    return { board, side: Math.max(board, sentence), sideLines };
  }

  if (width >= height * (isPair ? 1.7 : 1.25) && (!isPair || width >= 34)) {
    const share = hasPanels && !isFine ? (isPair ? 0.54 : 0.48) : 0.62;
    const column = hasPanels ? COLUMN.panel : COLUMN.words;
    const fitted = fit(Math.min(share * width, width - column - GAP), height);
    const across = boards * (fitted.side + GAP);
    const [beside, under] = [wordsIn(width - across), wordsIn(across)];
    const hasSpareRoom = width - across >= 16 && height - heightOf(beside) >= 9;
    const isRoomUnder = fit(across - GAP, height - heightOf(under)).board >= fitted.board - 1e-6;
    return isPair && isRoomUnder
      ? { shape: 'under', ...fitted, ...under, hasSpareRoom }
      : { shape: 'beside', ...fitted, ...beside, hasSpareRoom };
  }

  const share = hasPicture && !isPair ? 0.66 : 0.4;
  const panels = !hasPanels ? 0 : isFine || isAsking ? 5.5 : Math.max(9, share * height);
  const words = wordsIn(width);
  // Two boards are small enough already, so the verdict gives way to them, down to one line.
  const least =
    isPair && !hasPanels ? Math.min(SIDE.heading + SIDE.leastBoard, height - LINE - GAP) : 0;
  const below = fit(width, Math.max(least, height - panels - heightOf(words) - GAP));
  const corner = fit(Math.min(0.68 * width, width - COLUMN.words - GAP), height - panels - GAP);
  const hasSpareRoom = height - below.board - heightOf(words) >= 5;
  return !isPair && hasPanels && !isAsking && corner.board > below.board
    ? { shape: 'corner', ...corner, ...wordsIn(width - corner.board - GAP), hasSpareRoom }
    : { shape: 'below', ...below, ...words, hasSpareRoom };
}
