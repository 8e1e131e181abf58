// The command names and lists squares too, so these are in the package's source.
export {
  columnLabel,
  fileName,
  lineName,
  type Naming,
  rowLabel,
  shortName,
  squareName,
} from '../../../bindings/teaching/names.ts';
export * from '../../../bindings/teaching/squares.ts';
