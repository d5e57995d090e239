// This has a file of its own, because a value imported from `phone.ts` would bring its schemas, and
// with them every game's rules, into the phone page.

/** The laptop speaks this often, so that a phone can tell a quiet table from a dead link. */
export const HEARTBEAT_MS = 5000
