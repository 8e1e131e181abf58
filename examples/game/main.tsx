// Today's Regions puzzle, with hints and undo. The game is kept in the browser until the next visit.
import { chessName, load, type Square } from 'nqueens-wasm';
import { createGame, daily, palette } from 'nqueens-wasm/game';
import { type Explanation, explain } from 'nqueens-wasm/words';
import { useState, useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';

// Sweden writes dates as 2031-03-09, and this is the player's own day.
const today = new Date().toLocaleDateString('sv');

const queens = await load();
const board = await daily(queens, today);
const colours = palette(board);
const game = createGame(queens, board, JSON.parse(localStorage.getItem(today) ?? 'null'));
game.subscribe(() => localStorage.setItem(today, JSON.stringify(game)));

const isAmong = ({ row, col }: Square, squares: Square[] = []): boolean =>
  squares.some((square) => square.row === row && square.col === col);

function Cell({ square, region, hinted }: { square: Square; region: number; hinted?: Square[] }) {
  const { queens: placed, crosses, conflicts } = game.state;
  const mark = isAmong(square, placed) ? 'queen' : isAmong(square, crosses) ? 'cross' : 'empty';
  const clashes = conflicts.some(({ a, b }) => isAmong(square, [a, b]));
  const { name, colour } = colours[region];
  return (
    <button
      type="button"
      className={`${clashes ? 'clash' : ''} ${isAmong(square, hinted) ? 'hinted' : ''}`}
      style={{ background: colour }}
      aria-label={`${chessName(square, board.size)}, ${name}, ${mark}`}
      onClick={() => game.tap(square)}
    >
      {{ queen: '♛', cross: '×', empty: '' }[mark]}
    </button>
  );
}

function App() {
  const state = useSyncExternalStore(game.subscribe, () => game.state);
  const [asked, setAsked] = useState<{ of: unknown; hint: Explanation; stage: 'where' | 'why' }>();
  // A hint is about one state of the game, and goes with the next move.
  const shown = asked?.of === state ? asked : undefined;
  const stage = shown?.hint[shown.stage];

  /** Says where to look, then why, and then makes the move. */
  function help(): void {
    if (shown?.stage === 'why') {
      game.mark(shown.hint.move.squares, shown.hint.move.mark);
      return;
    }
    const hint = explain(queens, board, state);
    if (hint) setAsked({ of: state, hint, stage: shown ? 'why' : 'where' });
  }

  const rule = 'Place one queen in each row, column and colour, with no two touching.';
  return (
    <>
      <h1>Queens for {today}</h1>
      <div className="board" style={{ gridTemplateColumns: `repeat(${board.size}, 1fr)` }}>
        {board.regions?.flatMap((line, row) =>
          line.map((region, col) => (
            <Cell
              key={chessName({ row, col }, board.size)}
              square={{ row, col }}
              region={region}
              hinted={stage?.squares}
            />
          )),
        )}
      </div>
      <p role="status">{state.isWon ? 'Solved. Come back tomorrow.' : (stage?.sentence ?? rule)}</p>
      <div className="tools">
        <button type="button" disabled={!state.canUndo} onClick={game.undo}>
          Undo
        </button>
        <button type="button" disabled={!state.canRedo} onClick={game.redo}>
          Redo
        </button>
        <button type="button" disabled={state.isWon} onClick={help}>
          {shown ? { where: 'Show why', why: 'Do it' }[shown.stage] : 'Hint'}
        </button>
      </div>
    </>
  );
}

createRoot(document.querySelector('main') as HTMLElement).render(<App />);
