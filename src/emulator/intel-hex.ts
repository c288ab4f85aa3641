const FLASH_BYTES = 32_768;
const DATA_RECORD = 0;
const END_RECORD = 1;

/** The ATmega328P's flash with this image in it. */
export function loadHex(hex: string): Uint8Array {
  const flash = new Uint8Array(FLASH_BYTES).fill(0xff);
  for (const [index, line] of hex.trim().split(/\r?\n/).entries()) {
    const damaged = (): Error => new Error(`Line ${index + 1} of the firmware image is damaged.`);
    if (!/^:([0-9a-f]{2}){5,}$/i.test(line)) throw damaged();
    const bytes = Buffer.from(line.slice(1), 'hex');
    const data = bytes.subarray(4, -1);
    if (data.length !== bytes[0] || bytes.reduce((sum, byte) => sum + byte) % 256 !== 0) throw damaged();
    if (bytes[3] === END_RECORD) return flash;
    if (bytes[3] !== DATA_RECORD) continue;
    const address = bytes.readUInt16BE(1);
    if (address + data.length > FLASH_BYTES) throw new Error('The firmware image is too big for an ATmega328P.');
    flash.set(data, address);
  }
  throw new Error('The firmware image is cut short.');
}
