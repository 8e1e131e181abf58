import type { Solution } from 'nqueens-wasm';
import type { JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { squaresOf } from '../../../bindings/teaching/index.ts';
import { Board } from '../board/Board.tsx';
import type { Image } from './images.ts';
import './images.css';

/** A whole board has further to go than a queen, so it takes this many times as long. */
const SLOWER = 4;

function motionMs(element: Element): number {
  const text = getComputedStyle(element).getPropertyValue('--motion');
  return Number.parseFloat(text) * (text.trim().endsWith('ms') ? 1 : 1000);
}

/** Turns the board, and each queen the other way so that she ends upright. */
function turn(table: HTMLElement, [axis, degrees]: Image['turn']): Animation[] {
  const timing = {
    duration: SLOWER * motionMs(table),
    easing: 'ease-in-out',
    fill: 'forwards',
  } as const;
  const spin = (selector: string, angle: number): Animation[] =>
    Array.from(table.querySelectorAll(selector), (element) =>
      element.animate(
        { transform: [`rotate3d(${axis}, 0deg)`, `rotate3d(${axis}, ${angle}deg)`] },
        timing,
      ),
    );
  return [...spin('.picture', degrees), ...spin('.queen', -degrees)];
}

interface Turning {
  table: RefObject<HTMLDivElement | null>;
  /** Animates the board into an image, and then chooses it. */
  turnTo(image: Image): void;
}

export function useTurning(solution: Solution, onChoose: (solution: Solution) => void): Turning {
  const table = useRef<HTMLDivElement>(null);
  const running = useRef<Animation[]>([]);
  const stop = (): void => {
    for (const animation of running.current.splice(0)) animation.cancel();
  };
  // The turned picture is held until the new one is there to replace it.
  useLayoutEffect(stop, [String(solution)]);
  useEffect(() => stop, []);

  function turnTo(image: Image): void {
    stop();
    if (!table.current || image.turn[1] === 0) return;
    table.current.scrollIntoView({ block: 'nearest' });
    running.current = turn(table.current, image.turn);
    running.current[0]?.addEventListener('finish', () => {
      if (String(image.solution) === String(solution)) stop();
      onChoose(image.solution);
    });
  }
  return { table, turnTo };
}

export function Turntable({
  solution,
  turning,
  label,
}: {
  solution: Solution;
  turning: Turning;
  label: string;
}): JSX.Element {
  return (
    <div class="turntable" ref={turning.table}>
      <Board scene={{ size: solution.length, queens: squaresOf(solution) }} label={label} />
    </div>
  );
}
