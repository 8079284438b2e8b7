import type { Scene, Tip } from '../scene.ts';
import type { WhisperPlan } from './plans.ts';

export interface TipRequest {
  readonly scene: Scene;
  readonly earlier: readonly WhisperPlan[];
  /** The recipient, and everyone whom the whisper names. */
  readonly involved: readonly number[];
  /** The one who is gossiped about. A tip about them could go against the rest of the whisper. */
  readonly subject: number;
}

/**
 * A tip from this round or the last that has not been passed on. The whisper never names its
 * source, and leaves someone else unnamed too, so that the source cannot be found by elimination.
 */
export function tipToPassOn({ scene, earlier, involved, subject }: TipRequest): Tip | undefined {
  const isPassedOn = ({ about, round, kind }: Tip): boolean =>
    earlier.some(({ tip }) => tip?.about === about && tip.round === round && tip.kind === kind);
  const isHidden = ({ seat: source, about }: Tip): boolean => {
    const unnamed = scene.view.seats.filter(
      ({ seat, standIn }) => !standIn && seat !== about && !involved.includes(seat),
    );
    return unnamed.length > 1 && unnamed.some(({ seat }) => seat === source);
  };
  return scene.tips.find(
    (tip) =>
      tip.about !== subject &&
      tip.round >= scene.view.round - 1 &&
      isHidden(tip) &&
      !isPassedOn(tip),
  );
}
