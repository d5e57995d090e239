/** All of a JPEG that is looked at before a page draws it: its start, and its size. */
export function jpegOf(width, height = width, padding = 20) {
  const bytes = Buffer.concat([Buffer.from('ffd8ffc0001108', 'hex'), Buffer.alloc(4 + padding)])
  bytes.writeUInt16BE(height, 7)
  bytes.writeUInt16BE(width, 9)
  return bytes
}
