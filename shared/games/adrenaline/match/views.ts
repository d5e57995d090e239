import { plural } from '../../../core/words'
import type { Rulings } from '../rulings'
import { actionsOf } from './words/prompts'
import { cubesIn } from './rules/ammo'
import { finalPlaces, scoreBoard } from './rules/scoring'
import { activeSeat, faceOf, justKilled, nameOf, skullsLeft, type Arena } from './state'
import { finalTurn } from './rules/turn-order'
import { weaponOf } from './rules/weapons'

export function progress(state: Arena): string {
  if (state.table.isOver) return 'Final scoring'
  const last = finalTurn(state)
  const stage = last === null ? `${plural(skullsLeft(state), 'skull')} left` : 'Final frenzy'
  return state.tracking === 'hits' ? `${stage} · ${nameOf(state, activeSeat(state))}’s turn` : stage
}

/** Points lie face down until the end, so only those just scored are here. */
export function publicView(state: Arena, rulings: Rulings) {
  const { table, tracking, dlc, skulls } = state
  const isTurnKnown = !table.isOver && tracking === 'hits'
  return {
    dlc,
    skulls,
    progress: progress(state),
    isFrenzy: table.frenzyFrom !== null,
    track: table.track,
    fighters: state.fighters.map((fighter) => {
      const photo = faceOf(fighter)
      return { player: fighter.player, character: fighter.character, ...(photo && { photo }) }
    }),
    boards: table.boards,
    gone: table.gone,
    gear:
      state.tracksGear && tracking === 'hits'
        ? state.gear.map(({ ammo, weapons }, seat) => ({
            cubes: cubesIn(ammo),
            weapons: weapons.map(({ id, loaded }) => ({
              name: weaponOf(state, seat, id).name,
              loaded,
            })),
          }))
        : null,
    turn: isTurnKnown
      ? { seat: activeSeat(state), actions: actionsOf(state, activeSeat(state)) }
      : null,
    justScored: justKilled(state).map((killed) => ({
      victim: killed.victim,
      paid: scoreBoard(killed).map(({ seat, sum }) => ({ seat, points: sum.total })),
    })),
    places: table.isOver
      ? finalPlaces(state, rulings).map(({ seat, place, sum }) => ({
          seat,
          place,
          points: sum.total,
        }))
      : null,
  }
}

export type PublicView = ReturnType<typeof publicView>
