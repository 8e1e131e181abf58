import { load, type Queens } from 'nqueens-wasm';

/** The module. It is loaded before any view is shown. */
export let engine: Queens;

export async function startEngine(): Promise<void> {
  engine = await load();
}
