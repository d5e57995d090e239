import { eventsOf, framesOf, recall } from '@shared/campaign/reports/replay'
import { logPage } from '@shared/journal/log'
import { required, type Handlers, type Services } from './handlers'

/** Actions, undo, and reading the log. */
export function playHandlers({ host, feed, display }: Services) {
  const journal = () => required(host.library.campaign.file).journal
  return {
    dispatch: (request) => host.dispatch('laptop', request),
    step: (request) => host.step('laptop', request),
    addPhoto: (request) => host.addPhoto('laptop', request),
    current: ({ which }) => host.inTurn((library) => library.holder(which).describe()),
    log: ({ which, before }) =>
      host.inTurn((library) => logPage(required(library.holder(which).file).journal, before)),
    replay: ({ matchId }) => host.inTurn(() => recall(() => [...framesOf(journal(), matchId)])),
    events: ({ matchId }) => host.inTurn(() => recall(() => eventsOf(journal(), matchId))),
    watch: ({ matchId }) => feed.watch(matchId),
    showSetup: ({ view }) => feed.showSetup(view),
    show: (showing) => feed.show(showing),
    toggleDisplay: () => display.toggle(),
  } satisfies Partial<Handlers>
}
