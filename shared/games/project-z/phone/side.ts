import { isAllowed, type Offer } from '../../../core/offer'
import type { PlayerView } from '../../../core/phone'
import type { Command } from '../match/commands'
import { markerName, markersOf, profilesOf, sideOf } from '../match/lookups'
import { fighterOffers } from '../match/offers/fighter'
import { teamOffers } from '../match/offers/team'
import { scoresOf } from '../match/rules/score'
import type { Fight } from '../match/state'
import { promptTexts } from '../match/words/prompts'
import { tagsOf } from '../match/words/tags'
import type { Rulings } from '../rulings'
import { permits } from './permits'
import { fullProfile } from './profile'

/** A phone does not track shots or reloading, so it leaves those tags out. */
const SHOWN_TAGS = ['slain', 'shocked', 'escaped', 'wounds']

function ownTeam(fight: Fight, side: number, playerId: string, rulings: Rulings) {
  const { teamId, name, zone, grit } = sideOf(fight, side)
  const isPermitted = (offer: Offer<Command>) =>
    isAllowed(offer) && permits(fight, offer.command, playerId)
  const { spends, survival } = teamOffers(fight, side, rulings)
  const miniatures = profilesOf(fight, side).map((profile) => {
    const { outcomes, pickUps } = fighterOffers(fight, profile.id)
    return {
      ...fullProfile({ ...profile, miniature: profile.fighter }, fight.faces, rulings),
      health: profile.fighter.health,
      tags: [
        ...tagsOf(fight, profile).flatMap(({ kind, text }) =>
          SHOWN_TAGS.includes(kind) ? text : [],
        ),
        ...markersOf(fight, profile.id).map(({ id }) => `Loot ${markerName(id)}`),
      ],
      outcomes: outcomes.filter(isPermitted),
      pickUps: pickUps.filter(isPermitted),
    }
  })
  return {
    teamId,
    name,
    zone,
    grit,
    spends: spends.filter(isPermitted),
    miniatures,
    survival: survival.map(({ held: { card, bearer, state }, ...offer }) => ({
      card: { title: card.title, text: card.text, bearer },
      state,
      offer: isPermitted(offer) ? offer : null,
    })),
  }
}

export interface PhoneSide {
  prompts: string[]
  scores: { name: string; zone: number; score: number }[]
  teams: ReturnType<typeof ownTeam>[]
}

/** The teams take turns within each phase, untracked, so a phone can say only who goes first. */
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
    prompts: promptTexts(fight, rulings),
    scores: fight.sides.map(({ name, zone }, id) => ({
      name,
      zone,
      score: scores[id]?.total ?? 0,
    })),
    teams: own.map((id) => ownTeam(fight, id, playerId, rulings)),
  }
  return { ...turnOf(fight, own), side }
}
