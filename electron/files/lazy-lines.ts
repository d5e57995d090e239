const LF = 0x0a
const CR = 0x0d

/**
 * The lines of a save that has `count` of them, each decoded when it is first read. Opening reads
 * only the last few, and decoding them all would be half of its work. Null if an editor has changed
 * the line ends or added blank lines, since a line's place then does not give its number.
 */
export function lazyLines(bytes: Buffer, count: number): string[] | null {
  if (bytes.includes(CR)) return null
  const starts = [0]
  for (let end = bytes.indexOf(LF); end >= 0; end = bytes.indexOf(LF, end + 1)) starts.push(end + 1)
  if (starts.length !== count + 1) return null

  return new Proxy(Array<string>(count).fill(''), {
    get(lines, key) {
      const index = typeof key === 'string' ? Number(key) : NaN
      if (lines[index] === '') {
        lines[index] = bytes.toString('utf8', starts[index], starts[index + 1]).trim()
      }
      return Reflect.get(lines, key)
    },
  })
}
