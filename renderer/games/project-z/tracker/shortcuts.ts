import type { FighterOffer } from '@shared/games/project-z/match/offers/fighter'

function keysFor({ command }: FighterOffer): string[] {
  switch (command.type) {
    case 'harm':
      if (command.result === 'shocked') return ['S']
      return command.by === 'zombies' ? ['Z'] : ['X', 'V', 'B']
    case 'recover':
      return ['R']
    case 'escape':
      return ['E']
    case 'move':
      return [{ move: 'M', run: 'F', maverick: 'K' }[command.how]]
    case 'reload':
      return command.by === 'grit' ? ['O'] : []
  }
}

/** Gives each offer the first of its keys that an earlier offer has not taken. */
export function withShortcuts(offers: FighterOffer[]) {
  const taken = new Set<string | undefined>()
  return offers.map((offer) => {
    const shortcut = keysFor(offer).find((key) => !taken.has(key))
    taken.add(shortcut)
    return { ...offer, shortcut }
  })
}
