import { networkInterfaces } from 'node:os';

const NOT_A_ROOM =
  /docker|^br-|^veth|virbr|vbox|virtualbox|vmnet|vmware|vethernet|wsl|^u?tun|^tap|^wg|tailscale|zerotier|^zt|^bridge/i;
const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

/** This PC's addresses, the one that a guest's phone is likeliest to reach first. */
export function roomAddresses(adapters = networkInterfaces()): { address: string; adapter: string }[] {
  const doubt = ({ address, adapter }: { address: string; adapter: string }): number => {
    const range = HOME_RANGES.findIndex((pattern) => pattern.test(address));
    return (NOT_A_ROOM.test(adapter) ? 10 : 0) + (range < 0 ? 5 : range) + (/^wl|wi-?fi/i.test(adapter) ? 0 : 0.5);
  };
  return Object.entries(adapters)
    .flatMap(([adapter, all = []]) =>
      all
        .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
        .map(({ address }) => ({ address, adapter })),
    )
    .sort((a, b) => doubt(a) - doubt(b));
}
