import type { Game } from '../../core/game'
import { placeByScore } from '../../core/result'
import { CASES } from './cases'
import { SPECIAL_KIND, WEAPON_KIND } from './collection'
import { Command } from './commands'
import { playDemo } from './demo'
import { carryOver, editGroup, Group, GroupCommand, membersOf, Setup, startJourney } from './group'
import { progress } from './lookups'
import { playCommand } from './play'
import { publicView } from './public-view'
import { playAtRandom } from './random-play'
import { REFERENCE } from './reference'
import { careersOf, carriedOver, reportOf, resultOf, VERDICT_POINTS } from './reports'
import { RULINGS } from './rulings'
import { Journey, MAX_PARTY } from './state'
import type { Infection } from './types'

export const infection: Game<Infection> = {
  id: 'infection',
  name: 'Infection Warning',
  tagline: 'Survivors on the run from Safe House to Safe House, with one of you as the Infected.',
  words: {
    match: 'journey',
    matches: 'journeys',
    roster: 'Survivors',
    side: 'Survivor',
    score: 'Kills',
    verdicts: { win: 'Rescued', draw: 'Alive', loss: 'Died' },
  },
  seats: { min: 1, max: MAX_PARTY, usual: 4, paired: false },
  rulings: RULINGS,
  schemas: {
    roster: Group,
    rosterCommand: GroupCommand,
    setup: Setup,
    state: Journey,
    command: Command,
  },

  newRoster: () => ({ survivors: {} }),
  editRoster: editGroup,
  start: startJourney,
  play: playCommand,
  progress: (state) => progress(state),
  unfinished: ({ ending }) => (ending ? null : 'Reach the Rescue point, or end the journey early.'),
  result: resultOf,
  carryOver,

  judge: (scores) => placeByScore(scores).map(({ place }) => ({ place, verdict: 'win' })),
  points: ({ verdict }) => VERDICT_POINTS[verdict],
  between({ roster, matches }) {
    const members = membersOf(roster)
    const last = matches.findLast(({ status }) => status === 'finished')?.state?.survivors ?? []
    return {
      carriedOver: carriedOver(members.filter(({ id }) => last.some((one) => one.id === id))),
      next: members.some(({ dead }) => !dead)
        ? 'Plan a journey and set out. Everyone starts it unhurt.'
        : 'Make some Survivors, then plan their journey.',
    }
  },
  report: reportOf,
  careers: careersOf,
  publicView,

  reference: REFERENCE,
  collection: [WEAPON_KIND, SPECIAL_KIND],
  demo: { title: 'The Last Ferry', play: playDemo },
  playAtRandom,
  cases: CASES,
}
