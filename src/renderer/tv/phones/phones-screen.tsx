import './phones.css';
import { useState, type ReactNode } from 'react';
import type { PhonesRequest, PhonesView } from '../../../protocol/phone';
import { words } from '../../shared/words';
import { sendToHost } from '../connection';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Cycle, Switch } from '../ui/fields';
import { JoinCode } from './join-code';

const request = (wanted: PhonesRequest): void => sendToHost({ type: 'phones', request: wanted });

function labelOf({ number, name, online, remote }: PhonesView['phones'][number]): string {
  return [name ?? words.phones.phone({ number }), remote && words.phones.remote, !online && words.phones.offline]
    .filter(Boolean)
    .join(' · ');
}

export function PhonesScreen({ phones, onClose }: { phones: PhonesView | null; onClose(): void }): ReactNode {
  const [picked, setPicked] = useState<number>();
  const phone = phones?.phones.find(({ number }) => number === picked);
  return (
    <Dialog title={words.phones.title} className="full" onClose={onClose}>
      <div className="phones-screen grow">
        <div className="column">
          <JoinCode phones={phones} />
          <p className={phones ? 'muted' : 'dialog-text'}>{phones ? words.phones.help : words.phones.intro}</p>
        </div>
        <div className="column">
          <Switch label={words.phones.on} value={phones !== null} onChange={(on) => request({ do: 'open', on })} />
          {phones && (
            <>
              <Switch label={words.phones.lock} value={phones.locked} onChange={(on) => request({ do: 'lock', on })} />
              {phones.address && phones.addresses.length > 1 && (
                <Cycle
                  label={words.phones.network}
                  value={phones.address}
                  options={phones.addresses.map(
                    ({ address, adapter }) => [address, `${address} (${adapter})`] as const,
                  )}
                  onChange={(address) => request({ do: 'address', address })}
                />
              )}
              <Button onPress={() => request({ do: 'new-code' })}>{words.phones.newCode}</Button>
              {phones.phones.length > 0 && <p className="muted">{words.phones.choose}</p>}
              <div className="fields scrolls">
                {phones.phones.map((each) => (
                  <Button key={each.number} onPress={() => setPicked(each.number)}>
                    {labelOf(each)}
                  </Button>
                ))}
              </div>
            </>
          )}
        </div>
      </div>
      {phone && (
        <Dialog title={phone.name ?? words.phones.phone({ number: phone.number })} onClose={() => setPicked(undefined)}>
          <Switch
            label={words.phones.makeRemote}
            value={phone.remote}
            onChange={(on) => request({ do: 'remote', number: on ? phone.number : null })}
          />
          {phone.name && (
            <Button onPress={() => request({ do: 'free', number: phone.number })}>{words.phones.free}</Button>
          )}
          <Button onPress={() => request({ do: 'remove', number: phone.number })}>{words.phones.remove}</Button>
        </Dialog>
      )}
    </Dialog>
  );
}
