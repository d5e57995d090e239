import '../ui/no-eval'
import '../ui/styles/fonts.css'
import '../ui/styles/base.css'
import './paper.css'
import { createApp, h, nextTick, shallowRef, type VNode } from 'vue'
import { matchOf } from '@shared/campaign/campaign'
import type { PrintJob } from '@shared/campaign/reports/print-job'
import { publicMatch, viewSeenBy } from '@shared/campaign/reports/seen'
import { fixturesDue } from '@shared/campaign/season/desk'
import { viewOf } from '@shared/campaign/view'
import { THE_TABLE } from '@shared/core/privacy'
import type { PrintBridge } from '@shared/protocol/ipc'
import type { GameSheet } from '../kit/contract'
import { PHOTO_ADDRESS } from '../ui/photo/address'
import { PORTRAITS } from '../ui/portrait/redraws'
import { packOf, PAPER_NAMES, SHARED_SHEETS, sheetsFor } from './parts'
import { storyFor } from './story'

const bridge = Reflect.get(window, 'printer') as PrintBridge
const FOOTER_LETTERS = 70
/** Within the margins of paper.css, and a hair less so that rounding begins no page. */
const PAGE_HEIGHTS = { a4: '263.5mm', letter: '246mm' }

const PAGE_NUMBER = `'Unofficial aid · Page ' counter(page) ' of ' counter(pages)`

/**
 * The paper's size and the campaign's name can reach the page box only through CSS. Landscape pages
 * hold cards, which a printer with other paper would shrink.
 */
function stylePages({ paper, campaign }: PrintJob): void {
  const letters = [...campaign.title]
  const title =
    letters.slice(0, FOOTER_LETTERS).join('') + (letters.length > FOOTER_LETTERS ? '…' : '')
  const style = new CSSStyleSheet()
  style.replaceSync(`
    :root { --page-height: ${PAGE_HEIGHTS[paper]}; }
    @page {
      size: ${paper};
      @bottom-left { content: "${CSS.escape(title)}"; }
      @bottom-right { content: ${PAGE_NUMBER}; }
    }
    @page landscape {
      size: ${paper} landscape;
      @bottom-right { content: "True size only on ${PAPER_NAMES[paper]} paper, at 100% · " ${PAGE_NUMBER}; }
    }
  `)
  document.adoptedStyleSheets = [style]
  document.title = campaign.title
  document.documentElement.dataset.game = campaign.game
}

/** Only a sheet that is marked as private is given anything private. */
async function propsOf(sheet: GameSheet, job: PrintJob) {
  if (sheet.id === 'standings') return { job }
  if (SHARED_SHEETS.includes(sheet)) return { job, story: await storyFor(job) }
  const { campaign, blank, setup } = job
  const chosen = matchOf(campaign, job.matchId)
  const match = chosen && chosen.state !== null ? chosen : null
  const choices = { blank, onlyId: sheet.subjects && job.onlyId }
  if (sheet.isPrivate) return { ...choices, campaign: viewOf(campaign), match, setup }
  const seen = {
    ...choices,
    campaign: viewSeenBy(THE_TABLE, campaign),
    match: match && publicMatch(campaign, match),
  }
  if (!sheet.looksAhead) return seen
  const { items = {}, rulings = seen.campaign.rulings } = job
  const isPassedOver = job.isMatchImplied && (setup || match?.status !== 'playing')
  const ahead = { round: fixturesDue(campaign), items, rulings }
  return { ...seen, ...(isPassedOver && { match: null }), setup, ahead }
}

async function layOut(job: PrintJob): Promise<void> {
  const offered = sheetsFor(job.campaign, job.matchId)
  const parts = job.parts ?? packOf(offered)
  const sheets = offered.filter((sheet) => parts.includes(sheet.id))
  const loaded = await Promise.all(
    sheets.map(async (sheet) => ({
      title: sheet.title,
      pages: h((await sheet.load()).default, await propsOf(sheet, job)),
    })),
  )
  stylePages(job)
  // Sheets measure themselves as they mount, and the page box loads no font by itself.
  await Promise.all([...document.fonts].map((font) => font.load()))
  const shown = shallowRef<VNode[]>([])
  const app = createApp(() => shown.value)
  if (job.withoutPhotos) app.provide(PHOTO_ADDRESS, () => undefined)
  app.provide(PORTRAITS, { redraws: () => job.campaign.redraws })
  app.config.throwUnhandledErrorInProduction = true
  app.mount('#app')
  for (const [index, { title, pages }] of loaded.entries()) {
    const doing = `Laying out part ${index + 1} of ${loaded.length}: ${title}`
    bridge.progress({ doing, fraction: index / (loaded.length + 1) })
    shown.value = [...shown.value, pages]
    await nextTick()
  }
  bridge.progress({ doing: 'Drawing the pages', fraction: loaded.length / (loaded.length + 1) })
  // Screens load a photo once it is near the view, which most of this page never is.
  const photos = [...document.images]
  for (const photo of photos) photo.loading = 'eager'
  await Promise.allSettled(photos.map((photo) => photo.decode()))
  // A photo that the file lacks gives way to a drawn portrait.
  await nextTick()
}

bridge
  .job()
  .then((job) => layOut(JSON.parse(job)))
  .then(
    () => bridge.ready(null),
    (error: unknown) => bridge.ready(String(error)),
  )
