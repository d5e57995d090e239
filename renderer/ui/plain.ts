/** A deep copy without Vue's proxies, which cannot cross the bridge. */
export const plain = <T>(value: T): T => JSON.parse(JSON.stringify(value))
