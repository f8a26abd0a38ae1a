let audio: AudioContext | undefined;

/** Safari makes no sound unless this has been called during a tap. */
export function wakeAudio(): AudioContext {
  audio ??= new AudioContext();
  audio.resume();
  return audio;
}

export interface Note {
  /** Seconds from now. */
  after?: number;
  seconds: number;
  hertz: number;
  /** The pitch that it slides to. */
  to?: number;
  volume: number;
  wave?: OscillatorType;
}

/** Notes that are struck and die away. */
export function playNotes(notes: readonly Note[]): void {
  const context = wakeAudio();
  for (const { after = 0, seconds, hertz, to = hertz, volume, wave = "sine" } of notes) {
    const [start, end] = [context.currentTime + after, context.currentTime + after + seconds];
    const tone = new OscillatorNode(context, { type: wave });
    const gain = new GainNode(context, { gain: 0 });
    tone.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(to, end);
    // A sound that starts at full volume clicks.
    gain.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.005)
      .exponentialRampToValueAtTime(0.001, end);
    tone.connect(gain).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  }
}
