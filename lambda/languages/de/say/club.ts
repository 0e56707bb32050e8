import type { ClubTalk } from '../../saying/phrasebook/club';

export const club: ClubTalk = {};
