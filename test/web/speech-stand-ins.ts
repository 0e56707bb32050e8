/** Runs in the page, before its script: the two speech interfaces, worked from `window.room`. */
export function installSpeech(voices) {
  const room = { spoken: [], holding: false, speaking: null, microphone: null, talkedOver: false };
  const synthesis = {
    getVoices: () => voices,
    speak(utterance) {
      const { text, voice, lang, pitch, rate, volume } = utterance;
      room.spoken.push({ text, voice: voice?.name, lang, pitch, rate, volume });
      room.talkedOver ||= room.microphone !== null;
      room.speaking = utterance;
      if (!room.holding) queueMicrotask(() => finish('onend'));
    },
    cancel: () => finish('onerror'),
  };
  function finish(how) {
    const { speaking } = room;
    room.speaking = null;
    speaking?.[how]({});
  }

  class Recognition {
    start() {
      room.talkedOver ||= room.speaking !== null;
      room.microphone = this;
    }
    abort() {
      this.end('aborted');
    }
    end(error) {
      if (room.microphone === this) room.microphone = null;
      if (error) this.onerror({ error });
      this.onend();
    }
    report(transcripts, isFinal) {
      this.onresult({
        results: transcripts.map((transcript) => Object.assign([{ transcript }], { isFinal })),
      });
    }
    hear(transcript, isFinal) {
      this.report([transcript], isFinal);
      if (isFinal) this.end();
    }
  }

  Object.defineProperty(window, 'speechSynthesis', { value: synthesis });
  Object.assign(window, {
    room,
    SpeechRecognition: undefined,
    webkitSpeechRecognition: Recognition,
    SpeechSynthesisUtterance: function (text) {
      this.text = text;
    },
  });
}

/** Runs in the page: a browser that has neither interface. */
export function removeSpeech() {
  delete window.speechSynthesis;
  delete window.SpeechSynthesisUtterance;
  delete window.SpeechRecognition;
  delete window.webkitSpeechRecognition;
}

/** The person in front of a tab that has the stand-ins. */
export function speakerAt(tab) {
  const { page } = tab;
  const listening = () => page.waitForFunction(() => window.room.microphone, null, { polling: 10 });
  async function mutter(words, isFinal = true) {
    await listening();
    await page.evaluate((heard) => window.room.microphone.hear(...heard), [words, isFinal]);
  }
  async function fail(error) {
    await listening();
    await page.evaluate((code) => window.room.microphone.end(code), error);
  }
  /** Talk that is not meant for the game, so many times over or until nothing is listening. */
  async function overhears(times, words) {
    await listening();
    await page.evaluate(
      async ([most, talk]) => {
        for (let told = 0; told < most && window.room.microphone; told++) {
          window.room.microphone.hear(talk, true);
          await new Promise((resolve) => setTimeout(resolve));
        }
      },
      [times, words],
    );
  }
  return {
    listening,
    overhears,
    mutter,
    /** The recogniser gives these results, and goes on listening. */
    report: (transcripts, isFinal) =>
      page.evaluate((all) => window.room.microphone.report(...all), [transcripts, isFinal]),
    fail,
    say: (words) => tab.after(() => mutter(words)),
    keepQuiet: () => tab.after(() => fail('no-speech')),
    /** What has been spoken since this was last asked. */
    spoken: () => page.evaluate(() => window.room.spoken.splice(0)),
    isHeard: () => page.evaluate(() => window.room.microphone !== null),
  };
}
