import { crc32 } from 'node:zlib'
import { Journal } from '../../journal/journal'
import { readJournal, runToEnd } from '../../journal/read'
import { textOf } from '../../journal/testing/toy'
import { CAMPAIGN_JOURNAL } from '../campaign-journal'
import { commitOrThrow } from '../driver'
import { beginCampaign, beginNextSeason } from '../season/begin'
import { PAIRED, resultOf } from './club'

let minutes = 0
/** Each action is a minute after the last, in whichever copy it is made. */
const tick = () => new Date(Date.UTC(2024, 0, 1, 0, ++minutes)).toISOString()
const origin = (id) => ({ id, at: tick(), checksum: crc32 })

/** A campaign of typed-in results. A player's id is their name as it was first given. */
function around(journal) {
  const run = (command) => commitOrThrow(journal, journal.prepare(command, tick()))
  const result = (scores) => resultOf(Object.keys(scores), Object.values(scores))
  return {
    journal,
    run,
    newId: () => `id-${++minutes}`,
    add: (...names) =>
      run({ type: 'add-players', players: names.map((name) => ({ id: name, name })) }),
    record: (matchId, scores) =>
      run({ type: 'record', matchId, title: 'Typed in', result: result(scores), planId: null }),
    correct: (matchId, scores) => run({ type: 'correct-result', matchId, result: result(scores) }),
    end: (ended = true) => run({ type: 'end', ended }),
    undo: () => commitOrThrow(journal, journal.prepareStep('undo', tick(), 'laptop')),
    next: (title) => around(beginNextSeason(journal, title, origin(title), false)),
    copy() {
      const { contents } = runToEnd(readJournal(CAMPAIGN_JOURNAL, textOf(journal), crc32))
      return around(new Journal(CAMPAIGN_JOURNAL, contents, crc32))
    },
  }
}

export function season(title, names, game = PAIRED, id = title) {
  const made = around(beginCampaign(game, title, origin(id)))
  made.add(...names)
  return made
}
