import { newTable } from '@shared/campaign/testing/table'
import { blankStage, SPECIALS } from '@shared/games/infection/data/stage'
import { infection } from '@shared/games/infection/game'
import { blankSheet } from '@shared/games/infection/roster/sheet'

export const MARGUERITE = 'Marguerite Okonkwo-Vandersloot'
const NAMES = ['Walt', 'Noor', 'Osei', 'Tamsin', 'Rook', MARGUERITE]
const PLAYERS = ['Otto', 'Wren', 'Teo', 'Pilar', 'Juno', 'Bex']
const PLACES = ['Bus depot', 'Boatyard', 'Customs shed', 'The ferry']

/** Six Survivors set out on four stages. Everything private has ZEBRA in it. */
export function downToTheFerry() {
  const table = newTable(infection)
  const sheetOf = (name: string) => ({
    ...blankSheet(name.slice(0, 4), table.campaign().rulings),
    name,
    goals: [{ id: 'goal', text: 'ZEBRA goal', status: 'open' }],
    secrets: [{ id: 'secret', text: 'ZEBRA secret', told: false }],
  })
  const survivorIds = NAMES.map((name, index) => {
    const sheet = { ...sheetOf(name), playerId: table.addPlayer(PLAYERS[index]) }
    table.editRoster({ type: 'save', sheet })
    return sheet.id
  })
  const stages = PLACES.map((name, index) => blankStage(`stage-${index}`, name))
  table.start({ title: 'Down to the Ferry', from: 'St Brannock’s school', survivorIds, stages })
  const { play } = table

  const set = (who, field, value) => play({ type: 'correct-survivor', who, field, value })
  function fight(specials = [], fighters = undefined) {
    play({ type: 'start-fight', tokens: 6, specials, equipment: [], fighters }, { override: true })
    play({ type: 'set-range', range: 'near' }, { override: true })
  }
  /** Starts a Fight in which the Horde is about to kill this Survivor. */
  function corner(who, specials = []) {
    set(who, 'hits', 3)
    fight(specials)
    const foes = [{ id: 'horde' }, ...specials]
    const actors = [...table.state().fight.fighters, ...foes]
    const rolls = actors.map(({ id }) => ({ id, die: id === 'horde' ? 2 : 10 }))
    play({ type: 'round', round: 1, declared: [], rolls })
  }
  const letItLand = () => play({ type: 'infected-go', round: 1, id: 'horde', cancel: false })
  function rest(stage) {
    if (table.state().fight) play({ type: 'end-fight' })
    play({ type: 'arrive', stage, onward: null })
    if (table.state().ending) return
    play({ type: 'end-evening', evening: stage + 1 })
    play({ type: 'begin-evening', evening: stage + 2 })
    play({ type: 'set-out', stage: stage + 1 })
  }

  /** Four evenings, which cost three lives. */
  function playOut() {
    play({ type: 'find', who: 'Noor', found: { id: 'keys', name: 'Depot keys' } })
    play({ type: 'close-goal', who: 'Osei', goalId: 'goal', status: 'achieved' })
    fight()
    rest(0)
    corner('Rook', [SPECIALS.lineman])
    letItLand()
    play({ type: 'end-fight' })
    play({ type: 'join', sheet: sheetOf('Ilya'), player: '' })
    rest(1)
    set('Marg', 'hits', 3)
    fight([SPECIALS.doorman])
    const telling = { secretId: 'gate', text: 'I left the gate open.', cost: 'weapon' }
    play({ type: 'shield', who: 'Marg', to: 'Walt', telling })
    rest(2)
    corner('Ilya')
    letItLand()
    rest(3)
    survivorIds.forEach((who, index) => set(who, 'kills', 6 + 3 * index))
    table.finish()
  }
  return { ...table, set, fight, corner, letItLand, rest, playOut }
}
