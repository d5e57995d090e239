import type { BrowserWindow } from 'electron'
import type { ShareJob } from '@shared/campaign/reports/digest'
import type { PrintJob } from '@shared/campaign/reports/print-job'
import type { DrawnPage } from '@shared/protocol/ipc'
import { createWindow, isFromOurPage, urlOf } from '../windows/pages'
import { webPageOf } from './web-page'

const PAGE_SIZES = { a4: 'A4', letter: 'Letter' } as const

class NotPrinted extends Error {}

/** Lays the job out in a hidden window, and hands that over once its page says it is ready. */
async function withPages<T>(
  job: PrintJob | ShareJob,
  use: (window: BrowserWindow, drawn?: DrawnPage) => Promise<T>,
  parent?: BrowserWindow,
) {
  const page = 'share' in job ? 'share' : 'print'
  const window = createWindow(page, {
    show: false,
    parent,
    webPreferences: { backgroundThrottling: false },
  })
  const { webContents } = window
  try {
    const drawn = await new Promise<DrawnPage | undefined>((resolve, reject) => {
      webContents.ipc.handle('job', (event) =>
        isFromOurPage(event, window) ? JSON.stringify(job) : null,
      )
      webContents.ipc.once('ready', (_, problem: unknown, parts?: DrawnPage) =>
        problem ? reject(new Error(String(problem))) : resolve(parts),
      )
      webContents.once('render-process-gone', () => reject(new Error('The print page stopped.')))
      window.loadURL(urlOf(page)).catch(reject)
    })
    return await use(window, drawn)
  } catch (error) {
    if (error instanceof NotPrinted) throw error
    // The cause is Chromium's own wording, which is no help to a player.
    console.error(error)
    throw new Error('The pages could not be laid out. Try again, with fewer parts.', {
      cause: error,
    })
  } finally {
    window.destroy()
  }
}

/** A PDF, or the web page's one file. CSS sets a PDF's size, so that cards come out true. */
export const render = (job: PrintJob | ShareJob): Promise<Buffer> =>
  withPages(job, async ({ webContents }, drawn) =>
    drawn && 'share' in job
      ? Buffer.from(webPageOf(drawn, job.digest.game))
      : webContents.printToPDF({ preferCSSPageSize: true, generateTaggedPDF: true }),
  )

/** Through the system's dialog, which belongs to `parent`. False if the user cancels. */
export const printOnPaper = (job: PrintJob, parent: BrowserWindow): Promise<boolean> =>
  withPages(
    job,
    ({ webContents }) =>
      new Promise((resolve, reject) =>
        webContents.print({ pageSize: PAGE_SIZES[job.paper] }, (isPrinted, reason) => {
          if (isPrinted || /cancel/i.test(reason)) resolve(isPrinted)
          else
            reject(
              new NotPrinted(
                'The system could not print. Check the printer, or save a PDF instead.',
              ),
            )
        }),
      ),
    parent,
  )
