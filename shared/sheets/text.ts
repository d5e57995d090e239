import { impossible, type Refused } from '../core/outcome'

/** The encodings that a user may choose, by their standard labels. */
export const ENCODINGS: Record<string, string> = {
  'utf-8': 'UTF-8',
  'utf-16le': 'UTF-16',
  'utf-16be': 'UTF-16 (big-endian)',
  'windows-1252': 'Windows-1252 (Western European)',
  'windows-1250': 'Windows-1250 (Central European)',
  'windows-1251': 'Windows-1251 (Cyrillic)',
  'windows-1253': 'Windows-1253 (Greek)',
  'windows-1254': 'Windows-1254 (Turkish)',
  'windows-1255': 'Windows-1255 (Hebrew)',
  'windows-1256': 'Windows-1256 (Arabic)',
  'windows-1257': 'Windows-1257 (Baltic)',
  'windows-1258': 'Windows-1258 (Vietnamese)',
  'windows-874': 'Windows-874 (Thai)',
  macintosh: 'Mac Roman',
  shift_jis: 'Shift JIS (Japanese)',
  gbk: 'GBK (Simplified Chinese)',
  big5: 'Big5 (Traditional Chinese)',
  'euc-kr': 'EUC-KR (Korean)',
}

/** Windows-1250 is never guessed, because the guess would often turn Señor into Seńor. */
const DETECTED = ['ascii', 'utf-8', 'utf-16-le', 'utf-16-be', 'windows-1252', 'windows-1251']

async function detect(bytes: Uint8Array): Promise<string> {
  const { chardet } = await import('jschardet')
  // The first accent may be in the last row, so all of the file is evidence.
  const options = { includeEncodings: DETECTED, maxBytes: bytes.length + 1 }
  const { encoding } = chardet.detect(bytes, options)
  return !encoding || encoding === 'ascii' ? 'utf-8' : encoding.replace('16-', '16')
}

export type Text = { ok: true; text: string; encoding: string; warnings: string[] }

/** A file as text. Its byte-order mark, if it has one, outranks the chosen encoding. */
export async function readText(
  bytes: Uint8Array,
  maxBytes: number,
  chosen?: string,
): Promise<Text | Refused> {
  if (bytes.length > maxBytes) return tooBig(maxBytes)
  const { getBOMEncoding, normalizeEncoding, TextDecoder } =
    await import('@exodus/bytes/encoding.js')
  const encoding = normalizeEncoding(getBOMEncoding(bytes) ?? chosen ?? (await detect(bytes)))
  if (!encoding) {
    const known = Object.keys(ENCODINGS).join(', ')
    return impossible(`There is no encoding called “${chosen}”. The usual ones are ${known}.`)
  }
  const name = ENCODINGS[encoding] ?? encoding
  const notText = impossible(
    `This is not text in ${name}. It is in another encoding, is damaged, or is not text at all.`,
  )
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/^\uFEFF+/, '')
    if (text.includes('\0')) return notText
    const warnings = encoding.startsWith('utf-') ? [] : [`This was read as ${name}.`]
    return { ok: true, text, encoding, warnings }
  } catch {
    return notText
  }
}

export const tooBig = (maxBytes: number): Refused =>
  impossible(`This is over the limit of ${maxBytes / 1024 / 1024} MB.`)
