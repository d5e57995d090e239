import type { PlayerView } from '../../../core/phone'
import { levelOf } from '../data/traits'
import type { CommandOf } from '../match/commands'
import { escapeWords, markersOf, profilesOf, sideOf, type Profile } from '../match/lookups'
import { outcomesOf } from '../match/offers/fighter'
import { actionOffers, offers } from '../match/offers/offers'
import { markerName } from '../match/rules/loot'
import { scoresOf } from '../match/rules/score'
import { HEALTH_NAMES, type Fight } from '../match/state'
import { instructions } from '../match/words/prompts'
import type { Rulings } from '../rulings'
import { permits } from './permits'
import { fullProfile } from './profile'

const GRIT_USES = { other: 'Spend 1', 're-roll': 'Re-roll', mean: 'We Are Mean' }

function tagsOf(fight: Fight, { id, fighter, traits }: Profile): string[] {
  const { health, wounds, escaped } = fighter
  return [
    health !== 'operative' && HEALTH_NAMES[health],
    escaped && escapeWords(fight),
    wounds > 0 && `Wounds ${wounds}/${levelOf(traits, 'Wounds')}`,
    ...markersOf(fight, id).map((marker) => `Loot ${markerName(marker.id)}`),
  ].filter((tag) => typeof tag === 'string')
}

function ownTeam(fight: Fight, side: number, playerId: string, rulings: Rulings) {
  const { teamId, name, zone, grit, survival } = sideOf(fight, side)
  const miniatures = profilesOf(fight, side).map((profile) => ({
    ...fullProfile({ ...profile, miniature: profile.fighter }, fight.faces, rulings),
    health: profile.fighter.health,
    tags: tagsOf(fight, profile),
    outcomes: outcomesOf(fight, profile.id).filter(({ command }) =>
      permits(fight, command, playerId),
    ),
    pickUps: actionOffers(fight, profile.id)
      .pickUps.filter(({ objection }) => !objection)
      .map(({ command }) => ({ label: markerName(command.marker), command })),
  }))
  return {
    teamId,
    name,
    zone,
    grit,
    spends: (offers(fight, rulings).sides[side]?.grit ?? []).map(({ command, objection }) => ({
      label: GRIT_USES[command.use],
      command: objection ? null : command,
    })),
    miniatures,
    survival: survival.map(({ card: { title, text }, bearer, state }, slot) => {
      const play: CommandOf<'survival'> = { type: 'survival', side, slot, state: 'played' }
      return { title, text, bearer, state, command: permits(fight, play, playerId) ? play : null }
    }),
  }
}

export interface PhoneSide {
  instructions: string[]
  scores: { name: string; zone: number; score: number }[]
  teams: ReturnType<typeof ownTeam>[]
}

/** The teams act in turn within each phase, so a phone says who goes first. */
function turnOf(fight: Fight, own: number[]): Omit<PlayerView, 'side'> {
  const { phase, active, sides } = fight
  if (phase === 'count-up') return { isYourGo: false, prompt: 'Counting up' }
  if (phase === 'upkeep') return { isYourGo: true, prompt: 'Upkeep, for everyone' }
  if (sides.length === own.length) return { isYourGo: true, prompt: 'Your go' }
  if (phase === 'initiative' && active === null)
    return { isYourGo: true, prompt: 'Roll for the initiative' }
  if (active === null) return { isYourGo: false, prompt: 'Go in the order that you rolled' }
  return own.includes(active)
    ? { isYourGo: true, prompt: 'You go first' }
    : { isYourGo: false, prompt: `${sideOf(fight, active).name} first` }
}

export function viewFor(
  fight: Fight,
  rulings: Rulings,
  playerId: string,
): PlayerView<PhoneSide> | null {
  const own = fight.sides.flatMap((side, id) => (side.playerId === playerId ? id : []))
  if (!own.length) return null
  const scores = scoresOf(fight, rulings)
  const side = {
    instructions: instructions(fight, rulings),
    scores: fight.sides.map(({ name, zone }, id) => ({
      name,
      zone,
      score: scores[id]?.total ?? 0,
    })),
    teams: own.map((id) => ownTeam(fight, id, playerId, rulings)),
  }
  return { ...turnOf(fight, own), side }
}
