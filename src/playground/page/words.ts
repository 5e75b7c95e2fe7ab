import type { Lang } from "../protocol.ts";

const en = {
  playground: "playground",
  otherLanguage: "Français",
  start: "Start a game",
  practice: "Practice match",
  dvorak: "Dvorak table",
  cup: "Small cup",
  channels: "Channels",
  newChannel: "New channel",
  name: "Name",
  members: "Play as",
  manager: "manages the server",
  pinged: "pinged",
  messages: "Messages",
  command: "Type / for a command",
  skip: "Skip ahead",
  clock: "Clock:",
  deadline: "Next deadline:",
  onlyYou: "Only you see this",
  send: "Send",
  cancel: "Cancel",
  yes: "Yes",
  no: "No",
  offline: "The playground has stopped. Start it again, then reload this page.",
  welcome:
    "**Welcome!** This is the real Serpy, on a pretend server that lives on your computer. Nothing here reaches Discord.\n\nStart with **Practice match**. Each name above is a made-up member: click one to play as them. A 🔔 shows who has been pinged, and **Skip ahead** moves the clock to the next deadline.",
};

const fr: typeof en = {
  playground: "bac à sable",
  otherLanguage: "English",
  start: "Lancer une partie",
  practice: "Entraînement",
  dvorak: "Table de Dvorak",
  cup: "Petite coupe",
  channels: "Salons",
  newChannel: "Nouveau salon",
  name: "Nom",
  members: "Jouer en tant que",
  manager: "gère le serveur",
  pinged: "mention en attente",
  messages: "Messages",
  command: "Tapez / pour une commande",
  skip: "Avancer le temps",
  clock: "Horloge\u00a0:",
  deadline: "Prochaine échéance\u00a0:",
  onlyYou: "Visible par vous uniquement",
  send: "Envoyer",
  cancel: "Annuler",
  yes: "Oui",
  no: "Non",
  offline: "Le bac à sable est arrêté. Relancez-le, puis rechargez cette page.",
  welcome:
    "**Bienvenue\u00a0!** Voici le vrai Serpy, sur un serveur fictif qui tourne sur votre ordinateur. Rien ici ne part vers Discord.\n\nCommencez par un **Entraînement**. Chaque nom ci-dessus est un membre fictif\u00a0: cliquez dessus pour jouer à sa place. Une 🔔 signale qui a reçu une mention, et **Avancer le temps** mène à la prochaine échéance.",
};

export type Word = keyof typeof en;

export const WORDS: Record<Lang, typeof en> = { en, fr };
