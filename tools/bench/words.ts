import { decide } from '../../lambda/bots/decide';
import { NO_READ } from '../../lambda/bots/reads';
import { moveWords } from '../../lambda/languages/en/say/words';
import { stream } from '../../lambda/rules/random';
import { startEmptyDynamo } from '../../simulator/local-dynamo';
import { createLocalSkill, type LocalSkill } from '../../simulator/local-skill';
import { loadModel } from '../../simulator/model';
import { plainText } from '../../simulator/ssml';

const GAMES = 40;
const WORDS_PER_MINUTE = 160;

export interface WordCounts {
  readonly bidding: number[];
  readonly showdown: number[];
  readonly games: number[];
}

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}

/** Plays games as a middling player would, and counts the words of all but the first. */
export async function countWords(
  skill: LocalSkill,
  setting: string,
  games: number,
): Promise<WordCounts> {
  const counts: WordCounts = { bidding: [], showdown: [], games: [] };
  const random = stream('words');
  const say = async (line: string): Promise<number> =>
    plainText((await skill.device.say(line)).cues).split(' ').length;
  await skill.device.open();
  await say('yes');
  await say(setting);
  for (let game = 0; game <= games; game++) {
    let total = game > 0 ? await say('rematch') : 0;
    let scene = await skill.scene();
    let leapQueried = false;
    while (scene.table && scene.table.winner === null) {
      const { table, tableNumber } = scene;
      const reads = table.names.map(() => NO_READ);
      const move = decide({ level: 'normal', character: 'owl' }, table, reads, random);
      const words = await say(leapQueried ? 'yes' : moveWords(move, table.rules.set));
      scene = await skill.scene();
      leapQueried = scene.tableNumber === tableNumber;
      total += words;
      if (game > 0 && !leapQueried && scene.table?.winner === null) {
        counts[scene.table.showdowns.length > 0 ? 'showdown' : 'bidding'].push(words);
      }
    }
    if (game > 0) counts.games.push(total);
  }
  return counts;
}

export async function benchWords(): Promise<void> {
  const dynamo = await startEmptyDynamo();
  const model = loadModel('en-US');
  const spread = (words: number[]): string => `${percentile(words, 50)} (${percentile(words, 90)})`;
  console.log(`\nWords a reply, median (90th percentile), over ${GAMES} games each\n`);
  console.log('| Setting | Bidding turn | Showdown and next deal | Spoken minutes a game |');
  console.log('| --- | --- | --- | --- |');
  for (const setting of ['normal chat', 'be brief', 'be chatty', 'a quick game']) {
    const skill = createLocalSkill(dynamo.endpoint, {
      model,
      player: setting,
      locale: 'en-US',
      seed: '1',
    });
    const { bidding, showdown, games } = await countWords(skill, setting, GAMES);
    const minutes = (percentile(games, 50) / WORDS_PER_MINUTE).toFixed(1);
    console.log(`| ${setting} | ${spread(bidding)} | ${spread(showdown)} | ${minutes} |`);
  }
  await dynamo.close();
}
