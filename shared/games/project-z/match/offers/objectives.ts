import { objectiveLine } from '../../scenarios/scenario'
import { whyNotMarkObjective } from '../rules/objectives'
import type { Fight } from '../state'
import { checked } from './checked'

/** Each of the scenario's objectives, with an offer for each of these sides to achieve or lose it. */
export const objectiveOffers = (fight: Fight, sides = [...fight.sides.keys()]) =>
  (fight.scenario.objectives ?? []).map((one, objective) => ({
    line: objectiveLine(one),
    offers: fight.sides.flatMap(({ name, zone, objectives }, side) => {
      if (!sides.includes(side)) return []
      const isChosen = !!objectives?.includes(objective)
      const command = { type: 'objective', side, objective, isAchieved: !isChosen } as const
      const offer = checked(fight, whyNotMarkObjective, `${one.name}: ${name}`, command)
      return { ...offer, team: name, zone, isChosen }
    }),
  }))

export type ObjectiveOffers = ReturnType<typeof objectiveOffers>
