import { createHearing } from '../../hearing/hear';
import { grammar } from './grammar';

export const hear = createHearing(grammar, () => require('./learnt').learning);
