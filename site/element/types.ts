// The types of 'nqueens-wasm/element'. The build ships this file as it stands, so it holds no code.
import type { Board, Solution, TraceState } from 'nqueens-wasm';

/** How an exercise in predicting went. */
export interface Score {
  right: number;
  total: number;
  /** 1 at the first go, and one more each time that the exercise is started again. */
  attempt: number;
  /** False for questions that the viewer chose, in place of those of the attributes. */
  isAsSet: boolean;
  /** What each question was about, and the step after which it was asked. */
  answers: { kind: 'place' | 'attack' | 'prune' | 'back'; step: number; isRight: boolean }[];
}

/** The events of `<n-queens>`. They bubble. */
export interface NQueensEventMap {
  /** A search shows another step. */
  step: CustomEvent<TraceState>;
  /** The viewer has moved a queen in a game, or has changed the board of a search. */
  change: CustomEvent<Board>;
  /** A game is won, or a search shows the step at which it finds a solution. */
  solved: CustomEvent<Solution>;
  /** An exercise in predicting has ended. */
  score: CustomEvent<Score>;
}

/** `<n-queens>`, which importing 'nqueens-wasm/element' defines. docs/addresses.md lists its attributes. */
export interface NQueensElement extends HTMLElement {
  /** The step on show in the view `watch`. Setting it sets the attribute, and goes there. */
  step: number;
  addEventListener<Name extends keyof NQueensEventMap>(
    name: Name,
    listener: (this: NQueensElement, event: NQueensEventMap[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (this: NQueensElement, event: HTMLElementEventMap[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement['addEventListener']>): void;
  removeEventListener<Name extends keyof NQueensEventMap>(
    name: Name,
    listener: (this: NQueensElement, event: NQueensEventMap[Name]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener<Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (this: NQueensElement, event: HTMLElementEventMap[Name]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<HTMLElement['removeEventListener']>): void;
}

/** The parameters of the views' addresses, and the element's own few. */
export type NQueensAttribute =
  | 'view'
  | 'theme'
  | 'v'
  | 'n'
  | 'q'
  | 'b'
  | 'rules'
  | 'regions'
  | 'colours'
  | 'algorithm'
  | 'compare'
  | 'order'
  | 'until'
  | 'seed'
  | 'start'
  | 'attempts'
  | 'sideways'
  | 'temperature'
  | 'cooling'
  | 'population'
  | 'mutation'
  | 'versus'
  | 'versus-attempts'
  | 'versus-sideways'
  | 'versus-temperature'
  | 'versus-cooling'
  | 'versus-population'
  | 'versus-mutation'
  | 'runs'
  | 'panels'
  | 'by'
  | 'naming'
  | 'language'
  | 'letters'
  | 'speed'
  | 'step'
  | 'solution'
  | 'find'
  | 'play'
  | 'predict'
  | 'ask'
  | 'mode'
  | 'grade'
  | 'date'
  | 'attacks';

/** What `<n-queens>` takes in JSX, besides what any element does. React 19 hears `step` at `onstep`. */
export type NQueensProps = { [Name in NQueensAttribute]?: string | number } & {
  [Name in keyof NQueensEventMap as `on${Name}`]?: (event: NQueensEventMap[Name]) => void;
} & {
  ref?: { current: NQueensElement | null } | ((element: NQueensElement | null) => void);
};

declare global {
  interface HTMLElementTagNameMap {
    'n-queens': NQueensElement;
  }

  // This joins React's own namespace where its types are installed, and needs none where they are not.
  namespace React.JSX {
    interface IntrinsicElements {
      'n-queens': NQueensProps &
        (IntrinsicElements extends { div: infer Usual } ? Omit<Usual, 'ref'> : unknown);
    }
  }
}
