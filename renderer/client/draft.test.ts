import { expect, test } from 'vitest'
import { nextTick, ref } from 'vue'
import { z } from 'zod'
import { createDraft } from './draft'

const Sheet = z.object({
  name: z.string(),
  slots: z.int(),
  goals: z.array(z.object({ id: z.string(), text: z.string() })),
})
const ADA = { name: 'Ada', slots: 2, goals: [] }
const GOAL = { id: 'g', text: 'Live' }

function newSlot() {
  let stored
  return { read: () => stored, write: (draft) => void (stored = draft ?? undefined) }
}

/** A slot in which a closed form has left the name "Adah". */
async function slotWithDraft(rules = {}) {
  const slot = newSlot()
  createDraft(slot, () => ADA, Sheet, rules).value.value.name = 'Adah'
  await nextTick()
  return slot
}

test('an open form takes in what another writer saves, and keeps its own changes', async () => {
  const saved = ref(ADA)
  const { value: form } = createDraft(newSlot(), () => saved.value, Sheet)
  form.value.name = 'Adah'
  form.value.goals.push({ id: 'own', text: 'Run' })
  saved.value = { ...ADA, slots: 1, goals: [GOAL] }
  await nextTick()
  expect(form.value).toEqual({ name: 'Adah', slots: 1, goals: [GOAL, { id: 'own', text: 'Run' }] })
})

test('what another writer saves does not make a draft of an untouched form', async () => {
  const saved = ref(ADA)
  const slot = newSlot()
  const { value: form, isChanged } = createDraft(slot, () => saved.value, Sheet)
  saved.value = { ...ADA, goals: [GOAL] }
  await nextTick()
  expect([form.value, isChanged.value, slot.read()]).toEqual([saved.value, false, undefined])
})

test('a kept draft brings back its changes, and reverts nothing that was saved since', async () => {
  const slot = await slotWithDraft()
  const reopen = (saved) => createDraft(slot, () => saved, Sheet).value.value
  expect(reopen({ ...ADA, goals: [GOAL] })).toEqual({ name: 'Adah', slots: 2, goals: [GOAL] })
  expect(reopen({ ...ADA, slots: 0 })).toEqual({ name: 'Adah', slots: 0, goals: [] })
})

test('the draft of something new comes back whole', async () => {
  const { value: form } = createDraft(await slotWithDraft(), { ...ADA, slots: 9 }, Sheet)
  expect(form.value).toEqual({ ...ADA, name: 'Adah' })
})

test.each([
  ['its moment has passed', Sheet, 2],
  ['its shape is no longer right', Sheet.extend({ name: z.literal('Ada') }), 1],
])('a kept draft is dropped if %s', async (_, schema, moment) => {
  const slot = await slotWithDraft({ moment: ref(1) })
  const { value: form } = createDraft(slot, () => ADA, schema, { moment: ref(moment) })
  expect([form.value, slot.read()]).toEqual([ADA, undefined])
})

test.each([
  ['discard', 'Adah'],
  ['reset', 'Ada'],
])('%s forgets the draft, and leaves the name as %s', async (method, name) => {
  const slot = await slotWithDraft()
  const draft = createDraft(slot, () => ADA, Sheet)
  draft[method]()
  await nextTick()
  expect([draft.value.value.name, slot.read()]).toEqual([name, undefined])
})
