import { render } from 'preact';
import { createConversation } from './conversation';
import { App } from './view/app';

const conversation = createConversation((screen) =>
  render(<App screen={screen} conversation={conversation} />, document.body),
);

addEventListener('keydown', ({ key, target }) => {
  if (key === 'Escape') conversation.skip();
  if (key === 'Enter' && target === document.body) conversation.wake();
});
// Some browsers go on speaking after the page has gone.
addEventListener('pagehide', () => conversation.setMicrophone(false));

conversation.wake();
