import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { rulesOf } from '../board/boards.ts';
import { RULE_SETS } from '../board/rule-sets.ts';
import { Boards, Sentence } from './Boards.tsx';
import { Figures } from './Figures.tsx';
import { arrange, type Chrome, LARGEST_COARSE, spillOf } from './layout.ts';
import { Progress } from './Pace.tsx';
import { openPanels, Panels } from './panels/Panels.tsx';
import type { Player } from './player.ts';
import { QuizBoard, QuizWords } from './predict/Predict.tsx';
import { useSize } from './useSize.ts';
import { verdictOn } from './verdict.ts';
import { WorkTable } from './WorkTable.tsx';

/** In rem. On a smaller square, a queen's outline is lost. */
const LEAST_SQUARE = 0.7;

function Verdict({ player }: { player: Player }): JSX.Element {
  const verdict = verdictOn(player.playback.state.runs.value, player.settings);
  return (
    <p
      class={verdict ? 'sentence verdict decided' : 'sentence verdict'}
      aria-live={player.playback.needsTicks.value ? 'off' : 'polite'}
    >
      {verdict ?? 'The search that succeeds with fewer pair checks wins.'}
    </p>
  );
}

/** Stands where the panels would. */
function Idea({ player }: { player: Player }): JSX.Element {
  const { board, method } = player.playback.run.search;
  const rules = rulesOf(board);
  return (
    <div class="stack idea">
      <p>
        <b>{method.card.title}.</b> {method.card.idea}
      </p>
      {rules !== 'classic' && (
        <p>
          <b>{RULE_SETS[rules].title}.</b> {RULE_SETS[rules].summary}
        </p>
      )}
    </div>
  );
}

/** The boards, the words and the panels, which share the room that the controls leave. */
export function View({ player, chrome }: { player: Player; chrome: Chrome }): JSX.Element {
  const { engine, playback, settings } = player;
  const { run } = playback;
  const quiz = player.quiz.value;
  const box = useRef<HTMLDivElement>(null);
  const isPair = !!settings.rival;
  const spill = spillOf(chrome, isPair);
  const hasPanels = openPanels(player).length > 0 && !spill.panels;
  const hasPicture = player.shows('population');
  const hasFigures = !quiz && !isPair && !chrome.isNarrow && !chrome.isShort;
  const contents = {
    boardSize: settings.board.size,
    isPair,
    hasPanels,
    hasPicture,
    hasFigures,
    isAsking: !!quiz,
  };
  const { shape, board, side, type, lines, sideLines, hasSpareRoom } = arrange(
    useSize(box),
    contents,
  );
  const style = {
    '--board': board,
    '--side': side,
    '--type': type,
    '--lines': lines,
    '--side-lines': sideLines,
  };
  const { size } = settings.board;
  const isFine = size > LARGEST_COARSE && board / size < LEAST_SQUARE;
  return (
    <div
      ref={box}
      class={`view ${shape} ${isPair ? 'pair' : ''} ${isFine ? 'fine' : ''}`}
      style={style}
    >
      <div class="boards">
        {quiz ? (
          <QuizBoard player={player} quiz={quiz} />
        ) : (
          <Boards player={player} hasSentences={sideLines > 0} />
        )}
      </div>
      <div class="words">
        {quiz && <QuizWords quiz={quiz} />}
        {!quiz && (isPair ? <Verdict player={player} /> : <Sentence player={player} run={run} />)}
        {hasFigures && <Figures run={run} />}
      </div>
      {!spill.panels && (
        <Panels player={player}>
          {isPair && !spill.table && <WorkTable key={run} engine={engine} settings={settings} />}
          {spill.table && !hasPanels && (
            <p class="note">The work of every method is in a table below.</p>
          )}
          {!isPair && !hasPanels && hasSpareRoom && <Idea player={player} />}
        </Panels>
      )}
      <Progress playback={playback} onCancel={() => (quiz ? player.predict() : playback.pause())} />
    </div>
  );
}

/** What the view of a comparison has no room for. */
export function Spilled({
  player,
  chrome,
}: {
  player: Player;
  chrome: Chrome;
}): JSX.Element | null {
  const { engine, playback, settings } = player;
  const spill = spillOf(chrome, !!settings.rival);
  return spill.table ? (
    <div class="stack pair spilled">
      {spill.panels && <Panels player={player} />}
      <WorkTable key={playback.run} engine={engine} settings={settings} />
    </div>
  ) : null;
}
