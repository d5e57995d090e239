import fs from 'node:fs'
import path from 'node:path'
import type { DrawnPage } from '@shared/protocol/ipc'
import { BUILT, TYPES } from '../windows/pages'

const POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'"

/** Every browser that can draw the page reads WOFF2, so the older form of a font stays behind. */
const OLDER_FONT = /,\s*url\([^)]*\.woff"?\)\s*format\("?woff"?\)/g
const ASSET = /url\("?[^)"]*\/([\w.-]+\.\w+)"?\)/g

function inlined(styles: string): string {
  return styles.replace(OLDER_FONT, '').replace(ASSET, (_, name: string) => {
    const bytes = fs.readFileSync(path.join(BUILT, 'renderer', 'assets', name))
    return `url("data:${TYPES[path.extname(name)]};base64,${bytes.toString('base64')}")`
  })
}

/** One file with no script, which holds its own fonts and drawings and asks for nothing. */
export const webPageOf = ({ title, body, styles }: DrawnPage, game: string): string =>
  [
    '<!doctype html>',
    `<html lang="en" data-game="${game}">`,
    '<head>',
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    title,
    `<style>\n${inlined(styles)}\n</style>`,
    '</head>',
    body,
    '</html>\n',
  ].join('\n')
