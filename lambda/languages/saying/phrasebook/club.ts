export type ClubTalk = object;
