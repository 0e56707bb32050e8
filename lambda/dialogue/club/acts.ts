export type ClubAct = never;

export type ClubQuestion = never;
