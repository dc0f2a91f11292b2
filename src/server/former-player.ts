/** Who sits in a game in place of someone whom the host has forgotten, or a room's owner has removed. */
export const FORMER_PLAYER = { name: 'Former player', owner: 'guest-forgotten' } as const;
