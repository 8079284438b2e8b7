export const privacy = {
  policy: `🔒 <b>Det här vet jag om dig</b>

<b>Om du låter mig lyssna</b> sparar jag dina senaste meddelanden i gruppen medan du är med i ett spel, och räknar hur mycket och i vilken ton du skriver. Jag antecknar vad du påstår, utan dina ord: vem du anklagar eller går i god för, vad du lovar, vilken roll du säger dig ha och om du ska vara borta. Av ett röstmeddelande, en bild eller en reaktion sparar jag bara tiden. Jag minns också det du säger med /tipsa och /smeknamn.

Texten och tipsen raderas när spelet är slut, hur det än slutar, och resten 30 dagar senare, liksom viskningar som har fört ett tips vidare. Smeknamnen går med ditt sista spel i gruppen. Säger du nej sparas inget av det, och du spelar ändå fullt ut.

<b>Till en AI-leverantör</b> går korta utdrag, spelarnas namn och smeknamn samt mina anteckningar, om den som driver botten har kopplat in en.

<b>För att spelet ska fungera</b> sparar jag ditt Telegram-id, ditt namn, dina svar om lyssnande och resultat, var du vill bli pingad och dina drag. Ett avslutat spel raderas efter 30 dagar, och en lapp från /viska när den är levererad.

<b>Dina resultat</b> blir /statistik och gammalt groll: ditt namn och det som gruppen ser när ett spel är slut, aldrig något ur chatten. De sparas i 30 dagar, eller tills vidare om du säger ja till det. Du kan också stå helt utanför.

/glom raderar din chatt, mina anteckningar och dina resultat direkt, och resten så fort de spel som du har varit med i är slut. Det som är raderat kan ligga kvar i databasens filer: en timme i den inbyggda, och på en egen databasserver eller i säkerhetskopior så länge den som driver botten anger.`,
  listening: (group: string) => `👂 I ${group} <b>lyssnar jag</b> på dig.`,
  notListening: (group: string) => `🙉 I ${group} <b>lyssnar jag inte</b> på dig.`,
  inPrivate: 'Skriv /integritet privat till mig för att ändra ditt svar.',
  forgotten: '🔥 Klart. Din chatt, mina anteckningar och resten om dig är raderat. Vem är du?',
  forgottenChat:
    '🔥 Din chatt, dina resultat och mina anteckningar om dig är raderade, och jag har slutat lyssna. Ditt Telegram-id, ditt namn och dina drag står kvar i varje pågående spel som du har varit med i eller öppnat. De raderas när det är slut och mitt sista meddelande om det har gått iväg.',
};
