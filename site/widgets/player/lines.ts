export * from '../../../bindings/teaching/lines.ts';
