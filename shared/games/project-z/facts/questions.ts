import { escapeWords, profilesOf, type Profile } from '../match/lookups'
import { PLACES } from '../match/offers/loot'
import { possibleKillers } from '../match/rules/harm'
import { talliesScored } from '../match/rules/score'
import type { Fight } from '../match/state'
import { objectiveLine } from '../scenarios/scenario'
import { teamFactsOf } from './edits'
import type { MarkerFacts, MiniatureFacts, PlayedFight, TableFacts } from './state'
import { cardsOf, laidOut, usualEnd } from './typed-in'

export const END_NAMES = {
  operative: 'Operative',
  shocked: 'Shocked',
  slain: 'Slain',
  absent: 'Absent',
}

export interface Choice<Value> {
  value: Value
  label: string
  group?: string
  disabled?: boolean
}

const refOf = ({ side, fighter }: Profile) => ({ teamId: side.teamId, number: fighter.number })

function killerChoices(fight: Fight, side: number, playing: Profile[]) {
  return [
    { value: undefined, label: 'By whom?' },
    ...possibleKillers(fight, side).flatMap((killer): Choice<MiniatureFacts['by']>[] => {
      const rival = typeof killer === 'number' && fight.sides[killer]
      if (!rival) return [{ value: 'zombies', label: 'By zombies' }]
      const own = playing.filter(({ fighter }) => fighter.side === killer)
      return [
        { value: { teamId: rival.teamId }, label: `By ${rival.name}`, group: rival.name },
        ...own.map((one) => ({ value: refOf(one), label: `By ${one.known}`, group: rival.name })),
      ]
    }),
  ]
}

/** What the result form asks of a game: only what its scenario's count-up would. */
export function questionsOf(played: PlayedFight, table: TableFacts) {
  const { state, facts, campaign } = played
  // Those who are marked absent stay on the form, so that the mark can be taken off.
  const fight = state ?? laidOut({ ...played, facts: { ...facts, table } }, 'with the absent')
  const answerFor = ({ fighter }: Profile): MiniatureFacts =>
    teamFactsOf(played, fighter.side).miniatures[fighter.number] ?? {
      end: usualEnd(played, fighter.side, fighter.number),
    }
  const playing = profilesOf(fight).filter((one) => answerFor(one).end !== 'absent')
  const scored = talliesScored(fight, campaign.rulings)

  const teams = fight.sides.flatMap(({ teamId, name }, side) => {
    const team = campaign.roster.teams[teamId]?.team
    if (!state && !team) return []
    const cards = state ? [] : (team?.units ?? [])
    return {
      side,
      teamId,
      name,
      cards: cards.map(({ id, card }) => ({ id, title: card.title })),
      unitIds: cardsOf(played, side),
      miniatures: profilesOf(fight, side).map((one) => ({
        number: one.fighter.number,
        name: one.known,
        answer: answerFor(one),
      })),
      killers: killerChoices(fight, side, playing),
      objectives: (fight.scenario.objectives ?? []).map((one, id) => ({
        label: objectiveLine(one),
        isAchieved: !!teamFactsOf(played, side).objectives?.includes(id),
      })),
      tallies: [
        ...(scored.extraMarkers
          ? [{ key: 'extraMarkers', label: 'Vending Machines', max: 20 } as const]
          : []),
        ...(scored.zombieKills
          ? [{ key: 'zombieKills', label: 'Zombies Slain', max: 999 } as const]
          : []),
        { key: 'extraVp', label: 'Other VP', min: -99 } as const,
      ],
    }
  })
  const places: Choice<MarkerFacts['at']>[] = [
    ...PLACES.map(({ lies, label }) => ({ value: lies, label })),
    ...playing.map((one) => ({
      value: refOf(one),
      label: one.name,
      group: one.side.name,
      disabled: answerFor(one).end !== 'operative',
    })),
  ]
  return {
    teams,
    places,
    escapeWords: escapeWords(fight),
    asksLoot: scored.extraMarkers || table.loot.length > 0,
    canBeWhole: !state && teams.length === fight.sides.length,
  }
}

export type TeamQuestions = ReturnType<typeof questionsOf>['teams'][number]
