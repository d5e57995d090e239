import { computed } from 'vue'
import type { CollectionKind, Item } from '@shared/core/collection-kind'
import { useCollectionStore } from '../client/stores'

let collator: Intl.Collator | undefined

/** The collator is made when it is first needed, since the first one delays a launch. */
const compareTitles = (a: string, b: string) =>
  (collator ??= new Intl.Collator(undefined, { numeric: true })).compare(a, b)

/** One kind of item in the user's collection. Its changes are saved to the collection file. */
export function useCollection<T extends Item>(kind: CollectionKind<T>) {
  const store = useCollectionStore()
  const shelf = computed(() => store.state?.items[kind.id] as Record<string, T> | undefined)
  /** The user's own items, by title. */
  const own = computed(() =>
    Object.values(shelf.value ?? {}).sort((a, b) => compareTitles(kind.title(a), kind.title(b))),
  )
  return {
    own,
    /** The user's own, then the built-in ones. */
    all: computed(() => [...own.value, ...kind.builtIn]),
    /** Adds or replaces items by id, as one action. */
    put: (items: T[]) =>
      store.dispatch({
        type: 'put',
        kind: kind.id,
        items: items.map((item) => ({ ...(item as Item) })),
      }),
    remove: (id: string) => store.dispatch({ type: 'remove', kind: kind.id, id }),
  }
}
