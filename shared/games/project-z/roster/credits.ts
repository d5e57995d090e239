import type { Aftermath, Credit, Part, TeamPart } from './aftermath'

// The after-game screen can credit a miniature by hand. That lies on top of the game's facts, so it
// is noted before the aftermath is worked out again, and is then put back.

const KEYS = { loot: 'loot', kill: 'kills' } as const

/** Returns whether that changed anything. Loot is worth 1, as a marker is until its value is typed. */
export function credit(team: TeamPart, { number, for: what, isEarned }: Credit): boolean {
  const { miniatures, others } = team
  const part = miniatures[number]
  const isAbsent = others ? others.absent.includes(number) : !part
  if (what === 'part') {
    if (isEarned ? part : isAbsent) return false
    if (isEarned) miniatures[number] = { end: 'operative' }
    else delete miniatures[number]
    if (others) {
      others.absent = isEarned
        ? others.absent.filter((one) => one !== number)
        : [...others.absent, number]
    }
    return true
  }
  if (isAbsent || (part?.[KEYS[what]] !== undefined) === isEarned) return false
  if (isEarned) (miniatures[number] ??= { end: 'operative' })[KEYS[what]] = 1
  else delete part?.[KEYS[what]]
  return true
}

function creditsIn(team: TeamPart, own: TeamPart): Credit[] {
  const absent = team.others?.absent ?? []
  const numbers = Object.keys({ ...own.miniatures, ...team.miniatures }).map(Number)
  return [...new Set([...numbers, ...absent])].flatMap((number): Credit[] => {
    const part = team.miniatures[number]
    const ownPart: Part | undefined = own.miniatures[number]
    if (!part) {
      return own.others?.absent.includes(number) ? [] : [{ number, for: 'part', isEarned: false }]
    }
    // Format version 2 listed all who were fit when a game was typed in, which was no credit.
    const wasListed = !team.others && !!own.others
    const isAdded = !ownPart && !wasListed
    const earned = (['loot', 'kill'] as const)
      .filter((what) => KEYS[what] in part !== (!!ownPart && KEYS[what] in ownPart))
      .map((what) => ({ number, for: what, isEarned: KEYS[what] in part }))
    return isAdded ? [{ number, for: 'part', isEarned: true }, ...earned] : earned
  })
}

/** `after` with a note of how it differs from `own`, which is what the facts alone give. */
export function noteCredits(after: Aftermath, own: Aftermath): Aftermath {
  const notes = Object.entries(after.teams).flatMap(([teamId, team]) => {
    const ownTeam = own.teams[teamId]
    if (!ownTeam) return []
    const credits = creditsIn(team, ownTeam)
    const otherLoot = { from: ownTeam.otherLoot, to: team.otherLoot }
    return credits.length || otherLoot.from !== otherLoot.to ? [{ teamId, credits, otherLoot }] : []
  })
  return notes.length ? { ...after, byHand: notes } : after
}

/** Puts the noted credits into a new aftermath, except where its facts now say something else. */
export function withCredits(after: Aftermath, earlier: Aftermath | null): Aftermath {
  for (const { teamId, credits, otherLoot } of earlier?.byHand ?? []) {
    const team = after.teams[teamId]
    if (!team) continue
    if (team.otherLoot === otherLoot.from) team.otherLoot = otherLoot.to
    for (const one of credits) {
      if (one.for !== 'part' || team.miniatures[one.number]?.end !== 'slain') credit(team, one)
    }
  }
  return after
}
