export const tip = {
  ask: '🗣 Vem vill du tipsa mig om? Du får ett tips per runda. Jag kanske för det vidare, med mina egna ord, men aldrig med ditt namn.',
  whatAbout: (name: string) => `🗣 Vad är det med ${name}?`,
  opinions: { suspect: '🐀 Något är skumt', trusted: '🤝 Går att lita på' },
  back: '↩️ Någon annan',
  given: {
    suspect: (name: string) => `🗣 Du har tipsat mig om att något är skumt med ${name}.`,
    trusted: (name: string) => `🗣 Du har tipsat mig om att ${name} går att lita på.`,
  },
  formerPlayer: 'en som inte sitter kvar',
  spent: 'Vad jag gör med det är min sak. Nästa runda får du tipsa igen.',
};
