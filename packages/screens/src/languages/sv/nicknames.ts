export const nicknames = {
  offer:
    'Kallar de dig något annat i chatten? Skriv till exempel /smeknamn Kalle, så vet jag vem de menar. Du måste inte.',
  none: (group: string) => `🏷 I ${group} har du inte gett mig något smeknamn.`,
  known: (group: string, names: string) => `🏷 I ${group} känner jag dig också som ${names}.`,
  howTo: (most: number) =>
    `Skriv /smeknamn följt av det som de andra kallar dig, så vet jag när de pratar om dig. Du får ha ${most}, med komma emellan, och de nya ersätter de gamla.`,
  clear: '🧹 Glöm mina smeknamn',
  unchanged: (group: string) => `🏷 I ${group} har jag inte ändrat något.`,
  notListening:
    'Jag lyssnar inte på dig där, så jag sparar inga smeknamn. Du kan ändra det med /integritet.',
  tooMany: (most: number) => `Jag håller bara reda på ${most} smeknamn. Välj de vanligaste.`,
  tooShort: (name: string, least: number) =>
    `${name} är för kort. Ett smeknamn har minst ${least} tecken.`,
  tooLong: (most: number) => `Det där är för långt. Ett smeknamn har högst ${most} tecken.`,
  notAName: (name: string) =>
    `${name} ser inte ut som ett namn. Skriv ett eller två ord som börjar med en bokstav.`,
  gameWord: (name: string) =>
    `${name} är ett ord i spelet, så jag skulle tro att alla pratar om dig. Välj ett annat.`,
  ordinaryWord: (name: string) =>
    `${name} är ett vanligt ord, så jag skulle höra ditt namn överallt. Välj ett annat.`,
  taken: (name: string, holder: string) =>
    `${name} betyder redan ${holder} vid det bordet. Välj ett annat.`,
};
