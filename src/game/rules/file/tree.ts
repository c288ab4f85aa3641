import { CST, isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, parseDocument, Parser, type YAMLError } from 'yaml';
import { Refusal, refuse, type Reason } from '../../model/refusal';

const MOST_KIBIBYTES = 64;
const MOST_NESTING = 14;
const MOST_VALUES = 5000;

/** A file's values with their lines. Every scalar stays text, so YAML never turns `no` or `007` into something else. */
export type Value = Text | { line: number; items: Value[] } | { line: number; entries: Entry[] };
export interface Text {
  line: number;
  text: string;
  /** A comment starts hard against its `#`, as in `say: We are #1`. */
  cutAtHash?: boolean;
  /** It stands in quotes that YAML does not take for quotes. */
  curlyQuotes?: string;
}
export interface Entry {
  key: Text;
  value: Value;
}

export function refuseAt(line: number, ...reasons: Reason[]): never {
  throw new Refusal(reasons, line);
}

export function checkSize(bytes: number): void {
  if (bytes > MOST_KIBIBYTES * 1024) refuse('tooBig', MOST_KIBIBYTES);
}

/** The curly quotes of a line, if one of them begins a key or a value, where a straight one would be a quote. */
export function curlyQuotesOn(line: string): string | undefined {
  const beginsValue = /(?:^\s*(?:- +)?|: +|[[{] *|, *)[“”„‘‚«]/u.test(line.replace(/(^|\s)#.*/, ''));
  return beginsValue ? [...new Set(line.match(/[“”„‘’‚«»]/gu))].join(' ') : undefined;
}

/** Text pasted from a web page or a chat brings no-break spaces and code fences. */
export function tidied(saved: string): string {
  return saved
    .replaceAll(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replaceAll(/^```\w* *$/gm, '');
}

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

/** Stops at the first bracket too many, before anything recurses into them. */
function checkNesting(text: string): void {
  const parser = new Parser();
  for (const token of new Lexer().lex(text)) {
    Array.from(parser.next(token));
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > MOST_NESTING + 2) refuseAt(lineAt(text, parser.offset), ['tooDeep', MOST_NESTING]);
  }
}

/** YAML only notices a missing bracket on a later line, so this finds the line on which it was opened. */
function checkBrackets(text: string): void {
  const open: { closer: string; offset: number }[] = [];
  const refuseOpen = (): void => {
    const last = open.at(-1);
    if (last) refuseAt(lineAt(text, last.offset), ['notClosed', last.closer]);
  };
  let offset = 0;
  let isText = false;
  for (const token of new Lexer().lex(text)) {
    const mark = isText ? '' : token;
    if (mark === '{' || mark === '[') open.push({ closer: mark === '{' ? '}' : ']', offset });
    else if (mark === open.at(-1)?.closer) open.pop();
    else if (mark === '}' || mark === ']' || mark === CST.FLOW_END) refuseOpen();
    isText = token === CST.SCALAR;
    if (!isText && token !== CST.DOCUMENT && token !== CST.FLOW_END) offset += token.length;
  }
  refuseOpen();
}

export const lacksSpaceAfterColon = (text: string): boolean => /^[^:]+(:\d)?:[^\s:][^:]*$/.test(text);

function causeOf(error: YAMLError, line: string): Reason {
  if (error.code === 'TAB_AS_INDENT' || /^ *\t/.test(line)) return ['tabs'];
  if (error.code === 'MULTIPLE_DOCS') return ['twoDocuments'];
  if (lacksSpaceAfterColon(line)) return ['spaceAfterColon'];
  if (error.code === 'BLOCK_AS_IMPLICIT_KEY') return ['colonInText'];
  if (error.code === 'BAD_DQ_ESCAPE') return ['badEscape'];
  if (/closing .*quote/.test(error.message)) return ['quoteNotClosed'];
  if (/Missing ,|flow (map|seq)|Unexpected .*quoted-scalar token/i.test(error.message)) return ['missingComma'];
  return [error.code === 'BAD_INDENT' || error.code === 'MULTILINE_IMPLICIT_KEY' ? 'badIndent' : 'notYaml'];
}

export function parseTree(saved: string): Value {
  const text = tidied(saved);
  if (text.includes('\0')) refuseAt(lineAt(text, text.indexOf('\0')), ['notUnicode']);
  checkNesting(text);

  const lineCounter = new LineCounter();
  const document = parseDocument(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, lineCounter });
  const lineOf = (offset: number): number => lineCounter.linePos(offset).line;
  const [error] = document.errors;
  if (error) {
    const lines = text.split('\n');
    const line = lineOf(error.pos[0]);
    // YAML takes a line that is indented with a tab for more of the line above, and blames that one.
    const tabbed = !text.trimStart().startsWith('{') && lines.findIndex((each) => /^ *\t\s*[^\s#]/.test(each)) + 1;
    if (tabbed) refuseAt(tabbed, ['tabs']);
    const curly = lines.findIndex((each) => curlyQuotesOn(each)) + 1;
    if (curly && Math.abs(curly - line) <= 1)
      refuseAt(curly, ['curlyQuotes', curlyQuotesOn(lines[curly - 1] ?? '') ?? '']);
    // A quote that is never closed swallows the brackets after it.
    if (!/quote/.test(error.message)) checkBrackets(text);
    if (/(say|race): +\{/.test(lines[line - 1] ?? '')) refuseAt(line, ['bracesInText']);
    refuseAt(line, causeOf(error, lines[line - 1]?.trim() ?? ''));
  }

  let values = 0;
  function valueOf(node: unknown, near: number, depth: number): Value {
    if (!isAlias(node) && !isScalar(node) && !isSeq(node) && !isMap(node)) return { line: near, text: '' };
    const [start, end] = node.range ?? [0, 0];
    const line = lineOf(start);
    if (++values > MOST_VALUES) refuseAt(line, ['tooManyValues', MOST_VALUES]);
    if (depth > MOST_NESTING) refuseAt(line, ['tooDeep', MOST_NESTING]);
    if (isAlias(node))
      return valueOf(node.resolve(document) ?? refuseAt(line, ['unknownAlias', node.source]), line, depth);
    if (node.tag) refuseAt(line, ['marksInText']);
    if (isSeq(node)) return { line, items: node.items.map((item) => valueOf(item, line, depth + 1)) };
    if (isMap(node)) {
      const entries = node.items.map((pair): Entry => {
        const key = valueOf(pair.key, line, depth + 1);
        if (!('text' in key)) refuseAt(key.line, ['wantsLines']);
        return { key, value: valueOf(pair.value, key.line, depth + 1) };
      });
      return { line, entries };
    }
    if (text.slice(start, end).includes('\ufffd')) refuseAt(line, ['notUnicode']);
    const written = String(node.value ?? '').trim();
    if (node.type !== 'PLAIN') return { line, text: written };
    const quotes = written.match(/[“”„‘’‚«»]/gu) ?? [];
    const opens = /^[“”„‘‚«]/u.test(written);
    // A comma or a # between such quotes has cut the text in two.
    const isClosed = /^.+[“”»]/u.test(written) || /^[‘‚].*[‘’](?!\p{L})/u.test(written);
    if (opens && !isClosed) refuseAt(line, ['curlyQuotes', quotes.join(' ')]);
    if (opens && /[“”‘’»]$/u.test(written))
      return { line, text: written, curlyQuotes: `${quotes[0]} ${quotes.at(-1)}` };
    return { line, text: /^(null|~)$/.test(written) ? '' : written, cutAtHash: /^ +#\S/.test(text.slice(end)) };
  }
  return valueOf(document.contents, 1, 0);
}
