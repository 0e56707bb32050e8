import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { LOCALES, modelPath } from '../../simulator/model';
import { interactionModel } from './interaction-model';

const json = `${JSON.stringify(interactionModel(), null, '\t')}\n`;
for (const locale of LOCALES) {
  mkdirSync(dirname(modelPath(locale)), { recursive: true });
  writeFileSync(modelPath(locale), json);
}
