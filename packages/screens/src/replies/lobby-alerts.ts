import type { Language } from '@golare/game';
import { button } from '../buttons.ts';
import type { Button, Content } from '../draft.ts';
import { groupName, type NamedGroup } from '../group-name.ts';
import { PACKS } from '../languages/packs.ts';
import { invitationLink } from '../start-links.ts';

/** The DM that tells of a new lobby. */
export function lobbyAlert(
  language: Language,
  group: NamedGroup,
  { botUsername, game }: { botUsername: string; game: string },
): Content {
  const { lobbyAlerts, lobby } = PACKS[language];
  const url = invitationLink(botUsername, { game, seat: null });
  return {
    text: lobbyAlerts.opened(groupName(language, group.title)),
    buttons: [[{ label: lobby.join, url }], [switchButton(language, group, 'no')]],
  };
}

/** Whether a person is told of a group's lobbies, with the button that changes it. */
export function lobbyAlertSwitch(language: Language, group: NamedGroup, isOn: boolean): Content {
  const { on, off } = PACKS[language].lobbyAlerts;
  return {
    text: (isOn ? on : off)(groupName(language, group.title)),
    buttons: [[switchButton(language, group, isOn ? 'no' : 'yes')]],
  };
}

/** Answers the command in a group. Its button serves the sender too, if the bot cannot DM them. */
export function lobbyAlertOffer(language: Language, senderIsOn: boolean): Content {
  const { noted, offer } = PACKS[language].lobbyAlerts;
  return { text: senderIsOn ? noted : offer, buttons: [[askForAlertButton(language)]] };
}

export function noLobbyAlerts(language: Language): Content {
  return { text: PACKS[language].lobbyAlerts.none };
}

export function askForAlertButton(language: Language): Button {
  return button(PACKS[language].lobbyAlerts.start, { kind: 'askForAlert', language });
}

function switchButton(language: Language, { chatId }: NamedGroup, answer: 'yes' | 'no'): Button {
  const { start, stop } = PACKS[language].lobbyAlerts;
  return button(answer === 'yes' ? start : stop, { kind: 'alert', chat: chatId, answer });
}
