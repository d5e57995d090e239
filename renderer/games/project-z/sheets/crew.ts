import { effectiveTraits } from '@shared/games/project-z/data/traits'
import { armsText, findWeapons } from '@shared/games/project-z/data/weapons'
import { veteranCard } from '@shared/games/project-z/hold-out/advances'
import type { Arm } from '@shared/games/project-z/roster/arms'
import { diceTotals } from '@shared/games/project-z/roster/summary'
import { shownNumber } from '@shared/games/project-z/roster/team'
import type { Rulings } from '@shared/games/project-z/rulings'
import type { PaperTeam } from './paper-teams'

const traitsOf = ({ traits }: Arm) =>
  traits.length ? ` (${traits.map(({ label }) => label).join(', ')})` : ''

/** For a cut-out card: each miniature's portrait and dice, with its advances and scars counted in. */
export const crewOf = (
  team: PaperTeam,
  { card, miniatures }: PaperTeam['units'][number],
  rulings: Rulings,
) =>
  miniatures.map((miniature) => {
    const held = findWeapons(miniature.weapons, team.weapons)
    const own = veteranCard(card, miniature)
    const { shots, melee, resilience, standing } = diceTotals(own, held, rulings)
    const name = [miniature.nickname.trim(), armsText(held) || 'Unarmed'].filter(Boolean).join(', ')
    const gained = own.traits.filter((trait) => !card.traits.includes(trait))
    const facts = [
      ...shots.map((arm) => `shoots\u00a0${arm.dice.total} at\u00a0${arm.range}″${traitsOf(arm)}`),
      `melee\u00a0${melee.dice.total}${traitsOf(melee)}`,
      resilience.total !== card.resilience && `resists\u00a0${resilience.total}`,
      standing.total > resilience.total && `${standing.total}\u00a0if stationary`,
      own.move !== card.move && `moves\u00a0${own.move}″`,
      ...gained,
    ]
    const number = shownNumber(miniature)
    return {
      portrait: { number, photo: miniature.photo, held },
      lead: `#${number} ${name}: `,
      text: `${facts.filter(Boolean).join(', ')}.`,
      traits: [...effectiveTraits(gained), ...[...shots, melee].flatMap(({ traits }) => traits)],
    }
  })

export type Crew = ReturnType<typeof crewOf>
