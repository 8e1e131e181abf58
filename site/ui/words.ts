export { capitalised, listed } from '../../bindings/teaching/words.ts';
