import { command } from '../cli/command.js';
import { nativePath } from '../support/processes.js';

export const PROGRAM = nativePath('nqueens-count');

export const native = command(PROGRAM);
