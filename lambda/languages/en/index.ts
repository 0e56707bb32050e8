import type { Language } from '../language';
import { labels } from './labels';

export const language: Language = {
  hear: () => ({ do: 'unclear' }),
  labels,
};
