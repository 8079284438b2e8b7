import { z } from 'zod';

/** The answer of an operation that has none. */
export const nothing: z.ZodType<void> = z.null().transform(() => undefined);
