import { inject, type InjectionKey } from 'vue'

type Address = (name: string) => string | undefined

/** A shared page has its photos with it, and a print has none if they are left out. */
export const PHOTO_ADDRESS: InjectionKey<Address> = Symbol('photo address')

// Main serves photos beside each page. A page from the development server needs the full address.
const served: Address = (name) => `${import.meta.env.DEV ? 'app://safehouse' : ''}/photos/${name}`

/** Where a photo is, or undefined if there is none to show. */
export function usePhotoAddress(): (name: string | undefined) => string | undefined {
  const address = inject(PHOTO_ADDRESS, served)
  return (name) => name && address(name)
}
