import { QueensError } from 'nqueens-wasm';

/** Windows marks its UTF-16 files with their first two bytes. */
export function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** It fails for a folder, and for a file that has changed since it was chosen. */
export async function bytesOf(file: File, length = file.size): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(0, length).arrayBuffer());
  } catch {
    throw new QueensError('invalid-input', `${file.name} could not be read.`);
  }
}

export async function textOf(source: string | File): Promise<string> {
  if (typeof source === 'string') return source;
  const bytes = await bytesOf(source);
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}
