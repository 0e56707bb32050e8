import type { HouseTalk } from '../../saying/phrasebook/house';

export const house: HouseTalk = {};
