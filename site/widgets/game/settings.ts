import { type Signal, signal } from '@preact/signals';

export type Setting = Signal<'on' | 'off'>;

export interface GameSettings {
  timer: Setting;
  /** Attacked squares are striped. */
  shading: Setting;
  /** On a board with regions, attacked squares are crossed out. */
  crosses: Setting;
  /** Each region shows its letter. */
  letters: Setting;
  /** On a board with regions, the first tap is a queen and not a cross. */
  queens: Setting;
}

type Maker = (name: keyof GameSettings, words: readonly ['on', 'off'] | ['off', 'on']) => Setting;

/** The first word is the default. Whoever wants the settings remembered makes the signals. */
export const newSettings = (make: Maker = (_, [word]) => signal(word)): GameSettings => ({
  timer: make('timer', ['on', 'off']),
  shading: make('shading', ['off', 'on']),
  crosses: make('crosses', ['off', 'on']),
  letters: make('letters', ['off', 'on']),
  queens: make('queens', ['off', 'on']),
});
