import type { Character } from '../../../../bots/cast';
import type { Replies } from '../../../saying/phrasebook/talk';
import { BADGER } from './badger';
import { CROW } from './crow';
import { FOX } from './fox';
import { MAGPIE } from './magpie';
import { OTTER } from './otter';
import { OWL } from './owl';
import { RABBIT } from './rabbit';
import { TIGER } from './tiger';

export const REPLIES: Readonly<Record<Character, Replies>> = {
  fox: FOX,
  crow: CROW,
  owl: OWL,
  badger: BADGER,
  rabbit: RABBIT,
  tiger: TIGER,
  magpie: MAGPIE,
  otter: OTTER,
};
