import { app, ipcMain, type IpcMainInvokeEvent } from 'electron'
import { z } from 'zod'
import { REQUESTS, type Opening, type OpenJournal } from '@shared/protocol/ipc'
import { wearTheme } from '../windows/main-window'
import { isFromOurPage } from '../windows/pages'
import { campaignHandlers } from './campaigns'
import { draftHandlers } from './drafts'
import type { Handlers, Services } from './handlers'
import { homeHandlers } from './home'
import { joiningHandlers } from './joining'
import { outputHandlers } from './output'
import { phoneHandlers } from './phones'
import { playHandlers } from './play'
import { recoveryHandlers } from './recovery'

const RequestNames = z.keyof(z.object(REQUESTS))

export interface Gateway {
  /** Opens a file that the system handed over, in turn with the page's own requests. */
  open(file: string): Promise<Opening>
}

/** The one door from the main window into main: it checks each message's sender and shape. */
export function openGateway(services: Services, firstFile: string | undefined): Gateway {
  const { host, settings, phones, window } = services
  /** What opened while the window was still loading, kept with its notices for the page. */
  let early: Partial<Record<OpenJournal, Opening>> | null = {}
  async function keptIfEarly(which: OpenJournal, opening: Promise<Opening>): Promise<Opening> {
    const opened = await opening
    if (early) early[which] = opened
    return opened
  }
  const open = (file: string) =>
    host.inTurn((library) => keptIfEarly('campaign', library.openCampaign(file)))
  void host.inTurn((library) => keptIfEarly('collection', library.openCollection()))
  if (firstFile) void open(firstFile)

  const handlers: Handlers = {
    boot: () =>
      host.inTurn(async (library) => {
        const first = early
        early = null
        const collection = first?.collection ?? library.collection.describe()
        return {
          campaign: first?.campaign ?? library.campaign.describe(),
          collection: collection ?? (await library.openCollection()),
          isReload: !first,
          region: app.getLocaleCountryCode(),
          preferences: settings.values.preferences,
          phones: phones.status,
          showing: services.feed.showing,
        }
      }),
    prefer({ name, value }) {
      settings.update({ preferences: { ...settings.values.preferences, [name]: value } })
      wearTheme(settings.values.preferences)
    },
    ...draftHandlers(services),
    ...homeHandlers(services),
    ...campaignHandlers(services),
    ...playHandlers(services),
    ...recoveryHandlers(services),
    ...joiningHandlers(services),
    ...outputHandlers(services),
    ...phoneHandlers(services),
  }

  function checkSender(event: IpcMainInvokeEvent): void {
    if (!isFromOurPage(event, window)) throw new Error('This page may not make requests')
  }

  ipcMain.handle('request', (event, rawName: unknown, rawInput: unknown) => {
    checkSender(event)
    const name = RequestNames.parse(rawName)
    const input = REQUESTS[name].parse(rawInput)
    return (handlers[name] as (input: unknown) => unknown)(input)
  })

  ipcMain.handle('open-dropped', (event, file: unknown) => {
    checkSender(event)
    return typeof file === 'string' && file ? open(file) : null
  })
  return { open }
}
