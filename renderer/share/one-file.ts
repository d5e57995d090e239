import type { Digest } from '@shared/campaign/reports/digest'
import { total } from '@shared/core/total'

// The web page is one file that goes through a chat, so it holds only what it shows.

const FACE_SIDE = 192
/** The photos of tables take the first of these sizes at which all the photos fit. */
const TABLE_SIDES = [800, 640, 480, 320]
const ROOM_FOR_PHOTOS = 2_200_000

async function shrunk(address: string, side: number): Promise<string> {
  const image = Object.assign(new Image(), { src: address })
  await image.decode()
  const scale = Math.min(1, side / Math.max(image.width, image.height))
  const size = { width: image.width * scale, height: image.height * scale }
  const canvas = Object.assign(document.createElement('canvas'), size)
  canvas.getContext('2d')?.drawImage(image, 0, 0, size.width, size.height)
  return canvas.toDataURL('image/jpeg', 0.7)
}

export async function shrinkPhotos(photos: Record<string, string>, { story }: Digest) {
  const tables = new Set(story.map(({ photo }) => photo))
  const small: Record<string, string> = {}
  for (const side of TABLE_SIDES) {
    for (const [name, address] of Object.entries(photos)) {
      small[name] = await shrunk(address, tables.has(name) ? side : FACE_SIDE).catch(() => '')
    }
    if (total(Object.values(small), ({ length }) => length) <= ROOM_FOR_PHOTOS) break
  }
  return small
}

const unquoted = (family: string) => family.replaceAll('"', '')

/** A phone has its own fonts for other scripts, so only the Latin ones go along. */
function isFontInUse({ style }: CSSFontFaceRule): boolean {
  const family = unquoted(style.getPropertyValue('font-family'))
  return (
    /-latin-(?!ext)/.test(style.getPropertyValue('src')) &&
    [...document.fonts].some((font) => font.status === 'loaded' && unquoted(font.family) === family)
  )
}

function isInUse(rule: CSSRule): boolean {
  if (rule instanceof CSSFontFaceRule) return isFontInUse(rule)
  if (rule instanceof CSSStyleRule) {
    const selector = rule.selectorText.replace(/::?(before|after|marker)\b/g, ':is(*)')
    return !!document.querySelector(selector)
  }
  return rule instanceof CSSGroupingRule && [...rule.cssRules].some(isInUse)
}

export const stylesInUse = (): string =>
  [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules].filter(isInUse))
    .map((rule) => rule.cssText)
    .join('\n')
