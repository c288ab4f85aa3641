/** Sends the table's keys and clicks to the host, which reads them against the question as it is then. */
import { faceOf } from '../../../game/model/dice';
import { choiceForKey, isDoublePress, NAVIGATING, type Press } from '../../../protocol/keys';
import type { Choice, SeatChoice } from '../../../protocol/question';
import type { TvRequest } from '../../../protocol/tv';
import { fetchFromHost } from '../connection';
import { hostState } from '../host-state';
import { carryOut } from '../input/intents';
import type { PressResult } from '../input/layer';
import { showError } from '../ui/toast';

/** While any press is unanswered, the view on this page is older than the game that the next press is meant for. */
let unanswered = 0;

function send(request: TvRequest & { type: 'key' | 'answer' }): void {
  unanswered += 1;
  fetchFromHost(request)
    .finally(() => (unanswered -= 1))
    .then(carryOut, showError);
}

export const sendKey = (key: string): void => send({ type: 'key', key });

/** `question` is the id of the question that the choice answers, if it answers one. */
export function choose({ id, opens }: Pick<Choice, 'id' | 'opens'>, question?: string): void {
  if (opens) carryOut([{ type: 'open', dialog: opens }]);
  else send({ type: 'answer', question, choice: id });
}

/** A key that only opens or moves something is dealt with here, so that the menus work while the host is slow or gone. */
export function pressAtTable(press: Press, last: Press | undefined): PressResult {
  const { controls, night } = hostState.get().view ?? {};
  const { key } = press;
  if (controls && !night?.tumble && !night?.raceIsHidden && unanswered === 0 && !faceOf(key)) {
    const choice = choiceForKey<Choice | SeatChoice>(controls, key);
    const opens = choice && 'opens' in choice ? choice.opens : undefined;
    const navigates = NAVIGATING.test(key) && !(key === 'Enter' && controls.digit);
    if ((opens || navigates) && !key.startsWith('Arrow') && isDoublePress(press, last)) return 'dropped';
    if (navigates) return 'navigate';
    if (opens) {
      carryOut([{ type: 'open', dialog: opens }]);
      return 'taken';
    }
  }
  sendKey(key);
  return 'taken';
}
