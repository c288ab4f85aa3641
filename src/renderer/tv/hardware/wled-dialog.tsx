import { useState, type ReactNode } from 'react';
import type { FoundWled, LightRole, WledView } from '../../../protocol/hardware';
import { LIGHT_ROLES } from '../../../protocol/limits';
import { words } from '../../shared/words';
import { sendToHost } from '../connection';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Cycle, Stepper, TextDialog } from '../ui/fields';
import { showError } from '../ui/toast';
import { askHardware } from './ask-hardware';
import { LitHelmet } from './lit-helmet';

const set = (address: string, role: LightRole | null): void =>
  sendToHost({ type: 'hardware', request: { do: 'wled', address, role } });

function Controller({ light: { address, role, connected, name, problem, leds } }: { light: WledView }): ReactNode {
  return (
    <div className="row wled">
      <div className="status board-state grow" role="status">
        <p data-good={connected && !problem}>
          {connected && !problem
            ? name
              ? words.wled.connected({ address, name })
              : address
            : words.wled.problems[problem ?? 'looking']({ address })}
        </p>
      </div>
      <Cycle
        label={words.wled.role}
        value={role}
        options={LIGHT_ROLES.map((each) => [each, words.wled.roles[each]])}
        onChange={(next) => set(address, next)}
      />
      {role === 'helmet' && leds && (
        <Stepper
          label={words.wled.front}
          value={leds.front + 1}
          least={1}
          most={leds.count}
          onChange={(led) => sendToHost({ type: 'hardware', request: { do: 'wled-front', address, front: led - 1 } })}
        />
      )}
      <Button onPress={() => set(address, null)}>{words.wled.remove}</Button>
    </div>
  );
}

export function WledDialog({ lights, onClose }: { lights: WledView[]; onClose(): void }): ReactNode {
  const [found, setFound] = useState<FoundWled[] | 'searching'>();
  const [typing, setTyping] = useState(false);
  function search(): void {
    setFound('searching');
    askHardware({ do: 'find-wled' }).then(setFound, (error: unknown) => {
      setFound(undefined);
      showError(error);
    });
  }
  const others = Array.isArray(found)
    ? found.filter(({ address }) => !lights.some((light) => light.address === address))
    : [];
  const nothingFound = Array.isArray(found) && found.length === 0;
  return (
    <Dialog title={words.wled.title} className="wide" onClose={onClose}>
      <p className="dialog-text">
        {found === 'searching' ? words.wled.searching : nothingFound ? words.wled.noneFound : words.wled.intro}
      </p>
      <div className="column scrolls">
        {lights.map((light) => (
          <Controller key={light.address} light={light} />
        ))}
        {others.map(({ address, name }) => (
          <Button key={address} onPress={() => set(address, 'room')}>
            {words.wled.use({ name, address })}
          </Button>
        ))}
      </div>
      {lights.some(({ role }) => role === 'helmet') && (
        <div className="row">
          <LitHelmet />
          <p className="muted grow">{words.wled.frontHow}</p>
        </div>
      )}
      <div className="row">
        <Button className="big primary grow" first onPress={() => found !== 'searching' && search()}>
          {words.wled.search}
        </Button>
        <Button className="big" onPress={() => setTyping(true)}>
          {words.wled.type}
        </Button>
        {lights.length > 0 && (
          <Button className="big" onPress={() => sendToHost({ type: 'hardware', request: { do: 'try-wled' } })}>
            {words.wled.tryThem}
          </Button>
        )}
      </div>
      {typing && (
        <TextDialog
          title={words.wled.type}
          label={words.wled.addressHint}
          moreKeys=".:-"
          onSubmit={(address) => askHardware({ do: 'wled', address, role: 'room' })}
          onClose={() => setTyping(false)}
        />
      )}
    </Dialog>
  );
}
