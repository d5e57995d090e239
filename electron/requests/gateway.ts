import { ipcMain, type IpcMainInvokeEvent } from 'electron'
import { z } from 'zod'
import { REQUESTS, type Opening, type RequestName } from '@shared/campaign/ipc'
import { isFromOurPage } from '../windows/pages'
import { campaignHandlers } from './campaigns'
import type { Handlers, Services } from './handlers'
import { outputHandlers } from './output'
import { playHandlers } from './play'
import { recoveryHandlers } from './recovery'

const RequestNames = z.keyof(z.object(REQUESTS))

/** These only read, and may take seconds, so play does not wait behind them. */
const UNQUEUED: RequestName[] = ['summarise', 'previewPdf', 'savePdf', 'print', 'saveText']

export interface Gateway {
  /** Opens a file that the system handed over, in turn with the page's own requests. */
  open(file: string): Promise<Opening>
}

/** The one door from the main window into main: it checks each message's sender and shape. */
export function openGateway(services: Services, firstFile: string | undefined): Gateway {
  const { library, display, window } = services
  let queue: Promise<unknown> = Promise.resolve()
  function inTurn<T>(task: () => T | Promise<T>): Promise<T> {
    const result = queue.then(task)
    queue = result.catch(() => {})
    return result
  }

  // Reading starts now, while the window is still loading.
  void inTurn(() => library.openCollection())
  if (firstFile) void inTurn(() => library.openCampaign(firstFile))

  let boots = 0
  const handlers: Handlers = {
    boot: async () => ({
      campaign: library.campaign.describe(),
      collection: library.collection.describe() ?? (await library.openCollection()),
      isReload: boots++ > 0,
    }),
    ...campaignHandlers(services),
    ...playHandlers(services),
    ...recoveryHandlers(services),
    ...outputHandlers(services),
  }

  function checkSender(event: IpcMainInvokeEvent): void {
    if (!isFromOurPage(event, window)) throw new Error('This page may not make requests')
  }

  ipcMain.handle('request', (event, rawName: unknown, rawInput: unknown) => {
    checkSender(event)
    const name = RequestNames.parse(rawName)
    const input = REQUESTS[name].parse(rawInput)
    const run = () => (handlers[name] as (input: unknown) => unknown)(input)
    return UNQUEUED.includes(name) ? run() : inTurn(run)
  })

  const open = (file: string) => inTurn(() => library.openCampaign(file))
  ipcMain.handle('open-dropped', (event, file: unknown) => {
    checkSender(event)
    return typeof file === 'string' && file ? open(file) : null
  })
  window.on('closed', () => display.close())
  return { open }
}
