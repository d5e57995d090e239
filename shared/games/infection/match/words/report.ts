import type { ReportTable } from '../../../../core/report'
import { capitalised } from '../../../../core/words'
import type { Written } from '../../../../core/written'
import { achievedOnTheWay } from '../../roster/aftermath'
import type { Rulings } from '../../rulings'
import { fateOf, toldSecrets } from '../result'
import type { Journey } from '../state'
import { PASSAGES } from './passages'
import { eveningsOf } from './recap'

export function report(state: Journey, rulings: Rulings, written: Written = {}): ReportTable[] {
  const { survivors, fights, met } = state
  const evenings = eveningsOf(state, written)
  const epilogue = written[PASSAGES.epilogue]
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
        evenings.length + state.jots.length > 1 || evenings[0]?.isRewritten
          ? evenings.map(({ number, title, lines }) => [
              number,
              `${title}. ${lines.join(' ')}`.trim(),
            ])
          : [],
    },
    { title: 'Special Infected met', columns: ['Name'], rows: met.map(({ name }) => [name]) },
    {
      title: 'Epitaphs',
      columns: ['Survivor', 'Epitaph'],
      rows: survivors.flatMap(({ id, label, death }) => {
        const epitaph = death && written[PASSAGES.epitaph(id)]
        return epitaph ? [[label, epitaph]] : []
      }),
    },
    { title: 'Epilogue', columns: ['Afterwards'], rows: epilogue ? [[epilogue]] : [] },
  ]
  return tables.filter(({ rows }) => rows.length)
}
