import type { HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import { validator } from 'hono/validator';
import * as v from 'valibot';
import { pageHtml } from './html';
import type { Relay } from './relay';

type Served = { Bindings: HttpBindings };

const LARGEST_REQUEST_BYTES = 4096;
const OWN_NAMES = ['127.0.0.1', 'localhost'];
const SAID = v.object({
  words: v.string(),
  shown: v.string(),
  unanswered: v.exactOptional(v.array(v.string())),
});

const SELF = ["'self'"];
const NONE = ["'none'"];
const contentSecurityPolicy = {
  defaultSrc: NONE,
  scriptSrc: SELF,
  styleSrc: SELF,
  fontSrc: SELF,
  imgSrc: SELF,
  connectSrc: SELF,
  baseUri: NONE,
  formAction: NONE,
  frameAncestors: NONE,
};

/** Any site can make a browser send requests here, by address or under a name of its own. */
const ownPageOnly: MiddlewareHandler<Served> = async (context, next) => {
  const { socket, headers } = context.env.incoming;
  const own = OWN_NAMES.map((name) => new URL(`http://${name}:${socket.localPort}`)).find(
    ({ host }) => host === headers.host,
  );
  if (!own) return context.text('This table does not answer to that host name.', 403);
  if ((headers.origin ?? own.origin) !== own.origin) {
    return context.text('This table answers only its own page.', 403);
  }
  // Another version of the game may be served at the same address tomorrow.
  context.header('Cache-Control', 'no-cache');
  return next();
};

/** `built` is the folder that holds the page's script, styles and font. */
export function createRoutes(relay: Relay, locale: string, built: string): Hono<Served> {
  return new Hono<Served>()
    .use(secureHeaders({ contentSecurityPolicy, strictTransportSecurity: false }))
    .use(ownPageOnly)
    .use(bodyLimit({ maxSize: LARGEST_REQUEST_BYTES }))
    .post('/open', async (context) => context.json(await relay.open()))
    .post(
      '/say',
      validator('json', (body, context) =>
        v.is(SAID, body) ? body : context.text('Send JSON with "words" and "shown".', 400),
      ),
      async (context) => context.json(await relay.say(context.req.valid('json'))),
    )
    .on('GET', ['/', '/index.html'], (context) => context.html(pageHtml(locale)))
    .get('*', serveStatic({ root: built }));
}
