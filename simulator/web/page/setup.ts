import type { Setup } from '../protocol';

export const setup: Setup = JSON.parse(document.body.dataset.setup ?? '');
export const { labels } = setup;
