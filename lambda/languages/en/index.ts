import type { Language } from '../language';

export const language: Language = {
  hear: () => ({ do: 'unclear' }),
};
