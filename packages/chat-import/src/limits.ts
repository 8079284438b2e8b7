export const MAX_FILE_MB = 256;
/** More than a real export of the largest size holds, and few enough for Node's default heap. */
export const MAX_MESSAGES = 3_000_000;
/** Every player is compared with every other. */
export const MAX_PLAYERS = 2000;
