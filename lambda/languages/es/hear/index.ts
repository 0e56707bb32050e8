import { createHearing } from '../../hearing/hear';
import { readLearning } from '../../hearing/learning-file';
import { grammar } from './grammar';

export const hear = createHearing(grammar, () => readLearning('es'));
