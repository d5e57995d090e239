import type { CampaignView, GameTypes } from '../../../core/game'
import { findWeapons } from '../data/weapons'
import { veteranCard } from '../hold-out/advances'
import { characterId } from '../roster/aftermath'
import { conditionOf } from '../roster/fielding'
import { listTeams, type Roster } from '../roster/state'
import { teamStatus } from '../roster/status'
import { CONDITION_NAMES, heldSurvival, placesOf } from '../roster/team'
import type { Rulings } from '../rulings'
import { fullProfile } from './profile'

type Season = CampaignView<GameTypes & { roster: Roster; rulings: Rulings }>

/** The player's own teams, as they now are. */
export function sheetFor(campaign: Season, playerId: string) {
  const { rulings, roster } = campaign
  const own = listTeams(campaign).filter(({ player }) => player?.id === playerId)
  return own.map((listed) => {
    const { team } = listed
    const miniatures = team.units.flatMap((unit) =>
      placesOf(unit).map((miniature) => {
        const card = veteranCard(unit.card, miniature)
        const held = findWeapons(miniature.weapons, team.weapons)
        const condition = conditionOf(team, miniature, rulings)
        return {
          ...fullProfile({ miniature, card, held }, roster.faces, rulings),
          portraitId: characterId(team.id, miniature.number),
          isDead: condition === 'dead',
          tags: condition === 'ready' ? [] : [CONDITION_NAMES[condition]],
        }
      }),
    )
    return {
      teamId: team.id,
      name: listed.label,
      status: teamStatus(listed, rulings),
      miniatures,
      survival: heldSurvival(team).map(({ card: { title, text }, bearer }) => ({
        title,
        text,
        bearer,
      })),
    }
  })
}

export type PhoneSheet = ReturnType<typeof sheetFor>
