export { aBoardOf, capitalised, listed } from '../../bindings/teaching/words.ts';
