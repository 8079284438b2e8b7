import type { Rules } from '@golare/game';
import { percent } from '../percent.ts';

export const relay = (rules: Rules) => ({
  ask: (left: number) =>
    `✉️ Vem ska ha lappen? Jag säger inte vem den är från. Du har ${left} kvar den här rundan.`,
  toGroup: '📣 Hela gruppen',
  group: 'gruppen',
  write: (recipient: string) =>
    `✉️ Skriv lappen till ${recipient} som ditt nästa meddelande. Högst ${rules.relayMaxLength} tecken, utan länkar och kommandon.`,
  lapses: (minutes: number) =>
    `Väljer du ett annat kommando eller en annan knapp först, eller dröjer mer än ${minutes} minuter, så slänger jag lappen.`,
  sendsAtOnce: (minutes: number) =>
    `Det du skrev går iväg så fort du väljer. Väljer du ett annat kommando eller en annan knapp först, eller dröjer mer än ${minutes} minuter, så slänger jag lappen.`,
  kept: (minutes: number) =>
    `Spelet är pausat, så lappen gick inte iväg. Jag minns mottagaren i ${minutes} minuter till: skicka den igen när spelet är igång.`,
  drop: 'Ångra',
  ended: {
    sent: '✉️ Lappen är lämnad.',
    dropped: 'Lappen är uppäten. Ingen fick den.',
    lapsed: 'Lappen blev aldrig klar, så jag slängde den. Börja om med /viska.',
    over: 'Den här lappen är redan avslutad, och går inte att ändra.',
  },
  returned: (left: number) =>
    `✉️ Din lapp kom inte fram, så den räknas inte. Du har ${left} kvar den här rundan.`,
  sent: (recipient: string, left: number) =>
    `✉️ Lappen är på väg till ${recipient}. Du har ${left} kvar den här rundan.`,
  frameTop: '✉️ <b>Anonym lapp</b> från någon vid bordet:',
  frameBottom: '<i>En spelares ord, inte mina. Det kan vara ren lögn.</i>',
});

/** All but the frame and the hint read the same for every role. */
export const partnerNote = {
  button: '🐀 Kumpanerna',
  partners: 'kumpanerna',
  about:
    '<b>Kumpanerna</b> är de som du vet golar ihop med dig. Bara de får se ditt namn på lappen. Har du inga, eller spelas de av inhoppare, läser ingen den. Den räknas ändå, och jag svarar alla likadant.',
  sent: (left: number) =>
    `✉️ Har du några kumpaner så är lappen på väg till dem. Du har ${left} kvar den här rundan.`,
  hint: 'Ni kan skriva till varandra: välj Kumpanerna i /viska.',
  frameTop: (name: string) => `🐀 <b>Lapp från din kumpan</b> ${name}:`,
  frameBottom: '<i>Avsändaren går inte att fejka. Svara med /viska till Kumpanerna.</i>',
};

export const watch = {
  ask: '👀 Vem i laget vill du skugga? Du får en ledtråd när lagets tid är ute, men personen kan märka att någon tittar.',
  placed: (name: string) => `👀 Du skuggar ${name}. Ledtråden kommer när lagets tid är ute.`,
  /** What the target was seen to do, one for each round. */
  sightings: {
    sakra: [
      'höll händerna på ratten och mobilen i fickan',
      'svor åt en polisbil, innerligt',
      'torkade av varje handtag, två gånger',
      'bar den tyngsta väskan och tittade aldrig bakåt',
      'stod kvar på sin post i ösregnet',
    ],
    gola: [
      'försvann bakom ett hörn, och något lyste blått',
      'ringde ”mormor” och sa adressen väldigt tydligt',
      'knöt skon länge bredvid en grå Volvo',
      'pratade lågt med sin egen jackkrage',
      'duckade innan sirenerna hördes',
    ],
  },
  clue: (round: number, seen: string, choice: string) =>
    `👀 Stöt ${round}: ${seen}. Det såg ut som <b>${choice}</b>.`,
  caveat: (accuracy: number) =>
    `Det var mörkt: en ledtråd stämmer i ${percent(accuracy)} % av fallen.`,
  noticed: '👀 Någon skuggade dig under stöten. Vem? Det säger jag inte medan spelet pågår.',
};

export const investigation = {
  ask: '🔎 Vem ska jag kolla upp? Du får bara fråga en gång per spel, och gruppen får höra att någon har frågat.',
  golare: (name: string) => `🔎 Mina källor säger att ${name} <b>är Golare</b>.`,
  loyal: (name: string) => `🔎 Mina källor säger att ${name} <b>inte är Golare</b>.`,
  caveat: (accuracy: number) =>
    `För Högra Hand är svaret alltid sant, för alla andra i ${percent(accuracy)} % av fallen.`,
  disguise: 'Men en Kameleont är med, och ser ren ut även för en sann Spaning.',
  asked: (count: number) =>
    `🔎 ${count === 1 ? 'Någon' : `${count} av er`} har använt sin Spaning den här rundan, och frågat mig om en spelare är Golare. Vem som frågade, och om vem, stannar hos mig medan spelet pågår.`,
};
