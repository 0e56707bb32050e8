import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { LOCALES, modelPath, recognitionFor } from '../../simulator/model';
import { interactionModel } from './interaction-model';

for (const locale of LOCALES) {
  const json = `${JSON.stringify(interactionModel(recognitionFor(locale)), null, '\t')}\n`;
  mkdirSync(dirname(modelPath(locale)), { recursive: true });
  writeFileSync(modelPath(locale), json);
}
