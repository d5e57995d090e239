import { str as crc32 } from 'crc-32'
import { HEADS, type Head } from './shapes'

// prettier-ignore
const COATS = ['#24395c', '#d9661f', '#3c5a4a', '#39566e', '#555a61', '#2c8585', '#76408a', '#6b6b35', '#c99a1e', '#8a3434']
const HATS = ['#b8392b', '#24395c', '#f4c430', '#3c5a4a', '#c9402f', '#f2eee3']
const HAIR = ['#15110f', '#15110f', '#3b2416', '#7a3d1c', '#b9772c', '#a8431f', '#8d8a86']
const BACKDROPS = ['#e9905a', '#d9b779', '#a9b9b0', '#d79a8c', '#9fb0c4']
const EXTRAS = [null, null, null, null, 'glasses', 'glasses', 'plaster', 'patch', 'mask'] as const

/** Everything that sets one drawn portrait apart from another. */
export function featuresOf(id: string, redraws: number) {
  // A checksum keeps the likeness of similar ids, so a linear congruential step mixes it further.
  let state = crc32(`${redraws} ${id}`)
  function pick<Option>(options: readonly Option[]): Option {
    state = Math.imul(state ^ (state >>> 15), 1_103_515_245) + 12_345
    return options[(state >>> 12) % options.length] as Option
  }
  const head = pick(Object.keys(HEADS) as Head[])
  const jaw = HEADS[head].jaw ?? pick(['narrow', 'square'] as const)
  const beard = pick([null, null, 'full', 'moustache'] as const)
  return {
    head,
    jaw,
    beard: jaw === 'square' ? beard : null,
    extra: pick(EXTRAS),
    isSmiling: pick([false, false, true]),
    hasStrap: pick([false, false, true]),
    skin: pick([1, 2, 3, 4]),
    colours: {
      coat: pick(COATS),
      hat: pick(HATS),
      hair: pick(HAIR),
      shirt: pick(['#15110f', '#e6e0d2']),
      backdrop: pick(BACKDROPS),
    },
  }
}
