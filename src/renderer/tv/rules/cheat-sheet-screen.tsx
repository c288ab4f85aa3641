import './cheat-sheet.css';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import type { Rules } from '../../../game/model/rules';
import { madeRulesInForce } from '../../../game/play/made-rules';
import { useStore } from '../../shared/store';
import { words } from '../../shared/words';
import { CheatSheet } from '../../shared/cheat-sheet';
import { hostState } from '../host-state';
import { useCost } from '../settings/use-settings';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { useFit } from '../ui/use-fit';

const SMALLEST_SCALE = 0.72;

/** The text is never made smaller than can be read across a room. What does not fit goes on further pages. */
export function CheatSheetScreen({ rules, onClose }: { rules: Rules; onClose(): void }): ReactNode {
  const cost = useCost(rules);
  const game = useStore(hostState).view?.night?.game;
  const madeRules = game && madeRulesInForce({ ...game, rules }).map(({ text }) => text);
  const content = JSON.stringify([rules, madeRules]);
  const box = useFit<HTMLDivElement>(content, SMALLEST_SCALE);
  const [{ page, pages }, setPlace] = useState({ page: 0, pages: 1 });
  useLayoutEffect(() => {
    const body = box.current;
    if (!body) return;
    const width = body.clientWidth + parseFloat(getComputedStyle(body).columnGap);
    if (page === 0) body.style.setProperty('--turned', '0px');
    const count = page === 0 ? Math.ceil(body.scrollWidth / width) : pages;
    body.style.setProperty('--turned', `${-width * page}px`);
    if (count !== pages) setPlace({ page, pages: count });
  }, [box, content, page, pages]);
  function onKey(key: string): boolean {
    if (key === 'r') onClose();
    return key === 'r';
  }
  const tools = (
    <>
      {pages > 1 && (
        <Button className="primary" first data-repeats onPress={() => setPlace({ page: (page + 1) % pages, pages })}>
          {words.cheatSheet.page({ page: page + 1, pages })}
        </Button>
      )}
      <Button onPress={() => window.print()}>{words.cheatSheet.print}</Button>
    </>
  );
  return (
    <Dialog
      title={words.ofSheet(rules.name, cost)}
      className="full cheat-sheet"
      tools={tools}
      onKey={onKey}
      onClose={onClose}
    >
      <div ref={box} className="cheat-body grow">
        <CheatSheet rules={rules} cost={cost} madeRules={madeRules} />
      </div>
    </Dialog>
  );
}
