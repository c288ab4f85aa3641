import { existsSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import sirv from 'sirv';
import { pagesDir } from '../paths';

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  // The dice reader's arithmetic is WebAssembly. This allows no other kind of eval.
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' blob: data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

export type PageHandler = (request: IncomingMessage, response: ServerResponse) => void;

/** An asset's name changes with its content, so a browser may keep it, and the code that it compiled from it. */
function keepAssets(response: ServerResponse, pathname: string): void {
  response.setHeader('Cache-Control', pathname.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
}

/** Serves the built pages. sirv lists the folder once, so no address can reach a file outside it. */
export function pageHandler(...policies: string[]): PageHandler {
  if (!existsSync(pagesDir)) throw new Error('The pages have not been built. Run "npm run build" first.');
  const serve = sirv(pagesDir, { etag: true, setHeaders: keepAssets });
  return (request, response) => {
    response.setHeader('Content-Security-Policy', [...CONTENT_SECURITY_POLICY, ...policies].join('; '));
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Referrer-Policy', 'no-referrer');
    serve(request, response);
  };
}
