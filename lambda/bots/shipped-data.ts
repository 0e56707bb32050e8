/* eslint-disable @typescript-eslint/no-require-imports -- an import would be parsed on every cold
   start, though only hard bots and hints need the data. */
import type { EndgameBook } from './hard/endgame-book';
import { unpackNetwork, type Network, type NetworkName, type PackedNetwork } from './hard/network';

const unpacked: Partial<Record<NetworkName, Network>> = {};

export function shippedNetwork(name: NetworkName): Network {
  const packed: Readonly<Record<NetworkName, PackedNetwork>> = require('./data/networks.json');
  return (unpacked[name] ??= unpackNetwork(packed[name]));
}

export function shippedBook(): EndgameBook {
  return require('./data/endgames.json');
}
