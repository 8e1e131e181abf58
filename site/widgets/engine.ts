import { type Queens, QueensError } from 'nqueens-wasm';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

/** The loaded module. Whoever renders a view or a widget provides it. */
export const EngineContext = createContext<Queens | undefined>(undefined);

export function useEngine(): Queens {
  const engine = useContext(EngineContext);
  if (!engine) throw new Error('This component needs an EngineContext above it.');
  return engine;
}

/** The words of a refusal. Any other error is a fault, and is thrown on. */
export function refusalOf(error: unknown): string {
  if (error instanceof QueensError) return error.message;
  throw error;
}
