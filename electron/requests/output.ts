import path from 'node:path'
import { crc32 } from 'node:zlib'
import { app, clipboard, dialog } from 'electron'
import { matchOf } from '@shared/campaign/campaign'
import type { ShareJob } from '@shared/campaign/reports/digest'
import { matchReport, reportMarkdown } from '@shared/campaign/reports/match-report'
import type { PrintJob, PrintPurpose, PrintRequest } from '@shared/campaign/reports/print-job'
import { eventsOf, recall } from '@shared/campaign/reports/replay'
import { photosNamedIn } from '@shared/core/photo'
import { withOnlyPhotos } from '@shared/journal/without-photos'
import type { Written } from '@shared/protocol/ipc'
import { bytesOf, createFile, replaceFile } from '../files/disk'
import { isSave } from '../files/file-ends'
import { CAMPAIGN_EXTENSION, safeStem } from '../files/names'
import { failed } from '../host/housekeeping'
import { printJob, shareJob } from '../print/print-job'
import { printOnPaper, render, type Watch } from '../print/printer'
import { notify } from '../windows/main-window'
import { CAMPAIGN_FILTERS } from './campaigns'
import { required, type Handlers, type Services } from './handlers'

/** What leaves the app: the clipboard, exported files, PDFs and paper. */
export function outputHandlers({ host, window }: Services) {
  const { library } = host
  const journal = () => required(library.campaign.file).journal
  const prints = new Map<PrintPurpose, AbortController>()
  const shared = async (share: ShareJob['share']) =>
    render(shareJob(await host.inTurn(journal), share))

  /** Null if it is cancelled, as it is by the next print for the same purpose. */
  async function printing<Made>(
    purpose: PrintPurpose,
    request: PrintRequest,
    make: (job: PrintJob, watch: Watch) => Promise<Made>,
  ): Promise<Made | null> {
    const controller = new AbortController()
    const { signal } = controller
    prints.get(purpose)?.abort()
    prints.set(purpose, controller)
    try {
      // It waits for what was typed just before, but a long job does not hold up what comes after.
      const job = await printJob(await host.inTurn(journal), request, signal)
      return await make(job, {
        signal,
        onProgress: (progress) => notify(window, { type: 'printing', purpose, progress }),
      })
    } catch (error) {
      if (signal.aborted) return null
      throw error
    }
  }

  async function save(name: string, extension: string, make: () => Promise<Uint8Array | null>) {
    const { filePath } = await dialog.showSaveDialog(window, {
      defaultPath: path.join(library.folder.path, `${safeStem(name)}.${extension}`),
      filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
      properties: ['showOverwriteConfirmation'],
    })
    if (!filePath) return null
    if (isSave(filePath)) {
      throw new Error(
        'That is a save, or the name of one, so it was left alone. Choose another name.',
      )
    }
    const bytes = await make()
    if (!bytes) return null
    replaceFile(filePath, bytes)
    return { ok: true, fileName: path.basename(filePath) } satisfies Written
  }

  /** It is offered outside the user's folder, where it would be listed as a second campaign. */
  async function sendCopy(): Promise<Written> {
    const name = `${safeStem(journal().state.title)} ${new Date().toLocaleDateString('sv')}`
    const { filePath } = await dialog.showSaveDialog(window, {
      defaultPath: path.join(app.getPath('downloads'), name + CAMPAIGN_EXTENSION),
      filters: CAMPAIGN_FILTERS,
    })
    if (!filePath) return null
    const { contents, state } = await host.inTurn(journal)
    createFile(filePath, bytesOf(withOnlyPhotos(contents, photosNamedIn(state), crc32)))
    return { ok: true, fileName: path.basename(filePath) }
  }

  function copyReport(matchId: string): void {
    const { state } = journal()
    const report = matchReport(
      state,
      required(matchOf(state, matchId)),
      eventsOf(journal(), matchId),
    )
    clipboard.writeText(reportMarkdown(report))
  }

  return {
    copyReport: ({ matchId }) => host.inTurn(() => recall(() => copyReport(matchId))),
    sendCopy: () => sendCopy().catch(failed),
    copyText: ({ text }) => clipboard.writeText(text),
    saveText: ({ name, extension, text }) =>
      save(name, extension, async () => Buffer.from(text)).catch(failed),
    previewPicture: () => shared('picture').then((pdf) => ({ ok: true as const, pdf }), failed),
    copyPicture({ x, y }) {
      const zoom = window.webContents.getZoomFactor()
      window.webContents.copyImageAt(Math.round(x * zoom), Math.round(y * zoom))
    },
    savePicture: ({ png }) =>
      save(journal().state.title, 'png', async () => Buffer.from(png, 'base64')).catch(failed),
    savePage: () => save(journal().state.title, 'html', () => shared('page')).catch(failed),
    previewPdf: (request) =>
      printing('preview', request, render).then((pdf) => pdf && { ok: true as const, pdf }, failed),
    savePdf: (request) =>
      save(journal().state.title, 'pdf', () => printing('output', request, render)).catch(failed),
    print: (request) =>
      printing('output', request, (job, watch) => printOnPaper(job, window, watch)).then(
        (isPrinted) => (isPrinted ? { ok: true as const } : null),
        failed,
      ),
    cancelPrint: ({ purpose }) => prints.get(purpose)?.abort(),
  } satisfies Partial<Handlers>
}
