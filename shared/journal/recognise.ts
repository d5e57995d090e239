import { FORMAT } from './lines'

const SIGNATURES: [RegExp, string][] = [
  [
    /^%PDF-/,
    'a PDF. Open it in a PDF reader; the campaign that it was printed from ends in .safehouse',
  ],
  [
    // eslint-disable-next-line no-control-regex -- these are the formats' own first bytes
    /^PK\x03\x04|^\x1f\ufffd/,
    'a compressed archive. Unpack it, and open the .safehouse file inside',
  ],
  [/^\{\\rtf/, 'a rich-text document. Save it again as plain text (UTF-8), or use a backup'],
  [/^</, 'a web page or XML. If it was a download, fetch the file itself rather than its page'],
  [
    /^\{\s*"format":\s*"safehouse-export"/,
    'an export, which has a campaign’s state but not its history. Open the .safehouse file that it came from',
  ],
  [
    /^\{\s*"format":\s*"safehouse-/,
    'something to add to your collection. Open the Collection screen and bring it in there',
  ],
  [
    new RegExp(`^\\{\\s+"format":\\s*"${FORMAT}"`),
    'a save that an editor has re-formatted. Use the original, or a copy from the Backups folder',
  ],
  [
    new RegExp(`\\n\\s*\\{"format":"${FORMAT}"`),
    'a save with other text around it. Remove that in a text editor, or ask for the file itself',
  ],
  [/^[[{]/, 'JSON, but not a Safehouse save. Saves end in .safehouse'],
  [/^# /, 'a Markdown text. The campaign that it describes ends in .safehouse'],
  [
    /^[^\n\0\ufffd]*[,;\t][^\n\0\ufffd]*[,;\t]/,
    'a spreadsheet, by the look of it. Cards are imported on the Collection screen',
  ],
]

/** Says what a file that is not a save really is, and what the user can do about it. */
export function describeStranger(text: string): string {
  const start = text.slice(0, 2000).trimStart()
  if (!start) return 'This file is empty. If it came through a sync program, let that finish.'
  const known = SIGNATURES.find(([signature]) => signature.test(start))?.[1]
  return `This file is ${known ?? 'not a Safehouse save. Saves end in .safehouse'}.`
}
