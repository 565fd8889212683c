#!/usr/bin/env node
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { InvalidArgumentError, Option, program } from 'commander';
import { description, version } from '../../package.json';
import { baseOf, serveSite } from './server';

/** The built site, which is next to the folder that this file is compiled into. */
const SITE = fileURLToPath(new URL('../dist', import.meta.url));
const EVERY_NETWORK = '0.0.0.0';

function readPort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Use a number from 0 to 65535.');
  return Number(text);
}

/** Returns the host names at which a browser can reach the server. */
function hostsOf({ address, family }: AddressInfo): string[] {
  if (address !== EVERY_NETWORK) return [family === 'IPv6' ? `[${address}]` : address];
  const networks = Object.values(networkInterfaces()).flatMap((addresses = []) => addresses);
  return networks.filter((network) => network.family === 'IPv4').map((network) => network.address);
}

const { host, port } = program
  .name('spirit-codex')
  .description(`${description}. Serves the site until you press Ctrl+C.`)
  .version(version)
  .option('--port <number>', 'the port to listen on; 0 takes any free one', readPort, 4321)
  .addOption(
    new Option('--host [address]', 'let phones on your network in, or listen on one address')
      .default('127.0.0.1')
      .preset(EVERY_NETWORK)
      .argParser((text) => text.trim() || program.error('--host needs an address, or nothing after it.')),
  )
  .parse()
  .opts<{ host: string; port: number }>();

const server = await serveSite({ folder: SITE, host, port }).catch((error: NodeJS.ErrnoException) =>
  program.error(
    error.code === 'EADDRINUSE'
      ? `Port ${port} is in use. Choose another with --port.`
      : `Cannot serve on ${host}, port ${port}: ${error.message}`,
  ),
);
const listening = server.address() as AddressInfo;
const base = await baseOf(SITE);
for (const name of hostsOf(listening)) console.log(`Spirit Codex is at http://${name}:${listening.port}${base}`);
