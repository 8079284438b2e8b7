import { z } from 'zod';
import { field, flag, languageCode, method } from './method.ts';

// Nothing in a chat shows these, so they are checked and left to the call log.

export const setMyDescription = method(
  { description: z.string().max(512).optional(), language_code: languageCode },
  () => true,
);

export const setMyShortDescription = method(
  { short_description: z.string().max(120).optional(), language_code: languageCode },
  () => true,
);

export const setMyDefaultAdministratorRights = method(
  {
    rights: field(z.record(z.string().regex(/^(can_\w+|is_anonymous)$/), z.boolean())).optional(),
    for_channels: flag,
  },
  () => true,
);
