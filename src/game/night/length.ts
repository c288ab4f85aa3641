/** The lengths of night that the TV and the phones offer, in minutes of play. */
export const LENGTHS = ['short', 'medium', 'long', 'open'] as const;
export type Length = (typeof LENGTHS)[number];

export const MINUTES: Record<Length, number | undefined> = { short: 15, medium: 30, long: 60, open: undefined };
