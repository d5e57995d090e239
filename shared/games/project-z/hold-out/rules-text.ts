import { listed, plural } from '../../../core/words'
import type { Rulings } from '../rulings'
import { LEARNT_TRAITS } from './advances'
import { fateFaces, type Fate } from './fates'
import { Scar, SCARS } from './scars'

/** Each fate that the d6 can give, with its faces: "1–2". */
export function fateTable(rulings: Rulings): { faces: string; text: string }[] {
  const texts: Record<Fate, string> = {
    dead: 'Dead.',
    scarred: `Back, with a scar. With ${plural(rulings['hold-out-scars'], 'scar')} already, it is dead instead.`,
    resting: 'Resting until its team’s next game is finished, whether or not its card is fielded.',
    back: 'Back.',
  }
  const faces = fateFaces(rulings)
  return [...new Set(faces)].map((fate) => ({
    faces: [...new Set([faces.indexOf(fate) + 1, faces.lastIndexOf(fate) + 1])].join('–'),
    text: texts[fate],
  }))
}

/** All of Hold Out, with this campaign's numbers in it. */
export function holdOutRules(rulings: Rulings) {
  const [played, looted, slew] = rulings['hold-out-experience']
  const [always, most] = rulings['hold-out-supplies']
  const [recruit, archetype, scar] = rulings['hold-out-prices']
  const [missing, step, mostGrit] = rulings['hold-out-underdog']
  const fates = fateTable(rulings).map(({ faces, text }) => `${faces}: ${text}`)
  return [
    {
      title: 'Fates',
      text: [
        'After a game the Shocked recover. Roll a d6 for each Slain miniature, before its team starts another game.',
        ...fates,
      ].join('\n'),
    },
    {
      title: 'Scars',
      text: [
        'A second d6 names the scar. One that cannot apply, or that it has already, is a bad leg.',
        Scar.options
          .map((scar, face) => `${face + 1}: ${SCARS[scar].name}, ${SCARS[scar].text}.`)
          .join(' '),
      ].join('\n'),
    },
    {
      title: 'Experience',
      text: `A miniature that took part and was not Slain gains ${played}, ${looted} more if it recovered Loot, and ${slew} more if it Slew any rival miniature. The Slain gain none and lose none.`,
    },
    {
      title: 'Advances',
      text: `At ${listed(rulings['hold-out-advances'].map(String))} experience a miniature earns an advance of its player’s choice: +1 Move, Resilience, Melee or Shooting (each once, and Shooting only if it can shoot), or one that it lacks of ${listed(LEARNT_TRAITS)}. A third advance may be Tough. An advance belongs to the miniature, not its card.`,
    },
    {
      title: 'Supplies',
      text: `A team gains ${always}, plus the value of the Loot that it recovered, up to ${most} of that. Faction VP and winning add none. A Vending Machine counts as Loot of value 1, but earns no experience. In Breakthrough the attacker recovers only the Loot that it carried off through the exit.`,
    },
    {
      title: 'Spending',
      text: [
        `${recruit} Supplies, or ${archetype} on an Archetype card: a recruit in a dead miniature’s place, with its number and no experience.`,
        `The same for each of its miniatures: a card beyond the team’s first ${rulings['hold-out-cards']}, paid when it is first fielded.`,
        `${scar} Supplies: one scar treated.`,
        'Weapons are free.',
      ].join('\n'),
    },
    {
      title: 'The underdog',
      text: `A team’s edge is the advances of the miniatures that it fields, less their scars, less ${missing} for each miniature missing from the cards that it fields: resting, or dead since its last game and not replaced. A card with nobody fit cannot be fielded. Each team gains 1 Grit for every full ${step} by which its edge is below the best at the table, up to ${mostGrit}, for that game alone.`,
    },
    {
      title: 'Holding out',
      text: `A team plays one game at a time, and a Zombie Team takes no part. The story is scenarios 1 to 6, or the campaign’s own plan. Whoever then leads the standings has held out. A team may take up to ${plural(rulings['hold-out-veterans'], 'veteran')} into the next season, with their experience, advances and scars. The others start afresh.`,
    },
  ]
}
