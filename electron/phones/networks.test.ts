import { expect, test } from 'vitest'
import { rankNetworks } from './networks'

const ranked = (adapters) =>
  rankNetworks(
    Object.fromEntries(
      Object.entries(adapters).map(([name, address]) => [
        name,
        [{ address, family: address.includes(':') ? 'IPv6' : 'IPv4', internal: name === 'lo' }],
      ]),
    ),
  ).map(({ name }) => name)

test.each([
  [
    'Wi-Fi',
    {
      'vEthernet (WSL)': '172.28.0.1',
      'Ethernet 2': '192.168.56.1',
      NordLynx: '10.5.0.2',
      'Wi-Fi': '192.168.1.20',
    },
  ],
  [
    'wlp3s0',
    {
      docker0: '172.17.0.1',
      virbr0: '192.168.122.1',
      tailscale0: '100.64.0.9',
      wlp3s0: '10.0.0.7',
    },
  ],
  ['en0', { utun4: '10.8.0.2', en5: '169.254.3.3', en0: '172.20.10.2' }],
  ['Ethernet', { 'VMware Network Adapter VMnet8': '192.168.80.1', Ethernet: '10.1.1.4' }],
  ['Ethernet', { Mullvad: '10.64.0.2', Ethernet: '172.16.1.4' }],
  ['en7', { bridge100: '192.168.64.1', en7: '10.1.1.4' }],
  ['eth0', { wg0: '192.168.9.2', eth0: '203.0.113.5' }],
])('%s comes before the adapters that lead to no phone', (first, adapters) => {
  expect(ranked(adapters)[0]).toBe(first)
})

test('loopback and IPv6 are not offered', () => {
  expect(ranked({ lo: '127.0.0.1', wlan0: 'fe80::1' })).toEqual([])
})

test('with only a container’s, WSL’s or a self-assigned address, the laptop is on no network', () => {
  const inward = { docker0: '172.17.0.1', 'vEthernet (WSL)': '172.28.0.1', en0: '169.254.3.3' }
  expect(ranked(inward)).toEqual([])
})

test('a VPN is offered, but as doubtful', () => {
  const adapters = { Mullvad: [{ address: '10.64.0.2', family: 'IPv4', internal: false }] }
  expect(rankNetworks(adapters)).toMatchObject([{ isDoubtful: true }])
})
