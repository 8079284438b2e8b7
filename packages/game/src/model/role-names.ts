/** The roles that every game has. A role's card opens with one of these names. */
export const BASE_ROLES = ['akta', 'golare', 'hogra_hand'] as const;
/** The roles that a host may switch on. Each takes one seat from its base role. */
export const OPTIONAL_ROLES = ['kameleont', 'mullvad', 'livvakt'] as const;

export type BaseRole = (typeof BASE_ROLES)[number];
export type OptionalRole = (typeof OPTIONAL_ROLES)[number];
