/** The height inside Letter's margins. With A4's width, what fits here fits on both. */
const PAGE_MM = 245
const STEPS = 10

const heightOf = (element: HTMLElement) => (element.offsetHeight * 25.4) / 96

/** Lowers `--fit`, by which a sheet sizes its pictures and type, from 1 to 0 until it fits a page. */
function shrinkToPage(element: HTMLElement): boolean {
  for (let step = STEPS; step >= 0; step--) {
    element.style.setProperty('--fit', String(step / STEPS))
    if (heightOf(element) <= PAGE_MM) return true
  }
  return false
}

/** One page if it can be, or else a front and a back. Only a vast sheet runs on over more. */
export function fitPages(sheet: HTMLElement): void {
  const sides = [...sheet.querySelectorAll<HTMLElement>(':scope > .side')]
  sheet.dataset.pages = 'one'
  if (shrinkToPage(sheet)) return
  sheet.dataset.pages = 'two'
  if (sides.length > 1 && sides.every(shrinkToPage)) return
  sheet.dataset.pages = 'more'
  for (const side of sides) side.style.removeProperty('--fit')
}
