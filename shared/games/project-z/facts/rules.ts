import type { FactRules, WorkedOut } from '../../../core/facts'
import type { CampaignView } from '../../../core/game'
import { impossible, type Objection } from '../../../core/outcome'
import { explainSum } from '../../../core/source'
import { profilesOf, slayerName } from '../match/lookups'
import { judgeEscape } from '../match/result'
import { scoresOf } from '../match/rules/score'
import { aftermath } from '../roster/aftermath'
import { noteCredits, withCredits } from '../roster/credits'
import { baseOf } from '../roster/numbering'
import type { ProjectZ } from '../types'
import { teamIdOf, withCasualties } from './edits'
import { TableFacts, TeamFacts, type PlayedFight } from './state'
import { correct, fighterAt, read, seat } from './tracked'
import { laidOut, scenarioOf, typedInAftermath } from './typed-in'

function whyNotTheseMiniatures(played: PlayedFight, side: number): Objection {
  const { state, facts, campaign } = played
  const teamId = teamIdOf(played, side)
  const team = campaign.roster.teams[teamId]?.team
  const nextNumber = team?.nextNumber ?? Infinity
  for (const [key, { end, by }] of Object.entries(facts.sides[side]?.miniatures ?? {})) {
    const number = Number(key)
    const isKnown = state ? fighterAt(state, { teamId, number }) !== null : number < nextNumber
    if (!isKnown) return impossible(`${baseOf(team, number)} did not take part.`)
    if (state && end === 'absent')
      return impossible(`${baseOf(team, number)} was on the table in the tracker.`)
    if (typeof by === 'object' && by.teamId === teamId && by.number === number) {
      return impossible('A miniature is not credited with its own death.')
    }
  }
  return null
}

const whyNot = (played: PlayedFight): Objection =>
  played.sides.map((_, side) => whyNotTheseMiniatures(played, side)).find(Boolean) ?? null

/** VP are worked out only from a whole count-up, in which every side's team is known. */
function workOut(played: PlayedFight): WorkedOut[] {
  const { facts, sides, campaign } = played
  const hasTeams = sides.every(({ entrantId = '' }) => campaign.roster.teams[entrantId])
  if (!facts.table?.isWhole || !hasTeams) return []
  return scoresOf(laidOut(played), campaign.rulings).map((sum) => ({
    score: sum.total,
    detail: explainSum(sum),
  }))
}

function fallen(played: PlayedFight) {
  const fight = played.state ?? laidOut(played)
  return profilesOf(fight)
    .filter(({ fighter }) => fighter.health === 'slain')
    .map(({ name, fighter }) => ({ who: name, by: slayerName(fight, fighter) }))
}

export const FACTS: FactRules<ProjectZ, CampaignView<ProjectZ>> = {
  schemas: { side: TeamFacts, table: TableFacts },
  read,
  correct,
  seat,
  whyNot,
  workOut,
  judge(scores, played) {
    const scoring = played.facts.table?.scoring ?? scenarioOf(played)?.scoring
    return scoring === 'escape' ? judgeEscape(scores) : null
  },
  aftermath: (played, earlier) => withCredits(typedInAftermath(played, earlier), earlier),
  keepAmendments: (played, after) =>
    noteCredits(
      after,
      played.state ? aftermath(played.state, null) : typedInAftermath(played, after),
    ),
  withCasualties,
  fallen,
}
