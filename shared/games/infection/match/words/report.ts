import type { ReportTable } from '../../../../core/report'
import { capitalised } from '../../../../core/words'
import { achievedOnTheWay } from '../../roster/aftermath'
import type { Rulings } from '../../rulings'
import { fateOf, toldSecrets } from '../result'
import type { Journey } from '../state'
import { storyOf } from './recap'

export function report(state: Journey, rulings: Rulings): ReportTable[] {
  const { survivors, fights, met } = state
  const tables: ReportTable[] = [
    {
      title: 'Survivors',
      columns: ['Survivor', 'Player', 'Fate', 'Kills', 'Goals achieved'],
      rows: survivors.map((one) => [
        one.label,
        one.player,
        fateOf(state, one, rulings),
        one.kills,
        achievedOnTheWay(one),
      ]),
    },
    {
      title: 'Fights',
      columns: ['Fight', 'On the way to', 'Rounds', 'Kills', 'How it ended'],
      rows: fights.map(({ stage, rounds, kills, end }, index) => {
        return [index + 1, state.stages[stage]?.name ?? '', rounds, kills, capitalised(end)]
      }),
    },
    {
      title: 'Secrets told',
      columns: ['Survivor', 'Secret'],
      rows: survivors.flatMap((one) => toldSecrets(one).map((text) => [one.label, text])),
    },
    {
      title: 'Evenings',
      columns: ['Evening', 'What happened'],
      rows:
        state.evenings.length + state.jots.length > 1
          ? state.evenings.map((_, index) => [index + 1, storyOf(state, index + 1).join(' ')])
          : [],
    },
    { title: 'Special Infected met', columns: ['Name'], rows: met.map(({ name }) => [name]) },
  ]
  return tables.filter(({ rows }) => rows.length)
}
