import { expect, test } from 'vitest'
import { mergeSheets } from './merge-sheets'

const sheet = (text) => ({ goals: [], secrets: text ? [{ id: 'one', text, told: false }] : [] })

test.each([
  ['both reword it', 'Ours', 'Theirs', ['Theirs', 'Ours']],
  ['the form rubs out what the phone rewords', null, 'Theirs', ['Theirs']],
  ['only the form rewords it', 'Ours', 'Old', ['Ours']],
  ['only the phone rewords it', 'Old', 'Theirs', ['Theirs']],
  ['the form’s own save comes back', 'Ours', 'Ours', ['Ours']],
  ['only the form rubs it out', null, 'Old', []],
])('when %s, nothing that was written is lost', (_, ours, theirs, kept) => {
  const { secrets } = mergeSheets(sheet('Old'), sheet(ours), sheet(theirs), () => 'new')
  expect(secrets.map(({ text }) => text)).toEqual(kept)
})
