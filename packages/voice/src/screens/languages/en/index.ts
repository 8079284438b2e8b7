export { sv as en } from '../sv/index.ts';
