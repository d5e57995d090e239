import { SPECIALS, type Equipment, type Route, type Special } from './stage'

/** An evening's journey of our own invention. A line that begins with > is read aloud. */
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
        notes: [
          '> You have been nine days in the launderette, and the last of the food was a packet of mints. This morning a radio in the flat upstairs said one thing, twice: the ferry leaves Pier Nine at dawn.',
          'Ask each player what they take with them, and what they leave in the dryer.',
          '1. Market Street is nose to tail with empty cars, and half still have live alarms. Whoever leads rolls NFA. The long way, by the canal steps, needs no roll but costs the daylight.',
          '2. The chemist’s shutter is stuck at knee height. NFA to get under it: there are Painkillers behind the counter, and the chemist, Mrs Adeyemi, alive in the stockroom. She will not leave. She asks them to take a letter to her son on the ferry.',
          '3. The Fight, in the market, with the Courier and the barriers. Keep it small.',
          '> Something is clicking along behind the stalls, very fast, like a dog on a kitchen floor. It is wearing a helmet.',
          'At the depot they sleep in the number 12. Ask who takes the first watch, and who sits up with them.',
        ].join('\n'),
        ha: 4,
        specials: [special(SPECIALS.courier)],
        equipment: [piece('Market barriers', 'funnel', 'near')],
      },
      {
        id: newId(),
        name: 'Lock Cottage',
        notes: [
          '> The depot radio wakes you. A tired voice says that the ferry is still coming, and asks how many you are. Then it asks how many of you are hurt.',
          'The voice is Hal, the mate. The captain will not take anyone who is bleeding. Note what they tell him.',
          '1. They choose. The towpath is quick and narrow, and a chained dog barks at them: Noise. The substation is slow and dark: everyone rolls NFA, and the worst failure takes a hit.',
          '2. Roz, a mechanic with a broken leg, is locked in the security van. NFA to open it. She has a shotgun to trade for being carried. If anyone has died, she is their new Survivor.',
          '3. The Fight, at the lock, with the Lineman, the van and the gates. It takes whoever is carrying Roz.',
          '> A loop of cable comes down from the pylon, quite gently, and feels about on the path.',
          'In the cottage there is a First Aid kit, and a tide table that says dawn is too late. Give each Goal its chance here.',
        ].join('\n'),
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
        notes: [
          '> From the top of Harbour Road you can see it, standing off the pier with one lamp lit. Between you and it is the evacuation camp, and nobody was evacuated.',
          '1. The camp. They stand asleep between the tents. Two Survivors roll NFA to find a way through, and a success also finds a pipe bomb. One of the sleepers is someone whom a Survivor knows: ask who.',
          '2. Hal calls. The captain wants to leave now. NFA to talk her round, at +1 if they have the letter (the chemist’s son is her engineer), and at −1 if they lied about the hurt. On a failure she will wait five Rounds only.',
          '3. The ferry will come in only for the foghorn, which the whole harbour will hear. This is the big Fight, with the Doorman in the gate and the checkpoint gun. Reinforce in Round 2, unless someone is Crippled.',
          '> The horn goes through you like cold water. Out on the sea, the lamp begins to move. So does everything behind you.',
          'Anyone who is isolated rolls NFA to make the jump. Then ask each of the living what they see as they look back.',
        ].join('\n'),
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
