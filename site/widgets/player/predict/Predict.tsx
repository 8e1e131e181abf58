import type { Square } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { counted, grouped, lineNoun } from '../../../../bindings/teaching/index.ts';
import { Select } from '../../../ui/Fields.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { range } from '../../../ui/numbers.ts';
import { Board } from '../../board/Board.tsx';
import { rulesOf } from '../../board/boards.ts';
import { RULE_SETS } from '../../board/rule-sets.ts';
import { UNIT } from '../../board/units.ts';
import { Cut } from '../genetic/Cut.tsx';
import type { Player } from '../player.ts';
import { KINDS, kindsFor, MOST_QUESTIONS } from './exercise.ts';
import type { Quiz } from './quiz.ts';
import { quizScene } from './scene.ts';
import './predict.css';

interface QuizProps {
  player: Player;
  quiz: Quiz;
}

export function PredictButton({ player }: { player: Player }): JSX.Element {
  const isOn = !!player.quiz.value;
  return (
    <button
      type="button"
      class="predict-button"
      title={isOn ? undefined : 'The search stops, and asks you what it does next'}
      aria-label={isOn ? 'Leave Predict' : undefined}
      onClick={({ detail }) =>
        detail > 1 || player.predict(isOn ? undefined : player.offeredExercise)
      }
    >
      {isOn ? 'Leave' : 'Predict'}
    </button>
  );
}

export function QuizTitle({ player }: { player: Player }): JSX.Element {
  const { board, method, order } = player.playback.run.search;
  const [noun, rules] = [lineNoun(order), rulesOf(board)];
  return (
    <h2 class="quiz-title">
      {method.card.title}
      <span class="note">
        {noun} by {noun}
        {rules !== 'classic' && `, ${RULE_SETS[rules].title.toLowerCase()}`}
      </span>
    </h2>
  );
}

/** A frame and a tick on each right square. */
function Ticks({ squares }: { squares: Square[] }): JSX.Element {
  return (
    <g class="ticks">
      {squares.map(({ row, col }) => (
        <g key={`${row} ${col}`} transform={`translate(${col * UNIT} ${row * UNIT})`}>
          <rect x="5" y="5" width="90" height="90" rx="8" />
          <circle cx="80" cy="20" r="16" />
          <path d="m72 20 6 6 10-12" />
        </g>
      ))}
    </g>
  );
}

export function QuizBoard({ player, quiz }: QuizProps): JSX.Element {
  const { playback } = player;
  const { board, order } = player.settings;
  const question = quiz.question.value;
  return (
    <Board
      scene={{ ...quizScene(quiz, playback.run), hasLetters: player.wording.hasLetters }}
      label="The search's board"
      naming={player.state.naming.value}
      isRushing={playback.isFasterThan(15)}
      onPress={question && ((square) => quiz.press(square))}
    >
      {question?.cut && <Cut size={board.size} order={order} cut={question.cut} tinted={[]} />}
      {question && quiz.answer.value && <Ticks squares={question.accepted} />}
    </Board>
  );
}

function result({ score, state: { exercise } }: Quiz): string {
  const { right, total, attempt } = score;
  if (total === 0)
    return 'There is nothing of that kind to ask in this part of the search. Choose other questions, or another step.';
  const again = attempt > 1 ? `, at attempt ${grouped(attempt)}` : '';
  const fewer =
    total < exercise.count
      ? ` This part of the search has only ${counted(total, 'question')}.`
      : '';
  return `Score: ${right} of ${total}${again}.${fewer}`;
}

function Breakdown({ quiz }: { quiz: Quiz }): JSX.Element {
  const { answers } = quiz.score;
  return (
    <ul class="note breakdown">
      {quiz.state.exercise.kinds.map((kind) => {
        const asked = answers.filter((answer) => answer.kind === kind);
        const right = asked.filter((answer) => answer.isRight);
        return (
          asked.length > 0 && (
            <li key={kind}>
              {KINDS[kind]}: {right.length} of {asked.length}
            </li>
          )
        );
      })}
    </ul>
  );
}

export function QuizWords({ quiz }: { quiz: Quiz }): JSX.Element {
  const { feedback } = quiz;
  const isOver = quiz.isOver.value;
  const mood = !feedback ? 'asking' : quiz.score.answers.at(-1)?.isRight ? 'right' : 'wrong';
  return (
    <div class={`sentence quiz-words ${mood}`}>
      <p role="status">
        {isOver ? result(quiz) : (feedback?.text ?? quiz.question.value?.prompt())}
      </p>
      {feedback && <p class="note">Pick any square for its reason.</p>}
      {isOver && <Breakdown quiz={quiz} />}
    </div>
  );
}

/** It keeps the keyboard's focus when it cannot be used, and takes a double tap for one. */
function Action(props: {
  isReady: boolean;
  isMain?: boolean;
  run(): void;
  children: string;
}): JSX.Element {
  const { isReady, isMain, run, children } = props;
  return (
    <button
      type="button"
      class={isMain && isReady ? 'primary' : undefined}
      aria-disabled={!isReady}
      onClick={({ detail }) => isReady && detail < 2 && run()}
    >
      {children}
    </button>
  );
}

function Tally({ quiz }: { quiz: Quiz }): JSX.Element {
  const { answers, right, total } = quiz.score;
  const place = quiz.state.place.value;
  const text = quiz.isOver.value
    ? `${right} of ${total} right`
    : `Question ${place + 1} of ${total}, ${right} right`;
  return (
    <div class="tally">
      <p class="note">{total > 0 && text}</p>
      <div aria-hidden="true">
        {range(0, total - 1).map((at) => {
          const answer = answers[at];
          const look = answer
            ? answer.isRight
              ? 'right'
              : 'wrong'
            : at === place
              ? 'open'
              : undefined;
          return (
            <span key={at} class={look}>
              {answer && <Icon name={answer.isRight ? 'check' : 'close'} />}
            </span>
          );
        })}
      </div>
    </div>
  );
}

/** Each action has a place of its own, so that a second tap never lands on the next one. */
export function QuizControls({ player, quiz }: QuizProps): JSX.Element {
  const { sequel, score } = quiz;
  const isAnswered = !!quiz.answer.value;
  const isOpen = !!quiz.question.value && !isAnswered;
  const isLast = quiz.state.place.value === score.total - 1;
  const isStill = !player.playback.isMoving.value;
  return (
    <div class="controls quiz-controls">
      <Tally quiz={quiz} />
      {quiz.isOver.value ? (
        <div class="actions">
          <Action isReady={isStill && score.total > 0} run={() => quiz.retry()}>
            Try again
          </Action>
          <Action isReady={isStill && !!sequel} isMain run={() => player.predict(sequel)}>
            More questions
          </Action>
        </div>
      ) : (
        <div class="actions">
          <Action isReady={isOpen} run={() => quiz.pass()}>
            Show me
          </Action>
          {quiz.state.exercise.kinds.includes('prune') && (
            <Action
              isReady={isOpen && quiz.state.picks.value.length > 0}
              isMain
              run={() => quiz.check()}
            >
              Check
            </Action>
          )}
          <Action isReady={isAnswered} isMain run={() => quiz.next()}>
            {isLast ? 'Finish' : 'Next'}
          </Action>
        </div>
      )}
    </div>
  );
}

/** Said wherever an exercise is set, if its search has fewer questions than are asked for. */
function shortfall({ state: { exercise, questions } }: Quiz): string | undefined {
  const found = questions.value?.length ?? exercise.count;
  if (found === exercise.count) return undefined;
  return `From here the search has only ${counted(found, 'question')} of these kinds, so the exercise has ${found} and not ${exercise.count}. For more, ask more kinds, start earlier, or take a larger board.`;
}

export function QuizOptions({ player, quiz }: QuizProps): JSX.Element {
  const { exercise } = quiz.state;
  const { start, count, kinds } = exercise;
  const offered = kindsFor(player.playback.run.search.method);
  return (
    <>
      <div>
        <h2>Set this exercise</h2>
        <p class="note">
          It starts at step {grouped(start)}. To change that or the search, leave Predict first.
          Everyone who opens it gets the same questions.
        </p>
      </div>
      <div class="cluster options exercise">
        <Select
          label="Questions"
          value={count}
          options={range(1, MOST_QUESTIONS).map((number) => [number, String(number)])}
          onChange={(chosen) => player.predict({ ...exercise, count: chosen })}
        />
        <fieldset class="field">
          <legend>Ask</legend>
          <div class="cluster kinds">
            {offered.map((kind) => (
              <label key={kind}>
                <input
                  type="checkbox"
                  checked={kinds.includes(kind)}
                  disabled={String(kinds) === kind}
                  onChange={() => {
                    const chosen = offered.filter(
                      (other) => kinds.includes(other) !== (other === kind),
                    );
                    player.predict({ ...exercise, kinds: chosen });
                  }}
                />
                {KINDS[kind]}
              </label>
            ))}
          </div>
        </fieldset>
      </div>
      <p class="shortfall" aria-live="polite">
        {shortfall(quiz)}
      </p>
    </>
  );
}
