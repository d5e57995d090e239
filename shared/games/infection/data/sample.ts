import { SPECIALS, type Equipment, type Route, type Special } from './stage'

/** A short journey of our own invention. */
export function sampleJourney(newId: () => string): Route {
  const special = (one: Special) => ({ ...one, id: newId() })
  const piece = (name: string, kind: Equipment['kind'], range: Equipment['range']) => {
    return { id: newId(), name, kind, range }
  }
  return {
    title: 'The Last Ferry',
    from: 'Launderette',
    stages: [
      {
        id: newId(),
        name: 'Tram Depot',
        notes:
          'Market Street is nose to tail with empty cars, and half still have live alarms. The chemist’s shutter is stuck at knee height, with Painkillers behind the counter.',
        ha: 4,
        specials: [special(SPECIALS.courier)],
        equipment: [piece('Market barriers', 'funnel', 'near')],
      },
      {
        id: newId(),
        name: 'Lock Cottage',
        notes:
          'The towpath is quick and narrow; the substation is slow and dark. A voice on the depot radio says that the ferry leaves at dawn, and asks how many of them are hurt.',
        ha: 5,
        specials: [special(SPECIALS.lineman)],
        equipment: [
          piece('Security van', 'vehicle', 'far'),
          piece('Lock gates', 'obstacle', 'near'),
        ],
      },
      {
        id: newId(),
        name: 'Pier Nine',
        notes:
          'The ferry waits offshore and will come in only for the foghorn, which the whole harbour will hear. Spend every token that is left.',
        ha: 6,
        specials: [special(SPECIALS.doorman)],
        equipment: [piece('Checkpoint gun', 'weapon', 'near'), piece('Foghorn', 'story', 'far')],
      },
    ],
  }
}

function countedIds(): () => string {
  let count = 0
  return () => `sample-${++count}`
}

export const SAMPLE_JOURNEY = { id: 'sample-last-ferry', ...sampleJourney(countedIds()) }
