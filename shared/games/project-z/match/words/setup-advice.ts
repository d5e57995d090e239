import { plural } from '../../../../core/words'
import { advancesToChoose } from '../../hold-out/offers'
import { fielded, holdsOut } from '../../roster/fielding'
import { advice, fieldingProblems, type Problem } from '../../roster/legality'
import type { ListedTeam } from '../../roster/state'
import type { Rulings } from '../../rulings'
import { scenarioSource } from '../../scenarios/briefing'
import { spanText, type Scenario } from '../../scenarios/scenario'
import { cardsDue } from '../rules/lineup'

const isOutside = (value: number, [least, most]: [number, number]) => value < least || value > most

/** Warnings about this set-up, none of which stops play. `seated` is in the order of the zones. */
export function setupAdvice(
  scenario: Scenario,
  seated: (ListedTeam & { unitIds: string[] })[],
  agreed: number,
  rulings: Rulings,
): Problem[] {
  const source = scenarioSource(scenario)
  const problems = seated.flatMap(({ team, label, unitIds }, index) => {
    const cards = fielded(team, rulings, unitIds).units.length
    const due = cardsDue(scenario, agreed, !index)
    const own = fieldingProblems(team, rulings, unitIds).filter((problem) => !problem.advice)
    if (cards !== due && cards) {
      own.push(
        advice(
          'Cards a side',
          `${plural(cards, 'card')}, where ${due} ${due === 1 ? 'is' : 'are'} agreed.`,
        ),
      )
    }
    const advances = holdsOut(team, rulings) ? advancesToChoose(team, rulings).length : 0
    if (advances) own.push(advice('Hold Out', `${plural(advances, 'advance')} to choose.`, 'house'))
    return own.map((problem) => ({ ...problem, message: `${label}: ${problem.message}` }))
  })
  if (isOutside(agreed, scenario.cards)) {
    const message = `${agreed} agreed, where the scenario advises ${spanText(scenario.cards)}.`
    problems.unshift(advice('Cards a side', message, source))
  }
  const living = seated.filter(({ team }) => team.faction !== 'zombie-team')
  if (isOutside(seated.length, scenario.teams) && isOutside(living.length, scenario.teams)) {
    const message = `${plural(seated.length, 'team')}, where the scenario is for ${spanText(scenario.teams)}.`
    problems.unshift(advice('Teams', message, source))
  }
  return problems
}
