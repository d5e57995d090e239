import { plural } from '../../../core/words'
import type { Rulings } from '../rulings'
import {
  activeSeat,
  cubesIn,
  faceOf,
  justKilled,
  nameOf,
  skullsLeft,
  turnName,
  weaponOf,
} from './lookups'
import { finalPlaces, scoreBoard, scoreTrack, type Award } from './rules/scoring'
import { frenzyTurnsLeft } from './rules/turn-order'
import type { Arena } from './state'
import { actionsOf } from './words/prompts'
import { describeKills } from './words/recap'

export function progress(state: Arena): string {
  if (state.table.isOver) return 'Final scoring'
  const isFrenzy = state.table.frenzyFrom !== null
  const left = isFrenzy ? 'Final frenzy' : `${plural(skullsLeft(state), 'skull')} left`
  return state.tracking === 'hits' ? `${left} · ${nameOf(state, activeSeat(state))}’s turn` : left
}

/** How far off the end is, for the tracker's heading. */
export function countdown(state: Arena): string {
  const { table, ending, tracking } = state
  const turnsLeft = frenzyTurnsLeft(state)
  if (table.isOver) return 'Final scoring'
  if (turnsLeft !== null) return `Final frenzy · ${plural(turnsLeft, 'turn')} left`
  const skulls = `${plural(skullsLeft(state), 'skull')} to ${ending === 'frenzy' ? 'frenzy' : 'the end'}`
  return tracking === 'hits' ? `${turnName(table.turn)} · ${skulls}` : skulls
}

/** What one board, or the killshot track, pays to whom. */
export interface Payout {
  title: string
  awards: Award[]
}

export const lastTurnPayouts = (state: Arena): Payout[] =>
  justKilled(state).map((kill) => ({
    title: `Points for killing ${nameOf(state, kill.victim)}`,
    awards: scoreBoard(kill),
  }))

/** The places by seat if the match ended now, and the payouts that ending it would add. */
export const finalScoring = (state: Arena, rulings: Rulings) => ({
  places: finalPlaces(state, rulings),
  payouts: [
    ...state.table.boards.map((board, seat) => ({
      title: `Points for damage left on ${nameOf(state, seat)}`,
      awards: scoreBoard(board),
    })),
    { title: 'Points for the killshot track', awards: scoreTrack(state.table.track) },
  ],
})

/** In scoring only, any board may still have tokens to enter until the match is finished. */
export const arePlacesKnown = ({ table, tracking }: Arena): boolean =>
  table.isOver && tracking === 'hits'

/** What the whole table may see. Points lie face down until the end, except those just scored. */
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
    isScoringOnly: tracking === 'killshots',
    kills: state.killed.map(({ killer, victim, overkill }) => ({ killer, victim, overkill })),
    justScored: describeKills(state, justKilled(state), rulings),
    places: arePlacesKnown(state)
      ? finalPlaces(state, rulings).map(({ seat, place, sum }) => ({
          seat,
          place,
          points: sum.total,
        }))
      : null,
  }
}

export type PublicView = ReturnType<typeof publicView>
