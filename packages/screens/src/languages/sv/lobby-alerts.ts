export const lobbyAlerts = {
  opened: (group: string) => `🔔 <b>Jag samlar folk</b> i ${group}. Det står en stol åt dig.`,
  on: (group: string) => `🔔 <b>Jag hör av mig</b> här när ett nytt spel öppnar i ${group}.`,
  off: (group: string) => `🔕 <b>Jag hör inte av mig</b> om nya spel i ${group}.`,
  noted: '🔔 Noterat, jag hör av mig privat när nästa spel öppnar. Fler som vill?',
  offer: '🔔 Tryck på knappen, så hör jag av mig privat när nästa spel öppnar.',
  none: '🔕 Jag hör inte av mig om nya spel. Skriv /pinga i en grupp, så säger jag till när ett öppnar där.',
  start: '🔔 Pinga mig nästa gång',
  stop: '🔕 Sluta pinga',
};
