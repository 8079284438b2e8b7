export { printable, printableJson } from './printable.ts';
export { createProgress, type ProgressOptions } from './progress.ts';
export { renderTable } from './table.ts';
