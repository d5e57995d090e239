import type { NetworkInterfaceInfo } from 'node:os'
import type { PhonesStatus } from '@shared/protocol/ipc'

type Adapters = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>

/** Adapters that never lead to a phone: those of containers, and of WSL. */
const INWARD = /^(docker|br-|veth(?!ernet)|virbr|lxc|lxd|podman|cni)|wsl/i
/** The address that a system gives itself when no network has given it one. */
const SELF_ASSIGNED = /^169\.254\./
/** Adapters that seldom do: VPNs and virtual machines. */
const VIRTUAL =
  /^(vmnet|vboxnet|bridge\d|tun|tap|utun|wg|zt|ppp|ipsec)|vpn|mullvad|proton|tailscale|zerotier|wireguard|nordlynx|hamachi|vethernet|hyper-v|vmware|virtualbox|bluetooth/i
const WIRELESS = /^(wl|wi-?fi|en0$)|wireless/i
/** Where Windows cannot name VirtualBox's adapter, its address still does. */
const HOST_ONLY = /^192\.168\.56\./
const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./]

type Network = PhonesStatus['networks'][number]

/** Lower is likelier. */
function doubtOf({ name, address, isDoubtful }: Network): number {
  const range = HOME_RANGES.findIndex((one) => one.test(address))
  return (isDoubtful ? 100 : 0) + (range < 0 ? 50 : range) + (WIRELESS.test(name) ? 0 : 10)
}

/** The addresses that a phone might reach, the likeliest first. Nothing is sent to find them. */
export function rankNetworks(adapters: Adapters): Network[] {
  return Object.entries(adapters)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .filter(({ address }) => !INWARD.test(name) && !SELF_ASSIGNED.test(address))
        .map(({ address }) => ({
          name,
          address,
          isDoubtful: VIRTUAL.test(name) || HOST_ONLY.test(address),
        })),
    )
    .sort((a, b) => doubtOf(a) - doubtOf(b))
}
