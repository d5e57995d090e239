import { sheetOf } from '../roster/sheet'

/** What docs/phones.md lets a phone do. */
// prettier-ignore
export const ALLOWED = [
  'declare', 'go', 'painkillers', 'reveal', 'step-in', 'shield', 'set-range', 'roll-off', 'reroll',
  'test', 'avert', 'hand-over', 'take-kit', 'drop', 'close-goal', 'share-goal', 'direct',
]
export const ALLOWED_EDITS = ['write', 'set-photo']

/** One player, and the fields that aim a command at their side. */
export function ownerIn({ survivors }) {
  const { id, playerId } = survivors.find(({ death }) => !death)
  return { playerId, fields: { who: id, id, to: id, by: id } }
}

/** In a Fight that has just begun, has that player win the Advantage and be offered a slot. */
export function equip(state) {
  const { id } = ownerIn(state).fields
  if (!state.fight || state.fight.advantage) return
  state.fight.advantage = [{ id, die: 1, modifiers: [] }]
  state.fight.stepsIn = { who: id, to: id }
}

const survivorOf = ({ roster }, playerId) =>
  Object.values(roster.survivors).find((one) => one.playerId === playerId)

/** Something that a player writes on their own sheet. Every third one rubs a secret out. */
export function phoneEdit(campaign, playerId, count) {
  const id = survivorOf(campaign, playerId)?.id
  const lineId = `line-${count % 2}`
  const text = count % 3 ? `Secret ${count}` : ''
  const secrets = ({ roster }) => roster.survivors[id]?.secrets ?? []
  return (
    id && {
      field: `${id} ${lineId}`,
      value: text || undefined,
      read: (now) => secrets(now).find((line) => line.id === lineId)?.text,
      command: { type: 'write', id, list: 'secrets', lineId, text },
    }
  )
}

/** A form of the laptop's on the same sheet: what it shows, one change to that, and how it is saved. */
export function laptopForm(campaign, playerId, count) {
  const id = survivorOf(campaign, playerId)?.id
  return {
    open: ({ roster }) => roster.survivors[id] && sheetOf(roster.survivors[id]),
    field: 'concept',
    owner: id,
    value: `Concept ${count}`,
    save: (sheet) => ({ type: 'save', sheet }),
  }
}
