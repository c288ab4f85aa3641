/** Carries a person's comments from one version of a rules file to the next. */
import { isCollection, isMap, isNode, isScalar, isSeq, parseDocument, visit, type Document, type Node } from 'yaml';
import { plain } from '../../model/names';
import { findPattern } from '../phrases';
import { tidied } from './tree';
import type { RollEffectName } from '../format-1/roll-lines';
import type { FileKey } from './parse';

/** The explanations that go into an exported file and into the JSON Schema. */
export interface FileHelp {
  heading: string;
  schemaTitle: string;
  chooseFrom(words: readonly string[]): string;
  keys: Record<FileKey, string>;
  rollEffects: Record<RollEffectName, string>;
}

/** A line of a file that a comment can belong to. Its names go from the most exact to the least. */
interface Place {
  names: string[];
  /** The node that has the comment above the line, and the one that has the comment at its end. */
  head: Node;
  tail: Node | undefined;
}

/** What a line of shorthand has become, once its file has been written again. */
const BECOMES: Record<string, string[]> = {
  rolls: ['rules'],
  title: ['roles'],
  threemanmakesrule: ['roles'],
  escape: ['when any 3', 'when 1-2'],
  doubles: ['when doubles'],
  drinkfirst: ['when doubles'],
  nothingdrinks: ['when blank'],
  sloppydrinks: ['when spill'],
  sloppyforfeit: ['when spill'],
  sloppytakeshat: ['when offtable'],
  newcomertakeshat: ['when join'],
};

const nameOf = (key: unknown): string => findPattern(String(key)) ?? plain(String(key));

function placesIn({ contents }: Document): Place[] {
  return (isMap(contents) ? contents.items : []).flatMap(({ key, value }): Place[] => {
    if (!isScalar(key)) return [];
    const top = nameOf(key.value);
    const isBlock = isCollection(value) && !value.flow;
    const inner = (isBlock ? value.items : []).flatMap((item): Place[] => {
      if (!isNode(item)) {
        const { key: head, value: tail } = item as { key: Node; value: Node };
        return [{ names: [`${top === 'rolls' ? 'when' : top} ${nameOf(head)}`], head, tail }];
      }
      // A rule that was edited is still known by what fires it, and so is a line for a roll that has become a rule.
      const when = isMap(item) ? item.get('when') : undefined;
      const triggers = isSeq(when) ? when.items : when === undefined ? [] : [when];
      return [
        {
          names: [`${top} ${plain(JSON.stringify(item))}`, ...triggers.map((each) => `when ${nameOf(each)}`)],
          head: item,
          tail: item,
        },
      ];
    });
    // The library gives the comment above a block's first line to the block.
    const [first] = inner;
    if (isBlock && first && value.commentBefore) {
      first.head.commentBefore = [value.commentBefore, first.head.commentBefore].filter(Boolean).join('\n');
      value.commentBefore = undefined;
    }
    return [
      { names: [top, ...(BECOMES[top] ?? [])], head: key, tail: isNode(value) && !isBlock ? value : undefined },
      ...inner,
    ];
  });
}

const joined = (...comments: (string | null | undefined)[]): string | undefined =>
  comments.filter(Boolean).join('\n') || undefined;

function moveComments(from: Place, to: Place): void {
  const endComment = from.tail?.comment;
  const fitsAtEnd = to.tail !== undefined && !to.tail.comment;
  to.head.commentBefore = joined(to.head.commentBefore, from.head.commentBefore, fitsAtEnd ? undefined : endComment);
  if (to.tail && fitsAtEnd) to.tail.comment = endComment;
  from.head.commentBefore = undefined;
  if (from.tail) from.tail.comment = undefined;
}

/** A comment whose line has gone stays where it was among the others: above the next line that is still there, or else the last. */
export function withCommentsOf(earlier: string, text: string): string {
  const old = parseDocument(tidied(earlier), { schema: 'failsafe', uniqueKeys: false });
  const fresh = parseDocument(text, { schema: 'failsafe' });
  const [before, after] = [placesIn(old), placesIn(fresh)];
  for (const { head } of after) head.commentBefore = undefined;

  const placeFor = ({ names }: Place): Place | undefined =>
    names.map((name) => after.find((other) => other.names.includes(name))).find(Boolean);
  for (const [number, place] of before.entries()) {
    if (!place.head.commentBefore && !place.tail?.comment) continue;
    const own = placeFor(place);
    const near = own ?? [...before.slice(number), ...before.slice(0, number).reverse()].map(placeFor).find(Boolean);
    if (near) moveComments(place, own ?? { ...near, tail: undefined });
  }

  const homeless: unknown[] = [];
  visit(old, { Node: (_, node) => void homeless.push(node.commentBefore, node.comment) });
  fresh.commentBefore = old.commentBefore;
  fresh.comment = [...homeless, old.comment].filter(Boolean).join('\n') || null;
  return fresh.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}
