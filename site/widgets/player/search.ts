import type { Queens } from 'nqueens-wasm';
import { Search as AnySearch } from '../../../bindings/teaching/search.ts';
import { methodNamed, type SearchMethod } from './methods.ts';
import type { Settings } from './settings.ts';

/** A search whose method has a listing. */
export class Search extends AnySearch<Queens, SearchMethod> {
  constructor(engine: Queens, settings: Settings) {
    super(engine, methodNamed(engine, settings.algorithm), settings);
  }
}
