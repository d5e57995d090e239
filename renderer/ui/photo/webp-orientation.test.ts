import { expect, test } from 'vitest'
import { takeOrientation } from './webp-orientation'

const hexOf = (text) => Buffer.from(text).toString('hex')

/** A chunk of odd length, which is padded, and then the EXIF. */
function webpWith(exif) {
  const size = (exif.length / 2).toString(16).padEnd(8, '0')
  const hex = `${hexOf('RIFF....WEBPVP8 ')}01000000ff00${hexOf('EXIF')}${size}${exif}`
  return new Uint8Array(Buffer.from(hex, 'hex')).buffer
}

const BIG = '4d4d002a00000008' + '0001' + '011200030000000100060000'
const LITTLE = '49492a0008000000' + '0200' + '000103000100000060000000' + '120103000100000008000000'

test.each([
  ['big-endian', BIG, 6],
  ['little-endian, after another field', LITTLE, 8],
  ['with a JPEG’s prefix', hexOf('Exif\0\0') + BIG, 6],
  ['cut short', BIG.slice(0, 24), 1],
  ['out of range', BIG.replace(/00060000$/, '00090000'), 1],
])('an orientation that is %s', (_, exif, orientation) => {
  const bytes = webpWith(exif)
  expect([takeOrientation(bytes), takeOrientation(bytes)]).toEqual([orientation, 1])
})
