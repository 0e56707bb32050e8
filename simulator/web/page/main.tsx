import { render } from 'preact';
import { createConversation, type Screen } from './conversation';
import { App } from './view/app';

function draw(screen: Screen): void {
  const focused = document.activeElement;
  render(<App screen={screen} conversation={conversation} />, document.body);
  // The button that was pressed has often gone. The question is safe from a second Enter.
  if (focused && !focused.checkVisibility()) document.getElementById('question')?.focus();
}

const conversation = createConversation(draw);

addEventListener('keydown', ({ key, target }) => {
  if (key === 'Escape' && !document.querySelector('dialog[open]')) conversation.skip();
  if (key === 'Enter' && target === document.body) conversation.wake();
});
// Some browsers go on speaking after the page has gone.
addEventListener('pagehide', () => conversation.setMicrophone(false));

conversation.wake();
