export const MAX_FILE_MB = 256;
/** The limit on messages is above what the largest export holds, and fits Node's default heap. */
export const MAX_MESSAGES = 3_000_000;
/** Players are limited, since each one is compared with every other. */
export const MAX_PLAYERS = 2000;
/** An export nests about ten levels deep, and every open level takes memory. */
export const MAX_DEPTH = 100;
